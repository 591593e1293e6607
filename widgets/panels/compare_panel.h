#pragma once

#include "widgets/models/runs_model.h"
#include "widgets/panels/throttle.h"

#include <QWidget>

class QHBoxLayout;
class QTableView;

namespace polku {

class BarChartView;
class StepChartView;

/// The runs table, with charts of the work done and of the open list's size by step.
class ComparePanel : public QWidget {
    Q_OBJECT

public:
    explicit ComparePanel(Workbench& workbench);

    [[nodiscard]] QSize sizeHint() const override;

protected:
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    void refresh();
    void shareWidth();
    void refreshCharts();

    Workbench& m_workbench;
    QHBoxLayout* m_layout;
    RunsModel* m_runs;
    QTableView* m_table;
    BarChartView* m_work;
    StepChartView* m_byStep;
    Throttle m_throttle;
};

} // namespace polku
