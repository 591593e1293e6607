#include "widgets/charts/step_chart.h"

#include "core/text.h"
#include "widgets/panels/parts.h"

#include <QLineSeries>
#include <QMouseEvent>

namespace polku {

StepChartView::StepChartView()
    : m_steps(new QValueAxis), m_values(new QValueAxis), m_cursor(new QGraphicsLineItem(&chart())) {
    chart().addAxis(m_steps, Qt::AlignBottom);
    chart().addAxis(m_values, Qt::AlignLeft);
    m_steps->setGridLineVisible(false);
    m_values->setLineVisible(false);
    m_cursor->setZValue(100);
    view().viewport()->installEventFilter(this);
    connect(&chart(), &QChart::plotAreaChanged, this, &StepChartView::placeCursor);
}

void StepChartView::showCurves(const Curves& curves, const Theme& theme) {
    // A point for every few pixels: more could not be seen, and would slow each move of the cursor.
    constexpr Step kMostPoints = 250;
    setTitle(curves.title.isEmpty() ? QString() : Tr::tr("%1 by step").arg(curves.title));
    const QFont font = smallFontOf(*this);
    styleChart(chart(), theme, font);
    styleAxis(*m_steps, theme, font);
    styleAxis(*m_values, theme, font);
    m_cursor->setPen(QPen(theme.mutedText, 1));

    chart().removeAllSeries();
    std::int64_t largest = 0;
    for (const Curves::Curve& curve : curves.curves) {
        QList<QPointF> points;
        Step due = 0;
        for (const Sample& sample : curve.samples) {
            if (sample.step >= due || &sample == &curve.samples.back()) {
                points.emplace_back(static_cast<double>(sample.step), static_cast<double>(sample.value));
                largest = std::max(largest, sample.value);
                due = sample.step + (curves.lastStep / kMostPoints);
            }
        }
        auto* series = new QLineSeries;
        series->replace(points);
        series->setPen(QPen(curve.colour, 1.6));
        chart().addSeries(series);
        series->attachAxis(m_steps);
        series->attachAxis(m_values);
    }
    scaleAxis(*m_steps, 0, static_cast<double>(curves.lastStep),
              std::clamp(width() / (2 * fontMetrics().horizontalAdvance(countText(curves.lastStep))), 1, 5));
    scaleAxis(*m_values, 0, static_cast<double>(largest) * 1.1, 3);
    placeCursor();
}

void StepChartView::setCursorStep(Step step) {
    m_cursorStep = step;
    placeCursor();
}

void StepChartView::placeCursor() {
    const QRectF plot = chart().plotArea();
    const double share = std::min(static_cast<double>(m_cursorStep) / std::max(m_steps->max(), 1.0), 1.0);
    const double x = std::floor(plot.left() + (plot.width() * share)) + 0.5;
    m_cursor->setLine(x, plot.top(), x, plot.bottom());
}

bool StepChartView::eventFilter(QObject* /*watched*/, QEvent* event) {
    const auto* mouse = dynamic_cast<QMouseEvent*>(event);
    if (mouse == nullptr || !mouse->buttons().testFlag(Qt::LeftButton)) {
        return false;
    }
    const QRectF plot = chart().plotArea();
    const double share = (mouse->position().x() - plot.left()) / std::max(plot.width(), 1.0);
    emit stepChosen(std::llround(std::clamp(share, 0.0, 1.0) * m_steps->max()));
    return true;
}

} // namespace polku
