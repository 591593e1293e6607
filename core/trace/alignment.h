#pragma once

#include "core/trace/stepping.h"

namespace polku {

/// One timeline for runs that are shown side by side. If the units of all of them walk, they make each tick's move in
/// the same step, and a run with less to plan waits for the others. Otherwise a step is the same step in each.
class Alignment {
public:
    Alignment() = default;
    /// Null traces are left out.
    explicit Alignment(std::vector<std::shared_ptr<const Trace>> traces);

    [[nodiscard]] Step lastStep() const { return m_lastStep; }

    /// Where one of the runs is at a place on the timeline. It may be past that run's end.
    [[nodiscard]] Position within(const Trace& trace, Position shared) const;
    /// The reverse.
    [[nodiscard]] Step sharedStepOf(const Trace& trace, Step own) const;

    /// Whether some run's units move in that step.
    [[nodiscard]] bool isMoveAt(Step shared) const;
    [[nodiscard]] Tick lastTick() const { return m_lastTick; }

    /// By the details and phases of one of the runs.
    [[nodiscard]] Position forwards(const Trace& guide, Position from, StepSize size) const;
    [[nodiscard]] Position backwards(const Trace& guide, Position from, StepSize size) const;

private:
    [[nodiscard]] Position sharedOf(const Trace& trace, Position own) const;

    std::vector<std::shared_ptr<const Trace>> m_traces;
    /// Empty unless the runs are aligned by tick.
    std::vector<Step> m_stepsOfTicks;
    Step m_lastStep = 0;
    Tick m_lastTick = 0;
};

} // namespace polku
