#include "widgets/panels/run_chart.h"

#include "widgets/look/parts.h"

#include <QComboBox>
#include <QVBoxLayout>

namespace polku {

RunChartBox::RunChartBox(Workbench& workbench, QString id)
    : m_workbench(workbench),
      m_choice(newComboBox(Tr::tr("What to chart"))),
      m_view(new ChartView),
      m_wanted(std::move(id)) {
    m_choice->setProperty("flat", true);
    m_choice->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_choice->setFixedHeight(rowHeightOf(*this));
    m_choice->setToolTip(Tr::tr("Choose what to chart"));
    m_view->setRowBesideTable(rowHeightOf(*this));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_choice);
    layout->addWidget(m_view, 1);

    Playback& playback = workbench.playback();
    connect(m_choice, &QComboBox::activated, this, [this](int index) {
        m_wanted = m_charts.at(index).id;
        showChosen();
    });
    connect(&playback, &Playback::moved, this, &RunChartBox::followTimeline);
    connect(m_view, &ChartView::cursorDragged, &playback,
            [&playback](double step) { playback.jumpTo({std::llround(step)}); });
    connect(m_view, &ChartView::pointChosen, this, &RunChartBox::runChosen);
}

void RunChartBox::showRuns(const QList<Contender>& contenders) {
    const QList<RunChart> before = std::exchange(m_charts, chartsOfRuns(contenders));
    if (!std::ranges::equal(before, m_charts, {}, &RunChart::title, &RunChart::title)) {
        m_choice->clear();
        for (const RunChart& chart : std::as_const(m_charts)) {
            m_choice->addItem(chart.title, chart.id);
        }
    }
    showChosen();
}

void RunChartBox::showChosen() {
    m_choice->setCurrentIndex(std::max(m_choice->findData(m_wanted), 0));
    m_view->showChart(m_charts.at(m_choice->currentIndex()).make(), m_workbench.theme());
    followTimeline();
}

void RunChartBox::followTimeline() {
    const bool isByStep = !m_charts.isEmpty() && m_charts.at(m_choice->currentIndex()).isByStep();
    m_view->setCursorAt(isByStep ? std::optional(static_cast<double>(m_workbench.playback().position().step))
                                 : std::nullopt);
}

} // namespace polku
