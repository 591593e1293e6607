#pragma once

#include "core/search/agents/walker.h"
#include "core/search/counter.h"
#include "core/trace/treading.h"

#include <QHash>

namespace polku {

/// Those of every walker, followed by an algorithm's own. `replans` makes the repairs one of the main figures.
std::vector<CounterSpec> walkerCounters(bool replans, const std::vector<CounterSpec>& own = {});

/// The accounts of a unit's walk, by which walkers are compared.
class Tally {
public:
    void beginTrial(Node start);
    /// Returns whether the trial raised no estimate and met no change.
    bool endTrial(const Effort& effort, std::int64_t step);
    [[nodiscard]] int trialCount() const { return static_cast<int>(m_trials.size()); }

    /// `expanded` is the work of this one decision.
    void noteThought(const Effort& effort, std::int64_t expanded);
    void noteRepair(const Repair& repair, std::int64_t step);
    void noteMove(Node entered, Direction direction, int groundCost);

    /// What its moves have cost, plus 1 for each of so many ticks in which it made none.
    [[nodiscard]] Cost costUpTo(Tick ticks) const { return m_cost.exact() + ((ticks - m_moves) * kStraight); }
    [[nodiscard]] Treading treadingAt(Node node) const { return m_trail.value(indexOf(node)); }

    /// Takes in the figures of another unit.
    void add(const Tally& other);
    /// In the order of `walkerCounters`.
    [[nodiscard]] std::vector<std::int64_t> counts() const;
    /// Adds the memory, the repairs, and a plot of them or of the trials.
    void report(Outcome& outcome) const;
    [[nodiscard]] std::int64_t mostStored() const { return m_mostStored; }

private:
    QHash<std::size_t, Treading> m_trail;
    PathCost m_cost;
    std::int64_t m_revisits = 0;
    std::int64_t m_workBeforeMoving = 0;
    std::int64_t m_mostWork = 0;
    std::int64_t m_mostStored = 0;
    /// Lessons and repairs, when the last trial ended.
    std::pair<std::int64_t, std::size_t> m_changes;
    std::int64_t m_moves = 0;
    std::vector<Repair> m_repairs;
    std::vector<Plot::Dot> m_dotsOfRepairs;
    std::vector<Plot::Dot> m_trials;
};

} // namespace polku
