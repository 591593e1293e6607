#pragma once

#include "app/window/file_commands.h"

class QMenu;

namespace polku {

class ExperimentWindow;

/// Pins, differences, experiments and advice.
class CompareCommands : public QObject {
public:
    CompareCommands(Workbench& workbench, FileCommands& files, QWidget& window);

    void addTo(QMenu& menu);
    /// Those that also have a button beside the runs.
    [[nodiscard]] QList<QAction*> buttons() const { return m_buttons; }

private:
    void addPinActions(QMenu& menu);
    void addDifferenceActions(QMenu& menu);
    void proposeExperiment();
    void advise();
    ExperimentWindow& open(const Experiment& experiment, const QString& claim = {});
    [[nodiscard]] ExperimentMap openMap() const;

    Workbench& m_workbench;
    FileCommands& m_files;
    QWidget& m_window;
    /// Of the open map's scenario, if it has one.
    QList<Unit> m_queries;
    QList<QAction*> m_buttons;
};

} // namespace polku
