#pragma once

#include "core/reporting/runs_report.h"
#include "widgets/models/jobs.h"
#include "widgets/render/picture.h"

namespace polku {

class Workbench;

/// Sets a workbench's runs against each other.
class Comparison : public QObject {
    Q_OBJECT

public:
    explicit Comparison(Workbench& workbench);

    /// The panes' runs, and then the pinned ones.
    [[nodiscard]] QList<Contender> contenders() const;

    /// The first pane, and the active one or else the second. Nothing with one pane.
    [[nodiscard]] std::optional<std::array<int, 2>> rivals() const;
    [[nodiscard]] bool showsDifference() const { return m_showsDifference; }
    void setShowsDifference(bool showsDifference);
    /// For the panes of the rivals, once it has been worked out.
    [[nodiscard]] std::optional<DifferenceView> differenceIn(int pane) const;
    /// Once that has been worked out.
    void goToFirstDifference();

    [[nodiscard]] bool isBusy() const { return m_job.isBusy(); }

signals:
    void noted(const QString& note);

private:
    /// Of the rivals' present traces.
    [[nodiscard]] const Difference* currentDifference() const;
    void followRuns();

    Workbench& m_workbench;
    bool m_showsDifference = false;
    bool m_seeksDifference = false;
    std::shared_ptr<const Difference> m_difference;
    LatestJob m_job;
};

} // namespace polku
