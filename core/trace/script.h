#pragma once

#include "core/scene/polyline.h"
#include "core/trace/event.h"
#include "core/trace/role.h"

#include <QStringList>

#include <array>
#include <functional>
#include <map>
#include <optional>
#include <vector>

namespace polku {

/// What an event does to the frame.
enum class Effect : std::uint8_t {
    /// Nothing: it only has something to say.
    Say,
    /// The same, about the rectangle that has the node and the target as its first and last cell.
    Indicate,
    /// Gives the node a role, a value and an arrow to the target.
    Mark,
    /// Gives a role to the cells after the node, up to the target, that have none yet. Such a sheet is never cleared.
    Span,
    /// Gives a role to all of such a rectangle.
    Area,
    /// Empties the sheet, of its shapes too.
    Clear,
    /// Adds the shape that was recorded with it.
    Draw,
    /// Adds a line from the target to the node.
    Link,
    /// Shows the shape that was recorded with it until the step ends.
    Flash,
    /// Shows a line from the target to the node until the step ends.
    Line,
    /// Shows the outline of the rectangle until the step ends.
    Outline,
};

/// What a verb does, and how it is explained.
struct Meaning {
    Effect effect = Effect::Say;
    std::size_t sheet = 0;
    Role role = Role::None;
    /// The line of pseudocode, from 1.
    int line = 0;
    /// See `sentenceOf` for the {names} that it may use.
    QString sentence{};
    /// The label of a phase that begins with this verb.
    QString phase{};
    /// The step looks at no further neighbour after this.
    bool endsStep = false;
};

/// What a sheet knows of a node.
struct Entry {
    Node node{};
    /// Where it is, and the cell that holds that place.
    Point place{};
    Cell cell{};
    Role role = Role::None;
    Cost value = 0;
    Node targetNode{};
    Cell target{};
    /// Rises with the time of the event that wrote the entry.
    std::int64_t order = 0;
    /// What the sheet's present search heads for: the target of the event that cleared it.
    Cell aim{};
    /// The node's values in the sheet's companions.
    std::array<std::optional<Cost>, 2> companions{};
};

/// A number that users see for each cell of a sheet.
struct Column {
    enum class Kind : std::uint8_t { Distance, Count, Estimate };

    /// Its {name} in sentences.
    QString key;
    QString label;
    QString help;
    Kind kind = Kind::Distance;
    /// Numbers that follow from the cell and its stored value take no room in the trace.
    std::function<Cost(const Entry&)> valueOf = &Entry::value;
};

/// The queue that the queued cells of a sheet stand in.
struct QueueSpec {
    using Key = std::array<std::int64_t, 3>;

    QString title;
    /// The lowest is served first, and equal ones row by row.
    std::function<Key(const Entry&)> keyOf;
};

/// How to tell of the neighbours that a step looked at and left alone.
struct NeighbourSpec {
    DirectionOrder order = kDirections;
    Verb keepsQueued{};
    Verb keepsClosed{};
    /// What the step would have added to its own value.
    std::function<Cost(Cell, Direction)> costOfMove;
};

/// What the targets of a sheet's cells are.
enum class Arrows : std::uint8_t {
    None,
    /// Parents next door.
    Parents,
    /// Parents anywhere.
    Links,
    /// Parents anywhere in sight. There is one for nearly every cell, so only the queued ones get a whole line.
    Sights,
    /// The next cell on the way to the goal.
    Flow,
    /// A flow at any angle: a cell's value is its bearing.
    Bearings,
};

constexpr bool isFlow(Arrows arrows) {
    return arrows == Arrows::Flow || arrows == Arrows::Bearings;
}

/// Nodes that are not cells, such as portals. They are numbered from 0.
struct SiteSpec {
    /// What one is called.
    QString name;
    std::size_t count = 0;
    std::function<Point(Node)> placeOf;
    /// Those near a box of cells, if there is a quicker way than to try them all.
    std::function<std::vector<Node>(const Box&)> near{};
    /// The ends of a bar to draw in place of a dot.
    std::function<std::array<Point, 2>(Node, Cost value)> barOf{};
    /// In words, one is at the cell that it lies in.
    bool isNamedByCell = false;
};

/// One state per cell. A search from both ends has two sheets; where both know a cell, the later event shows.
struct Sheet {
    std::vector<Column> columns{};
    /// The column to show where there is room for only one.
    std::size_t mainColumn = 0;
    /// One or two sheets with further values of the same nodes, for the columns and the queue.
    std::vector<std::size_t> companions{};
    Arrows arrows = Arrows::None;
    /// Where the way from a cell to its far parent turns, if it is not a straight line.
    std::function<Cell(Cell cell, Cell parent)> bendOf{};
    /// It shows only where the other sheets are empty.
    bool liesBeneath = false;
    /// Its areas are outlined, and each may have a label for its value.
    bool outlinesAreas = false;
    std::function<QString(Cost)> labelOfArea{};
    std::optional<SiteSpec> sites{};
    std::optional<QueueSpec> queue{};
    NeighbourSpec neighbours{};

    [[nodiscard]] Point namedPlaceOf(Point place) const {
        return sites && sites->isNamedByCell ? centreOf(cellAt(place)) : place;
    }
};

/// What guards see, and how far a unit is heard.
struct Senses {
    double range = 0;
    /// Of the whole cone, in degrees.
    double angle = 0;
    /// By the role of the unit's gait.
    std::map<Role, double> noise;
};

/// An index into `Script::series`.
enum class SeriesId : std::uint8_t {};

/// All that a view needs to know of an algorithm to show a trace of it.
struct Script {
    /// Indented by two spaces a level.
    QStringList pseudocode;
    std::vector<Sheet> sheets;
    std::map<Verb, Meaning> verbs;
    /// The titles of the quantities that are plotted by step.
    QStringList series;
    /// Its paths are lines at any angle, not moves from cell to cell.
    bool isAnyAngle = false;
    /// Its own words for roles, where it has any.
    std::map<Role, QString> labels{};
    /// What its units can be. Empty for an algorithm that only plans.
    std::vector<Role> unitRoles{};
    /// For a unit that thinks on its way. That sheet has its trail, and the route in the first one is its plan.
    std::optional<std::size_t> sheetOfTrail{};
    /// Of the units, the one whose search and route are shown.
    std::optional<std::size_t> watchedUnit{};
    /// Cells that this sheet has no entry for lie in fog.
    std::optional<std::size_t> sheetOfSeen{};
    std::optional<Senses> senses{};
    /// Many of its verbs are rare, so a legend should go by those that a trace has. It holds of all whose units walk.
    bool listsOnlyVerbsUsed = false;

    [[nodiscard]] QString labelOf(Role role) const {
        return labels.contains(role) ? labels.at(role) : polku::labelOf(role);
    }

    /// Puts a line of pseudocode first, and renumbers the others.
    void prependLine(const QString& text) {
        pseudocode.prepend(text);
        for (auto& [verb, meaning] : verbs) {
            ++meaning.line;
        }
    }

    /// Puts a line of pseudocode before the last one, and returns its number.
    int insertLine(int depth, const QString& text) {
        const int number = addLine(depth, text) - 1;
        pseudocode.swapItemsAt(number - 1, number);
        for (auto& [verb, meaning] : verbs) {
            meaning.line += int{meaning.line == number};
        }
        return number;
    }

    /// Appends a line of pseudocode and returns its number.
    int addLine(int depth, const QString& text) {
        pseudocode.append(QString(qsizetype{2} * depth, ' ') + text);
        return static_cast<int>(pseudocode.size());
    }
};

} // namespace polku
