#pragma once

#include "core/experiment/batch.h"
#include "core/formats/figure_options.h"
#include "widgets/models/jobs.h"
#include "widgets/render/theme.h"

#include <QDialog>

class QLabel;
class QProgressBar;

namespace polku {

class ExperimentForm;
class ResultsPanel;

/// An experiment beside its results. It runs in the background, and deletes itself when it is closed.
class ExperimentWindow : public QDialog {
    Q_OBJECT

public:
    /// `claim` is what the experiment puts to the test, if anything.
    ExperimentWindow(const Experiment& experiment, const QString& claim, std::function<ExperimentMap()> openMap,
                     const Theme& theme);

    [[nodiscard]] ExperimentForm& form() const { return *m_form; }
    [[nodiscard]] ResultsPanel& panel() const { return *m_panel; }
    void run();
    /// Keeps the runs that have finished.
    void cancel() { m_stop.request_stop(); }
    [[nodiscard]] bool isBusy() const;
    /// Says so if the results are of an earlier state of this map.
    void compareWith(const ExperimentMap& openMap);

signals:
    /// With as many of the setups as there can be panes, and the pane of the point's own.
    void queryChosen(const polku::Scene& scene, const QList<polku::Setup>& setups, int pane, const QString& name);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    [[nodiscard]] Experiment experiment() const;
    QLayout* newFooter();
    void showProgress(const BatchProgress& progress);
    void exportFigure();
    void showRunning(bool isRunning);
    void choose(const Trial& trial, const BatchRow& row);
    void save(const QString& title, const QStringList& filters, const std::function<void(const QString&)>& write);

    FigureOptions m_figure;
    ExperimentForm* m_form;
    ResultsPanel* m_panel;
    QPushButton* m_run;
    QPushButton* m_export;
    QProgressBar* m_progress;
    QLabel* m_status;
    std::stop_source m_stop;
    LatestJob m_job;
};

} // namespace polku
