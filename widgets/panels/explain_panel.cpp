#include "widgets/panels/explain_panel.h"

#include "core/text.h"
#include "core/trace/narration.h"
#include "widgets/charts/chart_view.h"
#include "widgets/look/chrome.h"
#include "widgets/look/parts.h"
#include "widgets/panels/pseudocode_view.h"

#include <QEvent>
#include <QHeaderView>
#include <QPlainTextEdit>
#include <QVBoxLayout>

namespace polku {

ExplainPanel::ExplainPanel(Workbench& workbench)
    : m_workbench(workbench),
      m_sentence(newLabel()),
      m_log(new QPlainTextEdit),
      m_codeHeading(newHeading()),
      m_code(new PseudocodeView),
      m_queueHeading(newHeading()),
      m_queue(new QueueModel(this)),
      m_table(newTable(m_queue)),
      m_plotHeading(newHeading()),
      m_plot(new ChartView),
      m_queueThrottle([this] {
          refreshQueue();
          refreshPlot();
      }) {
    m_sentence->setObjectName("sentence");
    m_sentence->setWordWrap(true);
    m_sentence->setAlignment(Qt::AlignTop);
    // Room for the longest sentences, so that what is below does not jump about from step to step.
    m_sentence->setMinimumHeight((4 * fontMetrics().lineSpacing()) + 18);
    m_log->setReadOnly(true);
    m_log->setAccessibleName(Tr::tr("What the program wrote to standard error"));
    m_log->setToolTip(m_log->accessibleName());
    m_log->hide();
    m_table->setAccessibleName(Tr::tr("The queue"));
    m_table->setObjectName("queue");
    m_table->setAlternatingRowColors(true);
    m_table->setMouseTracking(true);
    m_table->setMinimumHeight(1);
    m_table->viewport()->installEventFilter(this);
    for (QLabel* heading : {m_codeHeading, m_queueHeading, m_plotHeading}) {
        heading->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    }

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->addWidget(m_sentence);
    layout->addWidget(m_log, 3);
    layout->addSpacing(8);
    layout->addWidget(m_codeHeading);
    layout->addWidget(m_code);
    layout->addSpacing(8);
    layout->addWidget(m_queueHeading);
    layout->addWidget(m_table, 1);
    layout->addWidget(m_plotHeading);
    layout->addWidget(m_plot, 2);
    m_plotHeading->hide();
    m_plot->hide();
    m_plot->setObjectName("plot");
    m_plot->setMinimumHeight(8 * fontMetrics().lineSpacing());
    m_plot->setMaximumHeight(13 * fontMetrics().lineSpacing());
    connect(m_plot, &ChartView::pointChosen, this, [this](qsizetype dot) { follow(Plot::Dot(m_dots.at(dot))); });

    for (const auto signal : {&Workbench::panesChanged, &Workbench::runChanged, &Workbench::lookChanged}) {
        connect(&workbench, signal, this, &ExplainPanel::refresh);
    }
    connect(&workbench, &Workbench::frameChanged, this, [this](int pane) {
        if (pane == m_workbench.activePane()) {
            refresh();
        }
    });
    connect(&workbench, &Workbench::hoverChanged, this, &ExplainPanel::followHover);
    connect(m_table, &QTableView::entered, this,
            [this](const QModelIndex& index) { m_workbench.setHovered(m_queue->cellAt(index.row())); });
    connect(m_table, &QTableView::viewportEntered, this, [this] { m_workbench.setHovered(std::nullopt); });
}

void ExplainPanel::refresh() {
    if (!isVisible()) {
        return;
    }
    const int pane = m_workbench.activePane();
    const LiveRun& run = m_workbench.run(pane);
    const Frame* frame = run.frame();
    const std::optional<Run>& report = run.report();
    const QColor light = chromeOf(m_workbench.theme()).lit;
    if (frame != nullptr) {
        const bool hasFailed = report && report->result.fault != Fault::None && m_workbench.playback().isAtEnd();
        m_sentence->setText(hasFailed ? run.verdict() : sentenceOf(*frame));
        m_code->showCode(frame->trace().script().pseudocode, meaningOf(*frame).line, light);
    } else {
        m_sentence->setText(
            run.report() && !run.isCancelled() ? Tr::tr("The search cannot begin: %1.").arg(run.verdict()) : QString());
        m_code->showCode({}, 0, light);
    }
    const QString log = report ? report->result.log : QString();
    m_log->setVisible(!log.isEmpty());
    if (m_log->toPlainText() != log) {
        m_log->setPlainText(log);
        m_log->moveCursor(QTextCursor::End);
    }
    m_codeHeading->setText(frame != nullptr ? m_workbench.setups()[pane].algorithm().name : QString());
    m_queueThrottle.request();
}

void ExplainPanel::refreshQueue() {
    m_queue->show(m_hidesQueue ? nullptr : m_workbench.run(m_workbench.activePane()).frame());
    m_queueHeading->setText(m_queue->title());
    m_table->horizontalHeader()->setVisible(m_queue->columnCount() > 1);
    m_table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    m_table->horizontalHeader()->setSectionResizeMode(0, QHeaderView::Fixed);
    const Grid& grid = m_workbench.scene().grid;
    const double half = m_queue->listsCells() ? 0 : 0.5;
    m_table->setColumnWidth(
        0, fontMetrics().horizontalAdvance(pointText({grid.width() - 1 + half, grid.height() - 1 + half})) + 9);
}

void ExplainPanel::refreshPlot() {
    const LiveRun& run = m_workbench.run(m_workbench.activePane());
    const std::optional<Run>& report = run.report();
    const bool hasPlot = report && !report->result.plots.empty() && run.frame() != nullptr;
    m_plotHeading->setVisible(hasPlot);
    m_plot->setVisible(hasPlot);
    if (hasPlot) {
        const Step step = run.frame()->position().step;
        const std::vector<Plot>& plots = report->result.plots;
        const Plot& plot =
            *std::prev(std::ranges::upper_bound(plots.begin() + 1, plots.end(), step, {}, &Plot::firstStep));
        const auto due =
            std::ranges::lower_bound(plot.dots, std::min(step, plot.dots.back().step), {}, &Plot::Dot::step);
        m_dots = plot.dots;
        m_plotHeading->setText(plot.title);
        m_plot->showChart(chartOf(plot, m_workbench.activePane()), m_workbench.theme());
        m_plot->setRinged(static_cast<qsizetype>(plot.chosen.value_or(due - plot.dots.begin())));
    }
}

void ExplainPanel::follow(const Plot::Dot& dot) {
    const int pane = m_workbench.activePane();
    if (Setup setup = m_workbench.setups()[pane]; dot.pickedBy) {
        for (const ParameterSpec& spec : setup.algorithm().parameters) {
            setup.set(spec, dot.pickedBy->value(spec.key));
        }
        m_workbench.setSetup(pane, setup);
    } else {
        m_workbench.jumpTo({.step = dot.step});
    }
}

void ExplainPanel::setHidesQueue(bool hidesQueue) {
    m_hidesQueue = hidesQueue;
    refresh();
}

void ExplainPanel::followHover() {
    const std::optional<Cell> cell = m_workbench.hovered();
    const Chrome chrome = chromeOf(m_workbench.theme());
    m_queue->light(cell, mixed(chrome.tint, chrome.accent, 0.15));
    if (!m_table->underMouse()) {
        m_table->scrollTo(m_queue->index(std::max(cell ? m_queue->rowOf(*cell) : 0, 0), 0));
    }
}

bool ExplainPanel::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Leave) {
        m_workbench.setHovered(std::nullopt);
    }
    return false;
}

void ExplainPanel::showEvent(QShowEvent* /*event*/) {
    refresh();
}

} // namespace polku
