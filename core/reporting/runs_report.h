#pragma once

#include "core/experiment/measure.h"
#include "core/reporting/chart.h"
#include "core/reporting/table.h"
#include "core/trace/trace.h"

// Tables and charts of a few runs side by side. A point's tag is its contender's index.

namespace polku {

struct Contender {
    QString title;
    int colour = 0;
    Scene scene;
    /// While it is under way it only has its setup, and `state` says so.
    Run run;
    QString state{};
    /// May be null.
    std::shared_ptr<const Trace> trace{};

    /// One that is yet to be run.
    static Contender toRun(const QString& title, int colour, const Scene& scene, const Setup& setup);
    /// Runs it here and now, unless it has been. Timing repeats the run.
    void complete(bool isTimed, const std::stop_token& stop = {});
};

QList<Measure> measuresOf(const QList<Contender>& contenders);
Table tableOfRuns(const QList<Contender>& contenders);

/// One of the charts that runs can be shown in.
struct RunChart {
    /// A measure's id, `work-against-cost`, `plot`, or `by-step` with perhaps a number after it.
    QString id;
    QString title;
    std::function<Chart()> make;

    [[nodiscard]] bool isByStep() const { return id.startsWith("by-step"); }
};
QList<RunChart> chartsOfRuns(const QList<Contender>& contenders);

/// One of a run's own plots. A point's tag is its dot's index.
Chart chartOf(const Plot& plot, int colour);

} // namespace polku
