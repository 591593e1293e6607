#pragma once

#include "core/inquiry/history.h"
#include "widgets/models/jobs.h"
#include "widgets/models/workbench.h"

#include <QWidget>

class QLabel;
class QListWidget;

namespace polku {

/// All that the active run does to the asked cell, each entry a jump in time.
class HistoryPanel : public QWidget {
public:
    explicit HistoryPanel(Workbench& workbench);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();
    void showHistory(const CellHistory& history);

    Workbench& m_workbench;
    QLabel* m_heading;
    QLabel* m_remark;
    QListWidget* m_entries;
    CellHistory m_history;
    /// What it is of. The trace is not kept alive for that.
    std::weak_ptr<const Trace> m_trace;
    std::optional<Cell> m_cell;
    LatestJob m_job;
};

} // namespace polku
