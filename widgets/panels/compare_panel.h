#pragma once

#include "widgets/models/workbench.h"
#include "widgets/panels/throttle.h"

#include <QWidget>

class QHBoxLayout;

namespace polku {

class ReportTable;
class RunChartBox;

/// The runs table, with two charts of the same runs in the same order.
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
    /// Activates a pane's run, and reopens a pinned one.
    void open(int row);
    void showMenu(QPoint place);

    Workbench& m_workbench;
    QHBoxLayout* m_layout;
    ReportTable* m_table;
    std::array<RunChartBox*, 2> m_charts;
    Throttle m_throttle;
};

} // namespace polku
