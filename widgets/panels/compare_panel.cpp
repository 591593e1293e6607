#include "widgets/panels/compare_panel.h"

#include "widgets/look/parts.h"
#include "widgets/panels/report_table.h"
#include "widgets/panels/run_chart.h"

#include <QHBoxLayout>
#include <QHeaderView>
#include <QInputDialog>
#include <QMenu>

namespace polku {

ComparePanel::ComparePanel(Workbench& workbench)
    : m_workbench(workbench),
      m_layout(new QHBoxLayout(this)),
      m_table(new ReportTable(Tr::tr("Runs"))),
      m_charts{new RunChartBox(workbench, measure_id::kExpanded), new RunChartBox(workbench, "by-step")},
      m_throttle([this] { refresh(); }) {
    m_table->setObjectName("runs");
    m_table->setMinimumWidth(200);
    m_table->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_table->setContextMenuPolicy(Qt::CustomContextMenu);
    m_table->horizontalHeader()->setFixedHeight(rowHeightOf(*this));
    m_layout->setContentsMargins({});
    m_layout->setSpacing(12);
    m_layout->addWidget(m_table);
    for (RunChartBox* chart : m_charts) {
        m_layout->addWidget(chart);
        connect(chart, &RunChartBox::runChosen, this,
                [this](qsizetype row) { emit m_table->clicked(m_table->model()->index(static_cast<int>(row), 0)); });
    }

    const auto request = [this] { m_throttle.request(); };
    connect(&workbench, &Workbench::runChanged, this, request);
    connect(&workbench, &Workbench::lookChanged, this, request);
    connect(&workbench.pins(), &Pins::changed, this, &ComparePanel::refresh);
    connect(m_table, &ReportTable::sortingChanged, this, &ComparePanel::refresh);
    connect(m_table, &QTableView::clicked, this, [this](const QModelIndex& index) {
        if (m_table->report().originOf(index.row()) < m_workbench.paneCount()) {
            open(index.row());
        }
    });
    connect(m_table, &QTableView::activated, this, [this](const QModelIndex& index) { open(index.row()); });
    connect(m_table, &QWidget::customContextMenuRequested, this, &ComparePanel::showMenu);
}

QSize ComparePanel::sizeHint() const {
    const int rows = std::max(kMostPanes, m_workbench.paneCount() + static_cast<int>(m_workbench.pins().all().size()));
    return {600, ((rows + 1) * m_table->verticalHeader()->defaultSectionSize()) + 22};
}

void ComparePanel::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void ComparePanel::refresh() {
    updateGeometry();
    if (!isVisible()) {
        return;
    }
    const QList<Contender> contenders = m_workbench.comparison().contenders();
    Table table = tableOfRuns(contenders);
    for (qsizetype row = 0; row < table.rows.size(); ++row) {
        table.rows[row].fields.first().note =
            contenders[row].title + '\n' +
            (row < m_workbench.paneCount() ? Tr::tr("Right-click to pin it.")
                                           : Tr::tr("Double-click to reopen it with its own map."));
    }
    m_table->showTable(table, m_workbench.theme());
    shareWidth();

    QList<Contender> inOrder;
    for (int row = 0; row < contenders.size(); ++row) {
        inOrder.append(contenders[m_table->report().originOf(row)]);
    }
    for (RunChartBox* chart : m_charts) {
        chart->showRuns(inOrder);
    }
}

/// The table gets what it needs, in coarse steps so that the charts stay still while its numbers change. One that is
/// too wide scrolls, and leaves room for one chart.
void ComparePanel::shareWidth() {
    constexpr int kCoarseness = 40;
    constexpr int kNarrowestChart = 170;
    const int needed = (((m_table->horizontalHeader()->length() + 10) / kCoarseness) + 1) * kCoarseness;
    const int charts = std::max(width() - needed, kNarrowestChart);
    const bool fitsBoth = charts >= 2 * kNarrowestChart;
    m_charts[1]->setVisible(fitsBoth);
    m_layout->setStretchFactor(m_table, width() - charts);
    m_layout->setStretchFactor(m_charts[0], (fitsBoth ? charts * 9 / 20 : charts) - m_layout->spacing());
    m_layout->setStretchFactor(m_charts[1], (charts * 11 / 20) - m_layout->spacing());
}

void ComparePanel::resizeEvent(QResizeEvent* /*event*/) {
    shareWidth();
}

void ComparePanel::open(int row) {
    const qsizetype index = m_table->report().originOf(row);
    if (const qsizetype pin = index - m_workbench.paneCount(); pin < 0) {
        m_workbench.activatePane(static_cast<int>(index));
    } else if (pin < m_workbench.pins().all().size()) {
        m_workbench.pins().reopen(pin);
    }
}

void ComparePanel::showMenu(QPoint place) {
    const int row = m_table->indexAt(place).row();
    if (row < 0) {
        return;
    }
    Pins& pins = m_workbench.pins();
    const auto index = static_cast<int>(m_table->report().originOf(row));
    QMenu menu;
    if (const int pin = index - m_workbench.paneCount(); pin < 0) {
        menu.addAction(Tr::tr("Pin"), this, [&] { pins.pin(index); });
    } else {
        menu.addAction(Tr::tr("Reopen with Its Own Map"), this, [&pins, pin] { pins.reopen(pin); });
        menu.addAction(Tr::tr("Rename…"), this, [this, &pins, pin] {
            pins.rename(pin, QInputDialog::getText(this, Tr::tr("Pin"), Tr::tr("Its name in tables and charts"),
                                                   QLineEdit::Normal, pins.all()[pin].title));
        });
        menu.addAction(Tr::tr("Unpin"), this, [&pins, pin] { pins.unpin(pin); });
    }
    menu.exec(m_table->viewport()->mapToGlobal(place));
}

} // namespace polku
