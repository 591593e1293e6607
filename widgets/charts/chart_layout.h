#pragma once

#include "core/experiment/statistics.h"
#include "core/reporting/scale.h"
#include "widgets/render/legend.h"

#include <QFont>
#include <QFontMetricsF>

namespace polku {

struct ChartLook {
    const Theme* theme = &themes().first();
    QFont font{};
    /// For a place beside a table that has the names in the same colours, under a heading that says what is charted.
    /// Rows are then of this height, to be level with the table's.
    std::optional<double> rowBesideTable{};
    bool hasLegend = true;
};

/// Where the parts of a chart go within a size.
class ChartLayout {
public:
    /// A point of one of the series.
    struct Hit {
        const Chart::Series* series = nullptr;
        const Chart::Point* point = nullptr;
    };

    ChartLayout(Chart chart, ChartLook look, QSizeF size);

    [[nodiscard]] const Chart& chart() const { return m_chart; }
    [[nodiscard]] const ChartLook& look() const { return m_look; }
    [[nodiscard]] const QFontMetricsF& metrics() const { return m_metrics; }
    [[nodiscard]] QSizeF size() const { return m_size; }
    /// Between the axes.
    [[nodiscard]] const QRectF& frame() const { return m_frame; }
    /// What the scales span. It leaves room in the frame for markers and for the values at the bars' ends.
    [[nodiscard]] const QRectF& span() const { return m_span; }
    [[nodiscard]] const Scale& across() const { return m_across; }
    [[nodiscard]] const Scale& upwards() const { return m_upwards; }
    [[nodiscard]] bool hasAxisAcross() const { return !m_look.rowBesideTable || !m_chart.hasRows(); }
    [[nodiscard]] const Legend& legend() const { return m_legend; }
    [[nodiscard]] double rowHeight() const {
        return m_frame.height() / static_cast<double>(std::max<qsizetype>(m_chart.series.size(), 1));
    }
    /// Of each series, in a chart of boxes.
    [[nodiscard]] const std::optional<Distribution>& boxOf(qsizetype series) const { return m_boxes[series]; }

    [[nodiscard]] double xOf(double value) const { return m_span.left() + (m_across.shareOf(value) * m_span.width()); }
    [[nodiscard]] double yOf(double value) const {
        return m_span.bottom() - (m_upwards.shareOf(value) * m_span.height());
    }
    [[nodiscard]] double middleOfRow(qsizetype row) const {
        return m_frame.top() + (rowHeight() * (static_cast<double>(row) + 0.5));
    }
    [[nodiscard]] QPointF placeOf(qsizetype series, const Chart::Point& point) const {
        return {xOf(point.x), m_chart.hasRows() ? middleOfRow(series) : yOf(point.y)};
    }

    /// The nearest point, if one is near. Anywhere on a row counts.
    [[nodiscard]] std::optional<Hit> hitAt(QPointF place) const;
    [[nodiscard]] QString describe(const Hit& hit) const;

    /// The height that suits it at a width.
    static double naturalHeightOf(const Chart& chart, const ChartLook& look, double width);

private:
    [[nodiscard]] std::vector<double> valuesOf(double Chart::Point::* coordinate) const;
    [[nodiscard]] double widestOf(const Scale& scale) const;
    [[nodiscard]] double roomForNames() const;
    [[nodiscard]] double roomAtEnds() const;
    void fitTicksAcross(std::span<const double> values);

    Chart m_chart;
    ChartLook m_look;
    QFontMetricsF m_metrics;
    QSizeF m_size;
    QRectF m_frame;
    QRectF m_span;
    Scale m_across;
    Scale m_upwards;
    Legend m_legend;
    QList<std::optional<Distribution>> m_boxes;
};

/// Markers on the lines, if none has so many points that they would run together.
inline bool marksEachPoint(const Chart& chart) {
    constexpr std::size_t kMostMarkers = 40;
    return std::ranges::all_of(chart.series,
                               [](const Chart::Series& series) { return series.points.size() <= kMostMarkers; });
}

} // namespace polku
