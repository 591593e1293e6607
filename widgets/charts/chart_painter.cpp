#include "widgets/charts/chart_painter.h"

#include "widgets/charts/chart_marks.h"
#include "widgets/render/run_styles.h"

#include <QCategoryAxis>
#include <QChart>
#include <QGraphicsLayout>
#include <QGraphicsScene>
#include <QLineSeries>

namespace polku {

namespace {

/// Its values are the layout's own coordinates, so Qt never meets a zero on a log axis, or a point outside its range.
QCategoryAxis* newAxis(const ChartLayout& layout, Qt::Orientation orientation) {
    const Theme& theme = *layout.look().theme;
    const bool isAcross = orientation == Qt::Horizontal;
    const Scale& scale = isAcross ? layout.across() : layout.upwards();
    const QRectF& frame = layout.frame();
    auto* axis = new QCategoryAxis;
    axis->setRange(isAcross ? frame.left() : -frame.bottom(), isAcross ? frame.right() : -frame.top());
    axis->setStartValue(axis->min() - 100);
    axis->setLabelsPosition(QCategoryAxis::AxisLabelsPositionOnValue);
    for (const Scale::Tick& tick : scale.ticks()) {
        axis->append(tick.label.toHtmlEscaped(), isAcross ? layout.xOf(tick.value) : -layout.yOf(tick.value));
    }
    if (isAcross || !layout.look().rowBesideTable) {
        axis->setTitleText(scale.title().toHtmlEscaped());
    }
    axis->setVisible(isAcross ? layout.hasAxisAcross() : !layout.chart().hasRows());
    axis->setLabelsFont(layout.look().font);
    axis->setLabelsColor(theme.mutedText);
    axis->setTitleFont(layout.look().font);
    axis->setTitleBrush(theme.text);
    axis->setTruncateLabels(false);
    // Qt would rule both ends of the range too.
    axis->setLineVisible(false);
    axis->setGridLineVisible(false);
    return axis;
}

QLineSeries* newLine(const ChartLayout& layout, const Chart::Series& series) {
    QList<QPointF> points;
    for (const Chart::Point& point : series.points) {
        points.emplace_back(layout.xOf(point.x), -layout.yOf(point.y));
    }
    auto* line = new QLineSeries;
    line->replace(points);
    line->setPen(penOfRun(series.colour, *layout.look().theme));
    return line;
}

void paintRules(QPainter& painter, const ChartLayout& layout) {
    const Theme& theme = *layout.look().theme;
    const QRectF& frame = layout.frame();
    const QColor faint = mixed(theme.paper, theme.mutedText, 0.16);
    const QColor strong = mixed(theme.paper, theme.mutedText, 0.5);
    for (const Scale::Tick& tick : layout.upwards().ticks()) {
        painter.fillRect(QRectF(frame.left(), layout.yOf(tick.value) - 0.5, frame.width(), 1), faint);
    }
    if (!layout.hasAxisAcross()) {
        return;
    }
    for (const Scale::Tick& tick : layout.across().ticks()) {
        const double x = layout.xOf(tick.value) - 0.5;
        if (layout.chart().form != Chart::Form::Lines) {
            painter.fillRect(QRectF(x, frame.top(), 1, frame.height()), faint);
        }
        painter.fillRect(QRectF(x, frame.bottom(), 1, 3), strong);
    }
    painter.fillRect(QRectF(frame.left(), frame.bottom() - 0.5, frame.width(), 1), strong);
}

void paintAxesAndLines(QPainter& painter, const ChartLayout& layout) {
    QGraphicsScene scene;
    auto* item = new QChart;
    scene.addItem(item);
    item->legend()->hide();
    item->setMargins({});
    item->setBackgroundVisible(false);
    QCategoryAxis* across = newAxis(layout, Qt::Horizontal);
    QCategoryAxis* upwards = newAxis(layout, Qt::Vertical);
    item->addAxis(across, Qt::AlignBottom);
    item->addAxis(upwards, Qt::AlignLeft);
    for (const Chart::Series& series : layout.chart().series) {
        if (layout.chart().form == Chart::Form::Lines) {
            QLineSeries* line = newLine(layout, series);
            item->addSeries(line);
            line->attachAxis(across);
            line->attachAxis(upwards);
        }
    }
    // Qt 6.4's axes ignore a fixed plot area, so the item is sized and moved until its own is the layout's frame.
    constexpr int kPasses = 3;
    item->resize(layout.size() + QSizeF(200, 200));
    for (int pass = 0; pass < kPasses; ++pass) {
        item->layout()->activate();
        item->resize(item->size() + layout.frame().size() - item->plotArea().size());
    }
    item->layout()->activate();
    item->setPos(layout.frame().topLeft() - item->plotArea().topLeft());
    scene.render(&painter, QRectF({}, layout.size()), QRectF({}, layout.size()));
}

} // namespace

void paintChart(QPainter& painter, const ChartLayout& layout) {
    painter.setRenderHint(QPainter::Antialiasing);
    paintRules(painter, layout);
    if (layout.hasAxisAcross()) {
        paintAxesAndLines(painter, layout);
    }
    paintMarks(painter, layout);
}

Drawing drawingOf(const Chart& chart, const Theme& theme, FigureWidth width) {
    constexpr double kMargin = 8;
    const auto [units, pixelRatio] = width.resolve(560);
    const QFont font = figureFont(11);
    const double inner = units - (2 * kMargin);
    const auto layout = std::make_shared<const ChartLayout>(
        chart, ChartLook{&theme, font}, QSizeF(inner, std::ceil(ChartLayout::naturalHeightOf(chart, font, inner))));
    const auto paint = [layout](QPainter& painter) {
        painter.translate(kMargin, kMargin);
        paintChart(painter, *layout);
    };
    return {.size = layout->size() + QSizeF(2 * kMargin, 2 * kMargin),
            .pixelRatio = pixelRatio,
            .paper = theme.paper,
            .title = chart.title,
            .paint = paint};
}

} // namespace polku
