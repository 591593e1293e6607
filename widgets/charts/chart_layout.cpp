#include "widgets/charts/chart_layout.h"

#include "core/text.h"

namespace polku {

namespace {

/// Around Qt's labels and titles.
constexpr double kAxisPadding = 6;
constexpr double kRoomForMarkers = 6;

QList<LegendEntry> legendOfChart(const Chart& chart) {
    using Symbol = LegendEntry::Symbol;
    QList<LegendEntry> entries;
    std::optional<int> failed;
    for (const Chart::Series& series : chart.series) {
        if (!chart.hasRows() && !series.name.isEmpty()) {
            const Symbol curve = marksEachPoint(chart) ? Symbol::MarkedCurve : Symbol::Curve;
            entries.append({.layer = {},
                            .label = series.name,
                            .symbol = chart.form == Chart::Form::Lines ? curve : Symbol::Marker,
                            .colours = {},
                            .run = series.colour});
            failed = std::ranges::any_of(series.points, &Chart::Point::hasFailed) ? series.colour : failed;
        }
    }
    if (failed) {
        entries.append({.layer = {},
                        .label = chart.form == Chart::Form::Lines ? Tr::tr("Has failures") : Tr::tr("Failed"),
                        .symbol = Symbol::Cross,
                        .colours = {},
                        .run = *failed});
    }
    return entries;
}

} // namespace

ChartLayout::ChartLayout(Chart chart, ChartLook look, QSizeF size)
    : m_chart(std::move(chart)), m_look(std::move(look)), m_metrics(m_look.font), m_size(size), m_frame({}, size) {
    const double line = m_metrics.height();
    if (!m_look.rowBesideTable && m_look.hasLegend) {
        m_legend = Legend(legendOfChart(m_chart), m_look.font, size.width());
    }
    m_frame.setTop(m_chart.hasRows() ? 0 : line / 4);
    m_frame.setBottom(size.height() - m_legend.height() - (hasAxisAcross() ? 2 * (line + kAxisPadding) : 0));
    if (m_chart.hasRows()) {
        const double tallest = m_look.rowBesideTable.value_or(5 * line) * static_cast<double>(m_chart.series.size());
        m_frame.setHeight(std::clamp(m_frame.height(), 1.0, std::max(tallest, line)));
        m_frame.setLeft(roomForNames());
    } else {
        m_upwards = Scale(m_chart.upwards, valuesOf(&Chart::Point::y),
                          std::clamp(qRound(m_frame.height() / (1.9 * line)), 3, 8));
        m_frame.setLeft(widestOf(m_upwards) + kAxisPadding + 3 + (m_look.rowBesideTable ? 0 : line + kAxisPadding));
    }
    const std::vector<double> values = valuesOf(&Chart::Point::x);
    m_across = Scale(m_chart.across, values, 8);
    m_frame.setRight(std::max(size.width() - 1, m_frame.left() + 1));
    m_frame.setHeight(std::max(m_frame.height(), 1.0));
    const double before = m_chart.form == Chart::Form::Bars ? 2 : kRoomForMarkers;
    m_span = m_frame.adjusted(before, kRoomForMarkers, -roomAtEnds(), -kRoomForMarkers);
    if (m_chart.form == Chart::Form::Bars && m_across.shareOf(0) > 0 && !m_across.isLog()) {
        m_span.setLeft(m_span.left() + kRoomForMarkers);
    }
    m_span.setSize(m_span.size().expandedTo({1, 1}));
    fitTicksAcross(values);
    for (const Chart::Series& series : std::as_const(m_chart.series)) {
        std::vector<double> own;
        if (m_chart.form == Chart::Form::Boxes) {
            std::ranges::transform(series.points, std::back_inserter(own), &Chart::Point::x);
        }
        m_boxes.append(distributionOf(std::move(own)));
    }
}

std::vector<double> ChartLayout::valuesOf(double Chart::Point::* coordinate) const {
    std::vector<double> values;
    for (const Chart::Series& series : m_chart.series) {
        std::ranges::transform(series.points, std::back_inserter(values), coordinate);
    }
    return values;
}

double ChartLayout::widestOf(const Scale& scale) const {
    double widest = 0;
    for (const Scale::Tick& tick : scale.ticks()) {
        widest = std::max(widest, m_metrics.horizontalAdvance(tick.label));
    }
    return widest;
}

double ChartLayout::roomForNames() const {
    double widest = 0;
    for (const Chart::Series& series : m_chart.series) {
        widest = std::max(widest, m_metrics.horizontalAdvance(series.name));
    }
    return m_look.rowBesideTable ? 1 : std::min(widest + m_metrics.height(), m_size.width() / 2);
}

double ChartLayout::roomAtEnds() const {
    double room = hasAxisAcross() ? std::max(widestOf(m_across) / 2, kRoomForMarkers) + 2 : 0;
    for (const Chart::Series& series : m_chart.series) {
        if (m_chart.form == Chart::Form::Bars && !series.points.empty()) {
            room = std::max(room, m_metrics.horizontalAdvance(m_chart.across.textOf(series.points.front().x)) + 8);
        }
    }
    return room;
}

void ChartLayout::fitTicksAcross(std::span<const double> values) {
    const auto collide = [this](const Scale::Tick& a, const Scale::Tick& b) {
        return xOf(b.value) - xOf(a.value) < widestOf(m_across) + m_metrics.height();
    };
    for (int ticks = 7; ticks >= 2 && std::ranges::adjacent_find(m_across.ticks(), collide) != m_across.ticks().end();
         --ticks) {
        m_across = Scale(m_chart.across, values, ticks);
    }
}

std::optional<ChartLayout::Hit> ChartLayout::hitAt(QPointF place) const {
    constexpr double kReach = 14;
    std::optional<Hit> nearest;
    double least = m_chart.hasRows() ? std::numeric_limits<double>::max() : kReach;
    for (qsizetype index = 0; index < m_chart.series.size(); ++index) {
        if (m_chart.hasRows() && std::abs(middleOfRow(index) - place.y()) > rowHeight() / 2) {
            continue;
        }
        for (const Chart::Point& point : m_chart.series[index].points) {
            if (const double gap = (placeOf(index, point) - place).manhattanLength(); gap <= least) {
                least = gap;
                nearest = {&m_chart.series[index], &point};
            }
        }
    }
    return nearest;
}

QString ChartLayout::describe(const Hit& hit) const {
    const auto valueText = [](const Chart::Axis& axis, double value) {
        return Tr::tr("%1: %2").arg(axis.title, axis.textOf(value));
    };
    QStringList lines{hit.series->name, valueText(m_chart.across, hit.point->x)};
    if (!m_chart.hasRows()) {
        lines.append(valueText(m_chart.upwards, hit.point->y));
    }
    if (const std::optional<Distribution>& box = m_boxes[hit.series - m_chart.series.constData()]) {
        const Chart::Axis& axis = m_chart.across;
        lines.append(
            Tr::tr("Median %1; half lie from %2 to %3")
                .arg(axis.textOf(box->median), axis.textOf(box->lowerQuartile), axis.textOf(box->upperQuartile)));
    }
    lines.removeAll(QString());
    return lines.join('\n');
}

double ChartLayout::naturalHeightOf(const Chart& chart, const ChartLook& look, double width) {
    const double line = QFontMetricsF(look.font).height();
    const double plot =
        chart.hasRows() ? 1.7 * line * static_cast<double>(std::max<qsizetype>(chart.series.size(), 1)) : width / 2;
    return plot + (2 * (line + kAxisPadding)) +
           (look.hasLegend ? Legend(legendOfChart(chart), look.font, width).height() : 0);
}

} // namespace polku
