#include "widgets/charts/plot_chart.h"

#include "core/text.h"
#include "widgets/panels/parts.h"

#include <QMouseEvent>
#include <QToolTip>

namespace polku {
namespace {

/// Each dot is an item of its own in Qt's scene.
constexpr qsizetype kMostDots = 200;

/// With some room around the values.
void fitAxis(QValueAxis& axis, const std::vector<Plot::Dot>& dots, double Plot::Dot::* coordinate, int mostIntervals) {
    const auto [lowest, highest] = std::ranges::minmax(dots, {}, coordinate);
    const bool isWhole =
        std::ranges::all_of(dots, [&](const Plot::Dot& dot) { return dot.*coordinate == std::round(dot.*coordinate); });
    const double finest = isWhole ? 1 : 0.01;
    const double room = std::max((highest.*coordinate - lowest.*coordinate) * 0.08, finest / 2);
    scaleAxis(axis, lowest.*coordinate - room, highest.*coordinate + room, mostIntervals, finest);
}

} // namespace

PlotChartView::PlotChartView()
    : m_across(new QValueAxis),
      m_upwards(new QValueAxis),
      m_line(new QLineSeries),
      m_dots(new QScatterSeries),
      m_ring(new QScatterSeries) {
    chart().addAxis(m_across, Qt::AlignBottom);
    chart().addAxis(m_upwards, Qt::AlignLeft);
    m_across->setGridLineVisible(false);
    m_upwards->setLineVisible(false);
    for (QXYSeries* series : std::initializer_list<QXYSeries*>{m_line, m_ring, m_dots}) {
        chart().addSeries(series);
        series->attachAxis(m_across);
        series->attachAxis(m_upwards);
    }
    m_dots->setMarkerSize(7);
    m_ring->setMarkerSize(14);
    canvas().setMouseTracking(true);
    canvas().installEventFilter(this);
}

void PlotChartView::showPlot(const Plot& plot, std::optional<std::size_t> ringed, const Theme& theme) {
    if (std::exchange(m_theme, &theme) != &theme || plot != m_plot) {
        m_plot = plot;
        fill(theme);
    }
    const QList<QPointF> ring = ringed ? QList{QPointF(plot.dots[*ringed].x, plot.dots[*ringed].y)} : QList<QPointF>();
    if (ring != m_ring->points()) {
        m_ring->replace(ring);
    }
}

void PlotChartView::fill(const Theme& theme) {
    const QFont font = smallFontOf(*this);
    setTitle(m_plot.title);
    styleChart(chart(), theme, font);
    styleAxis(*m_across, theme, font);
    styleAxis(*m_upwards, theme, font);
    m_across->setTitleText(m_plot.xTitle.toHtmlEscaped());
    m_upwards->setTitleText(m_plot.yTitle.toHtmlEscaped());
    fitAxis(*m_across, m_plot.dots, &Plot::Dot::x, 5);
    fitAxis(*m_upwards, m_plot.dots, &Plot::Dot::y, 4);

    QList<QPointF> points;
    for (const Plot::Dot& dot : m_plot.dots) {
        points.emplace_back(dot.x, dot.y);
    }
    const bool isLine = m_plot.form == Plot::Form::Line;
    const bool hasDots = points.size() <= (isLine ? kMostDots / 5 : kMostDots);
    m_line->replace(isLine || !hasDots ? points : QList<QPointF>());
    m_dots->replace(hasDots ? points : QList<QPointF>());
    m_line->setPen(QPen(theme.accent, 1.6));
    m_dots->setPen(QPen(theme.paper, 0.8));
    m_dots->setBrush(theme.accent);
    m_ring->setPen(QPen(theme.of(Role::Route).fill, 2));
    m_ring->setBrush(theme.paper);
}

QPointF PlotChartView::placeOf(const Plot::Dot& dot) const {
    return view().mapFromScene(chart().mapToScene(chart().mapToPosition({dot.x, dot.y}, m_dots)));
}

const Plot::Dot* PlotChartView::dotAt(QPointF point) const {
    constexpr double kReach = 14;
    const auto gapTo = [&](const Plot::Dot& dot) { return QLineF(placeOf(dot), point).length(); };
    const auto nearest = std::ranges::min_element(m_plot.dots, {}, gapTo);
    return nearest != m_plot.dots.end() && gapTo(*nearest) <= kReach ? &*nearest : nullptr;
}

bool PlotChartView::eventFilter(QObject* /*watched*/, QEvent* event) {
    const auto* mouse = dynamic_cast<QMouseEvent*>(event);
    if (mouse == nullptr) {
        return false;
    }
    const Plot::Dot* dot = dotAt(mouse->position());
    canvas().setCursor(dot != nullptr ? Qt::PointingHandCursor : Qt::ArrowCursor);
    QToolTip::showText(
        mouse->globalPosition().toPoint(),
        dot != nullptr
            ? Tr::tr("%1 %2 · %3 %4").arg(m_plot.xTitle, decimalText(dot->x), m_plot.yTitle, decimalText(dot->y))
            : QString(),
        this);
    if (dot != nullptr && event->type() == QEvent::MouseButtonPress) {
        emit dotClicked(Plot::Dot(*dot));
    }
    return true;
}

} // namespace polku
