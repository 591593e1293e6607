#pragma once

#include "core/formats/project.h"
#include "core/reporting/runs_report.h"
#include "widgets/models/jobs.h"
#include "widgets/render/picture.h"

namespace polku {

class Workbench;

/// Sets a workbench's runs against each other, and against those that have been pinned.
class Comparison : public QObject {
    Q_OBJECT

public:
    explicit Comparison(Workbench& workbench);

    /// The panes' runs, and then the pinned ones.
    [[nodiscard]] QList<Contender> contenders() const;

    [[nodiscard]] const QList<Contender>& pins() const { return m_pins; }
    /// Notes why, if it cannot.
    void pin(int pane);
    void unpin(qsizetype pin);
    /// Those that are yet to be run are run in the background.
    void setPins(QList<Contender> pins);
    /// What a file keeps of them.
    [[nodiscard]] QList<Stop> pinsToSave() const;
    /// Puts its scene back, and its setup in the active pane, as one edit.
    void reopen(qsizetype pin);

    /// The first pane, and the active one or else the second. Nothing with one pane.
    [[nodiscard]] std::optional<std::array<int, 2>> rivals() const;
    [[nodiscard]] bool showsDifference() const { return m_showsDifference; }
    void setShowsDifference(bool showsDifference);
    /// For the panes of the rivals, once it has been worked out.
    [[nodiscard]] std::optional<DifferenceView> differenceIn(int pane) const;
    /// Once that has been worked out.
    void goToFirstDifference();

    [[nodiscard]] bool isBusy() const { return m_job.isBusy() || m_pinJob.isBusy(); }

signals:
    /// The pins, or whether the difference is shown.
    void changed();
    void noted(const QString& note);

private:
    /// Of the rivals' present traces.
    [[nodiscard]] const Difference* currentDifference() const;
    void followRuns();
    void runNextPin();
    [[nodiscard]] QString titleForPin(const QString& ofRun);

    Workbench& m_workbench;
    QList<Contender> m_pins;
    int m_pinsMade = 0;
    bool m_showsDifference = false;
    bool m_seeksDifference = false;
    std::shared_ptr<const Difference> m_difference;
    LatestJob m_job;
    LatestJob m_pinJob;
};

} // namespace polku
