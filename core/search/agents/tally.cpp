#include "core/search/agents/tally.h"

#include "core/text.h"

namespace polku {

void Tally::beginTrial(Node start) {
    m_trail.clear();
    m_trail[indexOf(start)].visit();
    m_cost = {};
    m_revisits = 0;
}

bool Tally::endTrial(const Effort& effort, std::int64_t step) {
    m_trials.push_back({.x = trialCount() + 1.0, .y = m_cost.value(), .step = step});
    const std::pair changes(effort.lessons, m_repairs.size());
    return std::exchange(m_changes, changes) == changes;
}

void Tally::noteThought(const Effort& effort, std::int64_t expanded) {
    m_workBeforeMoving += m_moves > 0 ? 0 : expanded;
    m_mostWork = std::max(m_mostWork, expanded);
    m_mostStored = std::max(m_mostStored, effort.stored);
}

void Tally::noteRepair(const Repair& repair, std::int64_t step) {
    m_repairs.push_back(repair);
    m_dotsOfRepairs.push_back({.x = 1.0 * repair.tick, .y = static_cast<double>(repair.expanded), .step = step});
}

void Tally::noteMove(Node entered, Direction direction, int groundCost) {
    Treading& treading = m_trail[indexOf(entered)];
    m_revisits += int{treading.visits() > 0};
    treading.visit();
    treading.enterBy(direction);
    (isDiagonal(direction) ? m_cost.diagonal : m_cost.straight) += groundCost;
    ++m_moves;
}

void Tally::add(const Tally& other) {
    m_workBeforeMoving = std::max(m_workBeforeMoving, other.m_workBeforeMoving);
    m_mostWork = std::max(m_mostWork, other.m_mostWork);
    m_revisits += other.m_revisits;
    m_mostStored += other.m_mostStored;
    m_repairs.insert(m_repairs.end(), other.m_repairs.begin(), other.m_repairs.end());
}

std::vector<std::int64_t> Tally::counts() const {
    std::int64_t repairing = 0;
    for (const Repair& repair : m_repairs) {
        repairing += repair.expanded;
    }
    const std::int64_t repairs = std::ssize(m_repairs);
    return {m_workBeforeMoving, m_mostWork, m_revisits, repairs,
            repairs > 0 ? (repairing + (repairs / 2)) / repairs : CounterSpec::kNone};
}

std::vector<CounterSpec> walkerCounters(bool replans, const std::vector<CounterSpec>& own) {
    constexpr auto kCount = CounterSpec::Kind::Count;
    std::vector<CounterSpec> all{
        {"first_move_work", Tr::tr("First"), Tr::tr("Cells expanded before the first move")},
        {"most_move_work", Tr::tr("Peak"), Tr::tr("The most cells expanded for any one move")},
        {"revisits", Tr::tr("Revisits"), Tr::tr("Moves into a cell where the unit had been before, in its last trial"),
         kCount, replans},
        {"repairs", Tr::tr("Repairs"), Tr::tr("How often the unit met a change of its map or its goal"), kCount, true},
        {"mean_repair_work", Tr::tr("Repair"), Tr::tr("Cells expanded on meeting a change, on average"), kCount,
         !replans}};
    all.insert(all.end(), own.begin(), own.end());
    return all;
}

void Tally::report(Outcome& outcome) const {
    outcome.repairs = m_repairs;
    if (!m_trials.empty()) {
        outcome.remark = Tr::tr("trial %1, from %2").arg(countText(trialCount()), decimalText(m_trials.front().y, 0));
        outcome.plots.push_back({.id = "cost_by_trial",
                                 .title = Tr::tr("Cost by trial"),
                                 .xTitle = Tr::tr("Trial"),
                                 .yTitle = Tr::tr("Cost"),
                                 .dots = m_trials});
    } else if (m_repairs.size() > 1) {
        outcome.plots.push_back({.id = "work_by_repair",
                                 .title = Tr::tr("Work on meeting each change"),
                                 .xTitle = Tr::tr("Tick"),
                                 .yTitle = Tr::tr("Expanded"),
                                 .form = Plot::Form::Dots,
                                 .dots = m_dotsOfRepairs});
    }
}

} // namespace polku
