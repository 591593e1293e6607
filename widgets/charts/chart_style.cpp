#include "widgets/charts/chart_style.h"

#include "widgets/panels/parts.h"

#include <QGraphicsLayout>
#include <QVBoxLayout>

#include <cmath>

namespace polku {

void styleChart(QChart& chart, const Theme& theme, const QFont& font) {
    chart.legend()->hide();
    chart.layout()->setContentsMargins(0, 0, 0, 0);
    chart.setMargins({});
    chart.setBackgroundRoundness(0);
    chart.setBackgroundBrush(theme.paper);
    chart.setBackgroundPen(Qt::NoPen);
    chart.setLocalizeNumbers(true);
    chart.setFont(font);
}

void styleAxis(QAbstractAxis& axis, const Theme& theme, const QFont& font) {
    axis.setLabelsFont(font);
    axis.setLabelsColor(theme.mutedText);
    axis.setTitleFont(font);
    axis.setTitleBrush(theme.mutedText);
    axis.setTruncateLabels(false);
    axis.setLinePenColor(mixed(theme.paper, theme.mutedText, 0.35));
    axis.setGridLineColor(mixed(theme.paper, theme.mutedText, 0.12));
}

void scaleAxis(QValueAxis& axis, double least, double largest, int mostIntervals, double finest) {
    largest = std::max(largest, least + finest);
    const double rough = std::max((largest - least) / mostIntervals, finest);
    const double power = std::pow(10, std::floor(std::log10(rough)));
    constexpr std::array kRound{1.0, 2.0, 5.0, 10.0};
    // The interval first: a new range with the old one could mean a million ticks.
    axis.setTickType(QValueAxis::TicksFixed);
    axis.setRange(least, largest);
    axis.setTickInterval(power * *std::ranges::lower_bound(kRound, std::min(rough / power, kRound.back())));
    axis.setTickType(QValueAxis::TicksDynamic);
    axis.setLabelFormat(QStringLiteral("%.%1f").arg(
        std::max(0, -static_cast<int>(std::floor(std::log10(axis.tickInterval()) + 1e-9)))));
}

ChartView::ChartView() : m_title(new ElidedLabel), m_view(new QChartView) {
    m_view->setRenderHint(QPainter::Antialiasing);
    m_view->setFocusPolicy(Qt::NoFocus);
    m_view->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_view->setMinimumSize(110, 70);
    m_title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 3, 0, 0);
    layout->setSpacing(2);
    layout->addWidget(m_title);
    layout->addWidget(m_view, 1);
}

void ChartView::setTitle(const QString& title) {
    m_title->setText(title);
    setAccessibleName(title);
}

} // namespace polku
