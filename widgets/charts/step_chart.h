#pragma once

#include "core/trace/trace.h"
#include "widgets/charts/chart_style.h"

namespace polku {

struct Curves {
    struct Curve {
        QColor colour;
        std::vector<Sample> samples;
    };

    QString title{};
    Step lastStep = 0;
    QList<Curve> curves{};
};

/// A quantity of each run by step, with a cursor at the timeline's place. Pressing in it moves the timeline.
class StepChartView : public ChartView {
    Q_OBJECT

public:
    StepChartView();

    void showCurves(const Curves& curves, const Theme& theme);
    void setCursorStep(Step step);

signals:
    void stepChosen(polku::Step step);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void placeCursor();

    QValueAxis* m_steps;
    QValueAxis* m_values;
    QGraphicsLineItem* m_cursor;
    Step m_cursorStep = 0;
};

} // namespace polku
