#pragma once

#include "app/window/file_commands.h"
#include "widgets/experiments/experiment_window.h"

#include <QPointer>

class QMenu;

namespace polku {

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
    QList<QAction*> m_buttons;
    /// The one that is about the open map, which the Experiment command brings back.
    QPointer<ExperimentWindow> m_latest;
    /// While the panes show one of its queries, the map's own units are still those from before.
    QList<Unit> m_unitsOfQuery;
    QList<Unit> m_ownUnits;
};

} // namespace polku
