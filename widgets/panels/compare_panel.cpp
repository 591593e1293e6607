#include "widgets/panels/compare_panel.h"

#include "core/text.h"
#include "widgets/charts/bar_chart.h"
#include "widgets/charts/step_chart.h"
#include "widgets/panels/parts.h"

#include <QHBoxLayout>
#include <QHeaderView>

namespace polku {

ComparePanel::ComparePanel(Workbench& workbench)
    : m_workbench(workbench),
      m_layout(new QHBoxLayout(this)),
      m_runs(new RunsModel(this)),
      m_table(newTable(m_runs)),
      m_work(new BarChartView),
      m_byStep(new StepChartView),
      m_throttle([this] { refresh(); }) {
    m_table->setObjectName("runs");
    m_table->setIconSize({10, 10});
    m_table->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_table->setMinimumWidth(200);
    m_table->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_layout->setContentsMargins({});
    m_layout->setSpacing(12);
    m_layout->addWidget(m_table);
    m_layout->addWidget(m_work);
    m_layout->addWidget(m_byStep);

    for (const auto signal : {&Workbench::runChanged, &Workbench::lookChanged}) {
        connect(&workbench, signal, this, [this] { m_throttle.request(); });
    }
    Playback& playback = workbench.playback();
    connect(&playback, &Playback::moved, this,
            [this, &playback] { m_byStep->setCursorStep(playback.position().step); });
    connect(m_byStep, &StepChartView::stepChosen, &playback,
            [&playback](Step step) { playback.jumpTo({.step = step}); });
    connect(m_table, &QTableView::clicked, this, [this](const QModelIndex& index) {
        m_workbench.activatePane(std::min(index.row(), m_workbench.paneCount() - 1));
    });
}

QSize ComparePanel::sizeHint() const {
    return {600, ((kMostPanes + 1) * m_table->verticalHeader()->defaultSectionSize()) + 14};
}

void ComparePanel::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void ComparePanel::refresh() {
    if (!isVisible()) {
        return;
    }
    m_runs->show(m_workbench);
    QHeaderView* header = m_table->horizontalHeader();
    header->setMinimumSectionSize(fontMetrics().horizontalAdvance(Tr::tr("%1 ms").arg(99.9)) + 12);
    header->setSectionResizeMode(QHeaderView::Fixed);
    header->resizeSections(QHeaderView::ResizeToContents);
    header->resizeSection(0, header->sectionSize(0) + 8); // Text follows text only here.
    shareWidth();
    refreshCharts();
}

/// The table gets what it needs, in coarse steps so that the charts stay still while its numbers change. Those
/// that it leaves no room for are hidden.
void ComparePanel::shareWidth() {
    constexpr int kCoarseness = 40;
    const int needed = ((m_table->horizontalHeader()->length() / kCoarseness) + 1) * kCoarseness;
    constexpr int kNarrowestChart = 130;
    const int table = std::min(needed, width());
    m_work->setVisible(width() - table >= kNarrowestChart);
    m_byStep->setVisible(width() - table >= 2 * kNarrowestChart);
    m_layout->setStretchFactor(m_table, table);
    m_layout->setStretchFactor(m_work, m_byStep->isHidden() ? width() - table : (width() - table) * 2 / 5);
    m_layout->setStretchFactor(m_byStep, std::max(((width() - table) * 3 / 5) - (2 * m_layout->spacing()), 0));
}

void ComparePanel::resizeEvent(QResizeEvent* /*event*/) {
    shareWidth();
}

void ComparePanel::refreshCharts() {
    const Theme& theme = m_workbench.theme();
    const QStringList titles = titlesOf(m_workbench.setups());
    Bars bars{.title = Tr::tr("Nodes expanded")};
    Curves curves{.lastStep = m_workbench.playback().extent().lastStep()};
    for (int pane = 0; pane < m_workbench.paneCount(); ++pane) {
        const LiveRun& run = m_workbench.run(pane);
        const std::optional<LiveRun::Report>& report = run.report();
        bars.bars.append({.name = titles[pane],
                          .colour = theme.colourOfRun(pane),
                          .value = report ? report->result.work.expanded : 0});

        // The first run's first series is charted, with those of the others that have its title.
        if (const auto trace = run.trace(); trace && !trace->script().series.isEmpty()) {
            curves.title = curves.title.isEmpty() ? trace->script().series.first() : curves.title;
            if (const qsizetype series = trace->script().series.indexOf(curves.title); series >= 0) {
                std::vector<Sample> samples = trace->series(static_cast<SeriesId>(series));
                for (Sample& sample : samples) {
                    sample.step = m_workbench.playback().extent().alignment.sharedStepOf(*trace, sample.step);
                }
                curves.curves.append({theme.colourOfRun(pane), samples});
            }
        }
    }
    m_work->showBars(bars, theme);
    m_byStep->showCurves(curves, theme);
    m_byStep->setCursorStep(m_workbench.playback().position().step);
}

} // namespace polku
