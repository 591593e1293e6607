#include "widgets/charts/bar_chart.h"

#include "core/text.h"
#include "widgets/panels/parts.h"

#include <QBarSet>
#include <QCoreApplication>
#include <QGraphicsScene>
#include <QHorizontalStackedBarSeries>

namespace polku {
namespace {

/// Fills `area` with a bar a row, leaving room for each one's value at its end.
void fillChart(QChart& chart, const Bars& bars, const Theme& theme, const QFont& font, const QRectF& area) {
    chart.removeAllSeries();
    for (QAbstractAxis* axis : chart.axes()) {
        chart.removeAxis(axis);
        delete axis;
    }
    styleChart(chart, theme, font);
    chart.setPlotArea(area);

    auto* series = new QHorizontalStackedBarSeries;
    std::int64_t largest = 1;
    const auto count = static_cast<int>(bars.bars.size());
    for (int row = 0; row < count; ++row) {
        // A set has one colour, so each bar is a set that is empty in the other rows. Qt counts them from the bottom.
        const Bars::Bar& bar = bars.bars[row];
        QList<qreal> values(count);
        values[count - 1 - row] = static_cast<double>(bar.value);
        auto* set = new QBarSet(bar.name.toHtmlEscaped());
        set->append(values);
        set->setBrush(bar.colour);
        set->setPen(QPen(bar.colour, 0.5));
        set->setLabelFont(font);
        set->setLabelColor(theme.text);
        series->append(set);
        largest = std::max(largest, bar.value);
    }
    series->setBarWidth(0.7);
    series->setLabelsVisible();
    series->setLabelsPrecision(15);
    series->setLabelsPosition(QAbstractBarSeries::LabelsOutsideEnd);
    chart.addSeries(series);

    auto* values = new QValueAxis;
    values->hide();
    chart.addAxis(values, Qt::AlignBottom);
    series->attachAxis(values);
    const double label = QFontMetricsF(font).horizontalAdvance(countText(largest)) + 16;
    values->setRange(0, static_cast<double>(largest) * area.width() / std::max(area.width() - label, 1.0));
}

} // namespace

void BarChartView::showBars(const Bars& bars, const Theme& theme) {
    setTitle(bars.title);
    if (bars.bars != m_bars.bars || &theme != m_theme) {
        m_bars = bars;
        m_theme = &theme;
        rebuild();
    }
}

void BarChartView::resizeEvent(QResizeEvent* /*event*/) {
    rebuild();
}

void BarChartView::rebuild() {
    // As high as the table's rows, so that each bar is level with its run.
    const auto rows = static_cast<double>(std::max<qsizetype>(m_bars.bars.size(), 1));
    const double height = std::min<double>(rows * rowHeightOf(*this), view().height() - 3);
    fillChart(chart(), m_bars, *m_theme, font(), QRectF(1, 3, view().width(), height));
}

Drawing drawingOf(const Bars& bars, const Theme& theme, FigureWidth width) {
    constexpr double kMargin = 8;
    constexpr double kTop = 32;
    constexpr double kRow = 24;
    const auto [units, pixelRatio] = width.resolve(560);
    const QSizeF size(units, kTop + (kRow * static_cast<double>(bars.bars.size())) + kMargin);
    const auto paint = [bars, &theme, size](QPainter& painter) {
        const QFont font = figureFont(11);
        const QFontMetricsF metrics(font);
        double names = 0;
        for (const Bars::Bar& bar : bars.bars) {
            names = std::min(std::max(names, metrics.horizontalAdvance(bar.name) + 1), size.width() / 2);
        }
        QGraphicsScene scene;
        auto* chart = new QChart;
        scene.addItem(chart);
        chart->resize(size);
        fillChart(*chart, bars, theme, font, QRectF({}, size).adjusted(names + (2 * kMargin), kTop, 0, -kMargin));
        QCoreApplication::processEvents(); // The chart lays itself out later.
        scene.render(&painter, QRectF({}, size), chart->geometry());

        painter.setPen(theme.text);
        painter.setFont(figureFont(13, QFont::Bold));
        painter.drawText(QPointF(kMargin, 21), bars.title);
        painter.setFont(font);
        for (qsizetype row = 0; row < bars.bars.size(); ++row) {
            painter.drawText(QPointF(kMargin, kTop + (kRow * (static_cast<double>(row) + 0.5)) + 4),
                             metrics.elidedText(bars.bars[row].name, Qt::ElideMiddle, names));
        }
    };
    return {.size = size, .pixelRatio = pixelRatio, .paper = theme.paper, .title = bars.title, .paint = paint};
}

} // namespace polku
