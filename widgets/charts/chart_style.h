#pragma once

#include "widgets/render/theme.h"

#include <QChartView>
#include <QLabel>
#include <QValueAxis>

namespace polku {

void styleChart(QChart& chart, const Theme& theme, const QFont& font);
void styleAxis(QAbstractAxis& axis, const Theme& theme, const QFont& font);

/// With ticks at round numbers that are at least `finest` apart.
void scaleAxis(QValueAxis& axis, double least, double largest, int mostIntervals, double finest = 1);

/// A chart in the window, under a title of the panels' own kind.
class ChartView : public QWidget {
public:
    ChartView();

    [[nodiscard]] QChart& chart() const { return *m_view->chart(); }

protected:
    [[nodiscard]] QChartView& view() const { return *m_view; }
    void setTitle(const QString& title);

private:
    QLabel* m_title;
    QChartView* m_view;
};

} // namespace polku
