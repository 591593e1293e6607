#pragma once

#include "widgets/charts/chart_view.h"
#include "widgets/models/workbench.h"

class QComboBox;

namespace polku {

/// A chart of the runs, under a heading that chooses which.
class RunChartBox : public QWidget {
    Q_OBJECT

public:
    /// It shows the chart with that id for as long as there is one, and the user chooses no other.
    RunChartBox(Workbench& workbench, QString id);

    void showRuns(const QList<Contender>& contenders);
    [[nodiscard]] const Chart& chart() const { return m_view->chart(); }

signals:
    /// An index into the contenders.
    void runChosen(qsizetype contender);

private:
    void showChosen();
    void followTimeline();

    Workbench& m_workbench;
    QComboBox* m_choice;
    ChartView* m_view;
    QList<RunChart> m_charts;
    QString m_wanted;
};

} // namespace polku
