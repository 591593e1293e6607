#pragma once

#include "core/formats/project.h"
#include "core/reporting/runs_report.h"
#include "widgets/models/jobs.h"

namespace polku {

class Workbench;

/// The pins of a file, yet to be run, in the colours that follow the panes'.
QList<Contender> contendersOf(const QList<Stop>& pins);

/// The runs that are kept to compare with, each with its own scene.
class Pins : public QObject {
    Q_OBJECT

public:
    explicit Pins(Workbench& workbench) : m_workbench(workbench) {}

    [[nodiscard]] const QList<Contender>& all() const { return m_pins; }
    /// What a file keeps of them.
    [[nodiscard]] QList<Stop> toSave() const;
    [[nodiscard]] bool isBusy() const { return m_job.isBusy(); }

    /// Notes why, if it cannot.
    void pin(int pane);
    void unpin(qsizetype pin);
    /// An empty title changes nothing.
    void rename(qsizetype pin, const QString& title);
    /// Those that are yet to be run are run in the background.
    void set(QList<Contender> pins);
    /// Puts its scene back, and its setup in the active pane, as one edit.
    void reopen(qsizetype pin);

signals:
    void changed();
    void noted(const QString& note);

private:
    void runNext();
    [[nodiscard]] QString titleFor(const QString& ofRun);

    Workbench& m_workbench;
    QList<Contender> m_pins;
    int m_pinsMade = 0;
    LatestJob m_job;
};

} // namespace polku
