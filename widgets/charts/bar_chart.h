#pragma once

#include "widgets/charts/chart_style.h"
#include "widgets/render/drawing.h"

namespace polku {

struct Bars {
    struct Bar {
        QString name;
        QColor colour;
        std::int64_t value = 0;

        friend bool operator==(const Bar&, const Bar&) = default;
    };

    QString title;
    QList<Bar> bars{};
};

/// Bars without their names, for a place beside a table that has them in the same colours.
class BarChartView : public ChartView {
    Q_OBJECT

public:
    void showBars(const Bars& bars, const Theme& theme);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void rebuild();

    Bars m_bars;
    const Theme* m_theme = &themes().first();
};

/// The bars with their names, for a file. It must be painted on the main thread.
Drawing drawingOf(const Bars& bars, const Theme& theme, FigureWidth width);

} // namespace polku
