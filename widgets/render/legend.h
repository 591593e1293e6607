#pragma once

#include "widgets/render/picture.h"

#include <QPainter>

#include <set>

namespace polku {

struct LegendEntry {
    enum class Symbol : std::uint8_t {
        Swatch,
        Striped,
        Ramp,
        Line,
        ThinLine,
        DashedLine,
        Outline,
        Arrow,
        Number,
        Unit,
        /// Those of a chart's series.
        Marker,
        Curve,
        MarkedCurve,
        Cross
    };

    /// The id of the layer that it stands for.
    QString layer;
    QString label;
    Symbol symbol = Symbol::Swatch;
    QList<QColor> colours;
    QString help{};
    Role role = Role::None;
    /// False for arrows and numbers when the cells are too small for them.
    bool isVisible = true;
    /// Of a chart's series.
    int run = 0;
    Hatch hatch = Hatch::None;

    friend bool operator==(const LegendEntry&, const LegendEntry&) = default;
};

/// The layers of a scene and of a trace on it, which may be null, in cells of this size: by default, all that zooming
/// can show.
QList<LegendEntry> legendOf(const Scene& scene, const Theme& theme, const Trace* trace,
                            double cellSize = std::numeric_limits<double>::max(), const QString& numbers = {});

LegendEntry legendOf(const Overlay& overlay, const Theme& theme);
/// The entries of a run, with those of the difference in place of the colours that it hides.
QList<LegendEntry> withDifference(QList<LegendEntry> entries, const DifferenceView& view, const Theme& theme);

/// The roles that a frame shows in a box of cells.
std::set<Role> rolesIn(const Frame& frame, const Box& box);

/// Entries laid out in lines that fit a width.
class Legend {
public:
    Legend() = default;
    Legend(QList<LegendEntry> entries, const QFont& font, double width);

    [[nodiscard]] double height() const { return m_rects.isEmpty() ? 0 : m_rects.last().bottom(); }
    [[nodiscard]] const QList<LegendEntry>& entries() const { return m_entries; }
    [[nodiscard]] const QList<QRectF>& rects() const { return m_rects; }

    void paint(QPainter& painter, const Theme& theme, const QStringList& hidden = {}) const;

private:
    [[nodiscard]] double widthOf(LegendEntry::Symbol symbol) const;
    void paintSymbol(QPainter& painter, const LegendEntry& entry, const QRectF& box, const Theme& theme) const;

    QList<LegendEntry> m_entries;
    QFont m_font;
    double m_em = 0;
    QList<QRectF> m_rects;
};

} // namespace polku
