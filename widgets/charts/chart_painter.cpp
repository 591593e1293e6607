#include "widgets/charts/chart_painter.h"

#include "core/error.h"
#include "core/text.h"
#include "widgets/charts/chart_marks.h"
#include "widgets/render/run_styles.h"
#include "widgets/render/table_drawing.h"

#include <QCategoryAxis>
#include <QChart>
#include <QGraphicsLayout>
#include <QGraphicsScene>
#include <QLineSeries>

namespace polku {

namespace {

/// Qt drops a label that reaches past its plot, and the title of a low one. With rows it draws nothing in the plot, so
/// that can be larger than the frame.
QRectF plotAreaOf(const ChartLayout& layout) {
    return layout.chart().hasRows() ? layout.frame().adjusted(-40, -200, 40, 0) : layout.frame();
}

/// Its values are the layout's own coordinates, so Qt never meets a zero on a log axis, or a point outside its range.
QCategoryAxis* newAxis(const ChartLayout& layout, Qt::Orientation orientation) {
    const Theme& theme = *layout.look().theme;
    const bool isAcross = orientation == Qt::Horizontal;
    const Scale& scale = isAcross ? layout.across() : layout.upwards();
    const QRectF frame = plotAreaOf(layout);
    auto* axis = new QCategoryAxis;
    axis->setRange(isAcross ? frame.left() : -frame.bottom(), isAcross ? frame.right() : -frame.top());
    axis->setStartValue(axis->min() - 100);
    axis->setLabelsPosition(QCategoryAxis::AxisLabelsPositionOnValue);
    for (const Scale::Tick& tick : scale.ticks()) {
        axis->append(printable(tick.label).toHtmlEscaped(),
                     isAcross ? layout.xOf(tick.value) : -layout.yOf(tick.value));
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
        // They would cross the numbers at the ends of bars.
        if (layout.chart().form != Chart::Form::Lines && layout.chart().form != Chart::Form::Bars) {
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
    // Qt 6.4's axes ignore a fixed plot area, so the item is sized and moved until its own is ours.
    constexpr int kPasses = 3;
    item->resize(layout.size() + QSizeF(200, 200));
    for (int pass = 0; pass < kPasses; ++pass) {
        item->layout()->activate();
        item->resize(item->size() + plotAreaOf(layout).size() - item->plotArea().size());
    }
    item->layout()->activate();
    item->setPos(plotAreaOf(layout).topLeft() - item->plotArea().topLeft());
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

Drawing drawingOf(const Chart& chart, const FigureOptions& options, const Theme& theme) {
    constexpr double kNaturalWidth = 600;
    const Page page(options, theme, kNaturalWidth);
    const ChartLook look{.theme = &theme, .font = figureFont(), .hasLegend = options.hasLegend};
    const double natural = ChartLayout::naturalHeightOf(chart, look, page.width());
    const double room = page.height().value_or(natural);
    const QSizeF size(page.width(), chart.hasRows() ? std::min(1.4 * natural, room) : room);
    return page.around(size, chart.title, 1, [layout = ChartLayout(chart, look, size)](QPainter& painter, int) {
        paintChart(painter, layout);
    });
}

namespace {

/// What is left is the same on every run.
Table withoutTimes(Table table) {
    for (qsizetype column = table.columns.size() - 1; column >= 0; --column) {
        if (table.columns[column].id.endsWith("_us")) {
            table.columns.removeAt(column);
            for (auto& row : table.rows) {
                row.fields.removeAt(column);
            }
        }
    }
    return table;
}

} // namespace

Drawing drawingOfChart(const Figure& figure) {
    Figure chosen = figure.withChosenRuns();
    for (Contender& run : chosen.runs) {
        run.complete(true);
    }
    const QString id = figure.options.chart.trimmed().toLower();
    if (id == "table" || id == "counts") {
        const Table table = tableOfRuns(chosen.runs);
        return drawingOf(id == "table" ? table : withoutTimes(table), figure.options, *figure.theme);
    }
    QStringList ids{"table", "counts"};
    for (const RunChart& chart : chartsOfRuns(chosen.runs)) {
        if (chart.id == id || chart.id == id + "_us" || chart.id == id + "_percent") {
            return drawingOf(chart.make(), figure.options, *figure.theme);
        }
        ids.append(chart.id);
    }
    throw Error(Tr::tr("these runs have no chart “%1”; they have %2").arg(id, ids.join(", ")));
}

} // namespace polku
