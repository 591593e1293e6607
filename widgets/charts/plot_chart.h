#pragma once

#include "core/search/plot.h"
#include "widgets/charts/chart_style.h"

#include <QLineSeries>
#include <QScatterSeries>

namespace polku {

/// One of a run's own plots, with a ring round one dot. Each dot has a tooltip, and can be clicked.
class PlotChartView : public ChartView {
    Q_OBJECT

public:
    PlotChartView();

    void showPlot(const Plot& plot, std::optional<std::size_t> ringed, const Theme& theme);
    /// In the coordinates of `canvas`.
    [[nodiscard]] QPointF placeOf(const Plot::Dot& dot) const;
    [[nodiscard]] QWidget& canvas() const { return *view().viewport(); }

signals:
    void dotClicked(const polku::Plot::Dot& dot);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void fill(const Theme& theme);
    [[nodiscard]] const Plot::Dot* dotAt(QPointF point) const;

    QValueAxis* m_across;
    QValueAxis* m_upwards;
    QLineSeries* m_line;
    QScatterSeries* m_dots;
    QScatterSeries* m_ring;
    Plot m_plot;
    const Theme* m_theme = nullptr;
};

} // namespace polku
