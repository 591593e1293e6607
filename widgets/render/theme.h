#pragma once

#include "core/editing/insight.h"
#include "core/trace/role.h"

#include <QColor>
#include <QList>

#include <array>

namespace polku {

/// Lines that rise are those of costly ground.
enum class Hatch : std::uint8_t { None, Dots, Falling, Level, Upright, Squares };

struct RoleStyle {
    /// Invalid for a role that does not colour its cell.
    QColor fill;
    /// Of the arrows and numbers on it.
    QColor ink;
    Hatch hatch = Hatch::None;
};

/// The colours of roles, and the few choices of form in which the figure styles differ.
struct Theme {
    QString id;
    QString label;
    bool isDark = false;
    /// For a black-and-white printer: hatching and dashes do what colours do in the others.
    bool isGrey = false;
    /// Of a user's own theme, the id of the built-in one whose forms it has.
    QString base{};

    QColor paper;
    QColor text;
    QColor mutedText;

    QColor ground;
    /// What the costliest ground tends to.
    QColor costly;
    QColor wall;
    /// Laid over the cells, like the stripes of costly ground.
    QColor gridLine;
    QColor stripe;
    /// Over what the hovered cell does not see.
    QColor shadow;
    /// Over what a unit has not seen.
    QColor fog;
    QColor threat;

    RoleStyle start;
    RoleStyle goal;
    QColor focus;
    /// The hovered cell, and the route from it.
    QColor accent;
    std::array<RoleStyle, kRoleCount> roles{};
    /// From near the goal to far from it.
    QList<QColor> heat;
    /// From an estimate that is barely raised to the most raised.
    QList<QColor> learned;
    /// From one visit to a great many.
    QList<QColor> trail;
    /// If there is one, examined cells take their colour from it, in the order in which they were examined.
    QList<QColor> order{};

    /// Of the runs in tables and charts.
    QList<QColor> runs{};

    /// Of the borders of sectors.
    double sectorLineWidth = 1.2;
    bool endsFillCells = false;
    bool pathFillsCells = false;
    /// One number a cell, its estimate, in place of arrows and of g, h and f.
    bool showsEstimates = false;

    [[nodiscard]] const RoleStyle& of(Role role) const { return roles[indexOf(role)]; }
    /// The side of a search that comes from the goal keeps its own colour, to be told from the other.
    [[nodiscard]] bool coloursByOrder(Role role) const {
        return !order.isEmpty() && isExamined(role) && role != Role::ClosedFromGoal;
    }
    /// A colour that does not come from the theme, made to suit it.
    [[nodiscard]] QColor toned(const QColor& colour) const;
    [[nodiscard]] QColor colourOfLinks() const;
    static constexpr int kGroupColours = 8;
    [[nodiscard]] QColor colourOfGroup(int group) const;
    /// Of a region, or of a cluster of walls. There are as many as of groups.
    [[nodiscard]] QColor tintOf(Role role, int number) const;
    [[nodiscard]] QColor groundOfCost(int cost) const;
    [[nodiscard]] QColor groundOf(Terrain terrain, const Palette& palette) const;
    [[nodiscard]] QList<QColor> rampOf(Insight insight) const;
    /// A run has the colour of its pane in every table and chart.
    [[nodiscard]] QColor colourOfRun(qsizetype index) const;
};

/// The built-in ones. The default comes first.
const QList<Theme>& themes();

/// Lines that are only there for contrast, and rejected ones, are broken.
Qt::PenStyle penStyleOf(Role role);

QColor mixed(const QColor& from, const QColor& to, double share);
QColor colourAlong(const QList<QColor>& ramp, double share);

/// How strongly ground of this cost is marked, from 0 for plain ground to 1.
double strengthOfCost(int cost);

} // namespace polku
