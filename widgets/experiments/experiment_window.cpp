#include "widgets/experiments/experiment_window.h"

#include "core/formats/experiment_file.h"
#include "core/formats/project.h"
#include "core/formats/reports.h"
#include "core/formats/table_text.h"
#include "core/io/files.h"
#include "widgets/charts/chart_painter.h"
#include "widgets/dialogs/questions.h"
#include "widgets/experiments/experiment_form.h"
#include "widgets/experiments/results_panel.h"
#include "widgets/exporting/figure_dialog.h"
#include "widgets/look/parts.h"
#include "widgets/render/table_drawing.h"

#include <QFileInfo>
#include <QGridLayout>
#include <QKeyEvent>
#include <QMenu>
#include <QProgressBar>
#include <QPushButton>
#include <QScreen>
#include <QStyle>
#include <QThread>

namespace polku {

ExperimentWindow::ExperimentWindow(const Experiment& experiment, const QString& claim,
                                   std::function<ExperimentMap()> openMap, const Theme& theme)
    : QDialog(nullptr, Qt::Window),
      m_figure(FigureOptions::of(usualPreset().texts)),
      m_form(new ExperimentForm(experiment, std::move(openMap), theme)),
      m_panel(new ResultsPanel(experiment.view, theme)),
      m_run(newButton({})),
      m_export(newMenuButton(Tr::tr("Export"))),
      m_progress(new QProgressBar),
      m_status(new ElidedLabel) {
    setAttribute(Qt::WA_DeleteOnClose);
    m_figure.theme = theme.id;
    setWindowTitle(experiment.title.isEmpty() ? Tr::tr("Experiment") : experiment.title);
    m_form->setFixedWidth(37 * fontMetrics().horizontalAdvance('0'));
    m_panel->showMessage(Tr::tr("Tick the algorithms to compare, and press Run."));
    m_run->setObjectName("run");
    m_run->setProperty("primary", true);

    auto* card = new QFrame;
    makeCard(*card);
    card->setObjectName("results");
    auto* inside = new QVBoxLayout(card);
    if (!claim.isEmpty()) {
        inside->addWidget(wrapped(newMutedLabel(claim)));
    }
    inside->addWidget(m_panel, 1);
    auto* layout = new QGridLayout(this);
    layout->setHorizontalSpacing(12);
    layout->addWidget(m_form, 0, 0);
    layout->addWidget(card, 0, 1);
    layout->addWidget(m_run, 1, 0);
    layout->addLayout(newFooter(), 1, 1);
    layout->setColumnStretch(1, 1);
    // Left to itself, a dialog with no parent can open with its title bar above the screen.
    const QRect room = screen()->availableGeometry();
    setGeometry(QStyle::alignedRect(layoutDirection(), Qt::AlignCenter,
                                    QSize(1240, 720).boundedTo(room.size() - QSize(40, 70)), room));

    connect(m_run, &QPushButton::clicked, this, [this] { m_job.isBusy() ? cancel() : run(); });
    connect(m_panel, &ResultsPanel::rowChosen, this, &ExperimentWindow::choose);
    showRunning(false);
}

QLayout* ExperimentWindow::newFooter() {
    m_progress->setTextVisible(false);
    m_progress->setFixedSize(180, 8);
    m_progress->setAccessibleName(Tr::tr("Progress"));
    m_status->setObjectName("status");

    m_export->menu()->addAction(Tr::tr("The Chart or the Table as a Figure…"), this, &ExperimentWindow::exportFigure);
    m_export->menu()->addAction(Tr::tr("The Table as CSV, Markdown or LaTeX…"), this, [this] {
        save(Tr::tr("Export Table"), filtersForTables(),
             [this](const QString& path) { saveTable(path, m_panel->table()); });
    });
    m_export->menu()->addAction(Tr::tr("Every Run as CSV…"), this, [this] {
        save(Tr::tr("Export Runs"), filtersForTables().first(1),
             [this](const QString& path) { writeAtomically(path, csvOf(*m_panel->results())); });
    });
    QPushButton* keep = newButton(Tr::tr("Save Experiment…"));
    keep->setObjectName("save");
    keep->setToolTip(Tr::tr("Opening the file, or giving it to polku compare, runs it again"));
    connect(keep, &QPushButton::clicked, this, [this] {
        save(Tr::tr("Save Experiment"), {Tr::tr("Polku experiment (*.experiment)")}, [this](const QString& path) {
            requireSound(experiment());
            saveExperiment(path, experiment());
        });
    });
    auto* footer = new QHBoxLayout;
    footer->setSpacing(8);
    footer->addWidget(m_progress);
    footer->addWidget(m_status, 1);
    footer->addWidget(m_export);
    footer->addWidget(keep);
    return footer;
}

Experiment ExperimentWindow::experiment() const {
    Experiment chosen = m_form->experiment();
    chosen.view = m_panel->viewFor(chosen);
    return chosen;
}

bool ExperimentWindow::isBusy() const {
    return m_job.isBusy() || m_panel->isBusy();
}

void ExperimentWindow::run() {
    const QString failure = Tr::tr("The experiment cannot run.");
    attempt(*this, failure, [&] {
        m_stop = {};
        auto work = [this, chosen = experiment(), source = m_stop](const std::stop_token& closed) mutable {
            const std::stop_callback onClosing(closed, [&source] { source.request_stop(); });
            const Stopwatch stopwatch;
            auto results = std::make_shared<const Results>(runExperiment(
                chosen, QThread::idealThreadCount(), source.get_token(),
                [this](const BatchProgress& progress) { m_job.report([this, progress] { showProgress(progress); }); }));
            return [this, results, spent = stopwatch.elapsed()] {
                if (!results->rows.empty() || !m_panel->results()) {
                    m_panel->showResults(results);
                }
                showRunning(false);
                m_status->setText(
                    Tr::tr("%1 runs in %2")
                        .arg(countText(std::ssize(results->rows)), textOf(spent.count(), Quantity::Time)));
            };
        };
        m_job.start(std::move(work), [this, failure](const QString& cause) {
            showRunning(false);
            showFailure(*this, failure, cause);
        });
        showRunning(true);
    });
}

void ExperimentWindow::compareWith(const ExperimentMap& openMap) {
    const auto isOutdated = [&](const ExperimentMap& map) {
        return map.name == openMap.name && map.scene.grid != openMap.scene.grid;
    };
    if (m_panel->results() && !isBusy() && std::ranges::any_of(m_panel->results()->experiment.maps, isOutdated)) {
        m_status->setText(Tr::tr("The map has changed since these results. Run again."));
    }
}

void ExperimentWindow::showRunning(bool isRunning) {
    m_run->setText(isRunning ? Tr::tr("Cancel") : Tr::tr("Run", "a button"));
    m_run->setToolTip(isRunning ? Tr::tr("The runs that have finished are kept") : QString());
    m_export->setEnabled(m_panel->results() != nullptr);
    m_progress->setVisible(isRunning);
    m_progress->setRange(0, 0);
    m_status->clear();
    if (isRunning && !m_panel->results()) {
        m_panel->showMessage(Tr::tr("Running…"));
    }
}

void ExperimentWindow::showProgress(const BatchProgress& progress) {
    m_progress->setRange(0, static_cast<int>(progress.all));
    m_progress->setValue(static_cast<int>(progress.done));
    m_status->setText(progress.text());
}

void ExperimentWindow::choose(const Trial& trial, const BatchRow& row) {
    QList<Setup> setups = trial.setups;
    // In their own order they keep their colours.
    if (row.setup >= kMostPanes) {
        setups.swapItemsAt(row.setup, kMostPanes - 1);
    }
    emit queryChosen(trial.sceneOf(row.query), setups.mid(0, kMostPanes), std::min<int>(int(row.setup), kMostPanes - 1),
                     Tr::tr("%1, query %2").arg(trial.name, countText(row.query + 1)));
}

void ExperimentWindow::save(const QString& title, const QStringList& filters,
                            const std::function<void(const QString&)>& write) {
    const QString path = askWhereToSave(*this, title, Tr::tr("experiment"), filters);
    if (!path.isEmpty() && attempt(*this, Tr::tr("The file could not be written."), [&] { write(path); })) {
        m_status->setText(Tr::tr("Saved %1").arg(QFileInfo(path).fileName()));
    }
}

void ExperimentWindow::exportFigure() {
    const auto draw = [this](const FigureOptions& options, const Theme& theme, const std::stop_token&) {
        return options.chart == "table" ? drawingOf(m_panel->table(), options, theme)
                                        : drawingOf(m_panel->chart(), options, theme);
    };
    const auto command = [](FigureOptions options, const QString& output) {
        const QString subject = "--" + std::exchange(options.chart, {});
        const QStringList words = QStringList{"polku compare", shellWord(Tr::tr("experiment") + ".experiment")} +
                                  commandWordsOf(options.texts());
        return FigureSource::Command{
            words.join(' ') + ' ' + subject + ' ' + shellWord(output),
            Tr::tr("Save the experiment before you use the command. Its times will differ a little.")};
    };
    FigureDialog dialog({.stem = Tr::tr("experiment"),
                         .subjects = {{Tr::tr("The chart"), 0, "chart"}, {Tr::tr("The table"), 0, "table"}},
                         .draw = draw,
                         .command = command},
                        m_figure, *this);
    if (dialog.exec() == QDialog::Accepted) {
        m_figure = dialog.options();
        m_status->setText(dialog.outcome());
    }
}

void ExperimentWindow::closeEvent(QCloseEvent* event) {
    if (m_job.isBusy() && ask(*this, QMessageBox::Warning, Tr::tr("Close the experiment?"),
                              Tr::tr("It is still running, and its results will be lost."),
                              QMessageBox::Ok | QMessageBox::Cancel) != QMessageBox::Ok) {
        event->ignore();
    } else {
        QDialog::closeEvent(event);
    }
}

void ExperimentWindow::keyPressEvent(QKeyEvent* event) {
    // Escape must not throw away results that took minutes.
    if (event->matches(QKeySequence::Cancel)) {
        cancel();
    } else if (event->matches(QKeySequence::Close)) {
        close();
    } else if (event->key() == Qt::Key_Return && event->modifiers() == Qt::ControlModifier && !m_job.isBusy()) {
        run();
    }
}

} // namespace polku
