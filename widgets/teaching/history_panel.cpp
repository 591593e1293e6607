#include "widgets/teaching/history_panel.h"

#include "core/text.h"
#include "widgets/look/parts.h"

#include <QListWidget>
#include <QVBoxLayout>

namespace polku {

HistoryPanel::HistoryPanel(Workbench& workbench)
    : m_workbench(workbench), m_heading(newHeading()), m_remark(wrapped(newLabel())), m_entries(new QListWidget) {
    m_entries->setObjectName("cellHistory");
    m_entries->setAccessibleName(Tr::tr("A cell's history"));
    m_entries->setFocusPolicy(Qt::TabFocus);
    m_entries->setWordWrap(true);
    m_entries->setAlternatingRowColors(true);
    m_entries->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_heading);
    layout->addWidget(m_remark);
    layout->addWidget(m_entries, 1);

    const auto jump = [this] {
        if (const int row = m_entries->currentRow(); row >= 0) {
            m_workbench.jumpTo(m_history.entries[row].position);
        }
    };
    connect(m_entries, &QListWidget::itemClicked, this, jump);
    connect(m_entries, &QListWidget::itemSelectionChanged, this, jump);
    for (const auto signal : {&Workbench::cellAsked, &Workbench::runChanged, &Workbench::panesChanged}) {
        connect(&workbench, signal, this, &HistoryPanel::refresh);
    }
}

void HistoryPanel::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void HistoryPanel::refresh() {
    const LiveRun& run = m_workbench.run(m_workbench.activePane());
    const std::optional<Cell> cell = m_workbench.askedCell();
    const std::shared_ptr<const Trace> trace = run.isCurrent() ? run.trace() : nullptr;
    if (!isVisible() || (trace && cell && cell == m_cell && trace == m_trace.lock())) {
        return;
    }
    m_cell = cell;
    m_trace = trace;
    m_job.cancel();
    m_heading->setText(cell ? Tr::tr("The history of %1").arg(cellText(*cell)) : Tr::tr("A cell's history"));
    if (!cell || !trace) {
        showHistory({.whyNot = cell ? run.verdict() : Tr::tr("Press Q, and click a cell on the map.")});
        return;
    }
    m_job.start([this, asked = *cell, trace, scene = m_workbench.scene()](const std::stop_token& stop) {
        return [this, history = historyOf(asked, trace, scene, stop)] { showHistory(history); };
    });
}

void HistoryPanel::showHistory(const CellHistory& history) {
    const QSignalBlocker blocker(m_entries);
    m_history = history;
    m_entries->clear();
    for (const CellHistory::Entry& entry : history.entries) {
        const QString line = Tr::tr("Step %1: %2").arg(countText(entry.position.step), entry.text);
        m_entries->addItem((line + '\n' + entry.values).trimmed());
    }
    m_remark->setText(
        history.count > history.entries.size()
            ? Tr::tr("These are the first %1 of %2.").arg(countText(history.entries.size()), countText(history.count))
            : history.whyNot);
    m_remark->setVisible(!m_remark->text().isEmpty());
}

} // namespace polku
