#include "core/algorithms/algorithm.h"
#include "core/search/hierarchy/corridors.h"
#include "core/search/hierarchy/timed_search.h"
#include "core/search/walking/fleet.h"
#include "core/search/walking/walk.h"
#include "core/text.h"

#include <set>

namespace polku::ma_hehastar {
namespace {

constexpr Parameter<std::int64_t> kBudget{"budget"};

constexpr Verb kRate = Verb::FirstOwn;
/// One for each level.
constexpr Verb kShowRisk = kRate + 1;
constexpr Verb kOrder = kRate + 4;
constexpr Verb kOutline = kRate + 5;
constexpr Verb kExpand = kRate + 6;
constexpr Verb kPlan = kRate + 7;
constexpr Verb kPlanWatched = kRate + 8;
constexpr Verb kFail = kRate + 9;
constexpr Verb kForgetSearch = kRate + 10;
constexpr Verb kDropPlan = kRate + 11;

/// Units that plan one after another, around each other's reservations, and then follow their plans.
template <class Observer>
class Convoy {
public:
    Convoy(Journey& journey, Observer& observer)
        : m_journey(journey), m_task(journey.task()), m_layout(journey.grid()), m_observer(observer) {
        m_sharesGoal = whichShareGoals(journey.units());
        for (const Unit& unit : journey.units()) {
            m_units.push_back({.index = m_units.size(), .cell = unit.start});
            stand(m_units.back(), unit.start);
        }
    }

    void plan() {
        m_risks = collisionRisksFor(m_task);
        if (m_risks == nullptr) {
            return;
        }
        showRisks();
        m_sharesGoal = whichShareGoals(m_journey.units());
        std::vector<Planner*> order;
        for (Planner& unit : m_units) {
            if (!unit.hasLeft) {
                unit.corridor = Corridor::between(unit.cell, goalOf(unit), m_task, *m_risks, m_work);
                unit.failures = unit.corridor ? 0 : kGivenUp;
                order.push_back(&unit);
            }
        }
        std::ranges::stable_sort(order, std::greater(),
                                 [](const Planner* unit) { return unit->corridor ? unit->corridor->cost() : 0; });

        // Those that fail go first in the next pass. At their second failure they stay where they are.
        Silent silent;
        std::int64_t passes = 1;
        for (; !planInTurn(order, m_work, silent) && !m_task.stop.stop_requested(); ++passes) {
            std::ranges::stable_partition(order, [](const Planner* unit) { return unit->way.empty(); });
        }
        m_restarts += passes - 1;
        if constexpr (Observer::kIsWatching) {
            Work again;
            m_observer.phase();
            m_observer.note(kOrder, {}, {}, (passes - 1) * kStraight);
            m_observer.change(kDropPlan, {}, {}, 0);
            planInTurn(order, again, m_observer);
        }
        for (Planner* unit : order) {
            std::ranges::reverse(unit->way);
            stand(*unit, unit->cell);
            if (!m_journey.hasArrived(unit->index)) {
                m_journey.setCutOff(unit->index, !unit->corridor);
            }
        }
    }

    void move() {
        for (Planner& unit : m_units) {
            unit.isWaiting = unit.way.size() < 2 || unit.way[unit.way.size() - 2] == unit.cell;
            if (unit.way.size() > 1) {
                unit.way.pop_back();
                const Cell next = unit.way.back();
                unit.cost += unit.isWaiting
                                 ? 0
                                 : m_task.grid().costOfMove(m_layout.nodeAt(unit.cell), directionOf(next - unit.cell)) -
                                       kStraight;
                stand(unit, next);
            }
        }
    }

    void followEdits(const std::vector<Change>& /*changes*/) {
        std::set<Node> taken;
        for (const Planner& unit : m_units) {
            taken.insert(roleOf(unit) == Role::None ? Node{} : m_layout.nodeAt(unit.cell));
        }
        for (Planner& unit : m_units) {
            if (!unit.hasLeft) {
                const Cell aside = m_journey.asideFrom(
                    unit.cell, m_journey.grid(), [&](Cell cell) { return !taken.contains(m_layout.nodeAt(cell)); });
                taken.insert(m_layout.nodeAt(aside));
                unit.way.clear();
                stand(unit, aside);
            }
        }
    }

    [[nodiscard]] bool isUnderWay() const {
        return std::ranges::any_of(m_units, [](const Planner& unit) { return unit.way.size() > 1; });
    }

    [[nodiscard]] Poses poses() const {
        Poses poses;
        poses.reserve(m_units.size());
        for (const Planner& unit : m_units) {
            poses.emplace_back(centreOf(unit.cell), roleOf(unit), m_journey.unit(unit.index).group);
        }
        return poses;
    }

    /// `task` is the run's own.
    Outcome outcome(const Task& task) {
        const Stopwatch watch;
        std::vector<Cost> costs;
        costs.reserve(m_units.size());
        for (const Planner& unit : m_units) {
            costs.push_back(unit.cost + (m_journey.arrivals()[unit.index].tick * kStraight));
        }
        m_work.own = fleetCounts(task, m_journey, costs);
        m_work.own.push_back(m_restarts);
        Outcome outcome = m_journey.outcome(m_work, m_hasSpentBudget ? Tr::tr("no plan within the budget")
                                                                     : Tr::tr("no plan for the rest"));
        outcome.uncounted = watch.elapsed();
        return outcome;
    }

private:
    static constexpr int kGivenUp = 2;

    struct Planner {
        std::size_t index = 0;
        Cell cell;
        std::optional<Corridor> corridor{};
        /// A cell for each tick. While it is followed, the present one is last.
        Path way{};
        int failures = 0;
        /// What its moves have cost beyond 1 each.
        Cost cost = 0;
        bool isWaiting = false;
        /// It has arrived at a goal that others need too.
        bool hasLeft = false;
    };

    [[nodiscard]] Cell goalOf(const Planner& unit) const { return m_journey.unit(unit.index).goal; }

    [[nodiscard]] Role roleOf(const Planner& unit) const {
        if (m_journey.hasArrived(unit.index)) {
            return unit.hasLeft && m_journey.hasLongArrived(unit.index) ? Role::None : Role::Arrived;
        }
        if (unit.failures == kGivenUp) {
            return Role::Deadlocked;
        }
        return unit.isWaiting ? Role::Waiting : Role::Walking;
    }

    /// One that is on its goal may yet have to make way.
    void stand(Planner& unit, Cell cell) {
        const bool isThere = cell == goalOf(unit) && m_journey.grid().isFree(cell) && unit.way.size() <= 1;
        if (!isThere && m_journey.hasArrived(unit.index)) {
            m_journey.depart(unit.index);
        }
        unit.cell = cell;
        m_journey.stepTo(unit.index, cell);
        if (isThere && !m_journey.hasArrived(unit.index)) {
            m_journey.arrive(unit.index);
        }
        unit.hasLeft = isThere && m_sharesGoal[unit.index];
    }

    /// Returns whether all that have not given up found a way.
    bool planInTurn(const std::vector<Planner*>& order, Work& work, auto& observer) {
        Reservations reservations(m_layout);
        for (Planner* unit : order) {
            if (unit->failures == kGivenUp) {
                unit->way = {unit->cell};
                reservations.reserve(unit->way, true);
                observer.note(kFail, m_layout.nodeAt(unit->cell), {}, 0);
            }
        }
        bool isWhole = true;
        Cost rank = 0;
        for (Planner* unit : order) {
            if (unit->failures == kGivenUp || m_task.stop.stop_requested()) {
                continue;
            }
            unit->way = wayOf(*unit, reservations, work, observer);
            if (unit->way.empty()) {
                ++unit->failures;
                isWhole = false;
            } else {
                reservations.reserve(unit->way, !m_sharesGoal[unit->index]);
                showWay(*unit, ++rank, observer);
            }
        }
        return isWhole;
    }

    /// Within its corridor, or failing that anywhere.
    template <class Shown>
    Path wayOf(const Planner& unit, const Reservations& reservations, Work& work, Shown& observer) {
        TimedQuery query{unit.cell, goalOf(unit), !m_sharesGoal[unit.index],
                         [&](Cell cell) { return unit.corridor ? unit.corridor->estimateAt(cell) : kInfinite; },
                         m_task.parameters[kBudget]};
        if (Shown::kIsWatching && unit.index == m_watched) {
            query.onExpanded = [&](Cell cell, Tick tick) {
                observer.note(kExpand, m_layout.nodeAt(cell), m_layout.nodeAt(cell), tick * kStraight);
            };
        }
        if (Path way = searchInTime(query, reservations, m_task, work); !way.empty()) {
            return way;
        }
        query.estimate = estimateTo(query.to, m_task);
        const std::int64_t before = work.expanded;
        Path way = searchInTime(query, reservations, m_task, work);
        m_hasSpentBudget = m_hasSpentBudget || (way.empty() && work.expanded - before == query.mostExpansions);
        return way;
    }

    template <class Shown>
    void showWay(const Planner& unit, Cost rank, Shown& observer) {
        if (Shown::kIsWatching && unit.corridor) {
            observer.draw(Rank::Step, unit.index == m_watched ? kPlanWatched : kPlan, m_layout.nodeAt(unit.cell),
                          rank * kStraight, [&] {
                              Path moves = unit.way;
                              moves.erase(std::ranges::unique(moves).begin(), moves.end());
                              return centresOf(cornersOf(moves));
                          });
            for (const Box& box : unit.corridor->boxes()) {
                observer.change(kOutline, m_layout.nodeAt(box.first), m_layout.nodeAt(box.last), 0);
            }
            observer.change(kForgetSearch, {}, {}, 0);
        }
    }

    void showRisks() {
        const Sectors& clusters = clustersFor(m_task).sectors();
        m_observer.note(kRate, {}, {}, 0);
        for (std::size_t index = 0; Observer::kIsWatching && index < clusters.count(); ++index) {
            const Box box = clusters.boxOf(static_cast<SectorId>(index));
            m_observer.change(kShowRisk + m_risks->levels[index], m_layout.nodeAt(box.first), m_layout.nodeAt(box.last),
                              0);
        }
    }

    Journey& m_journey;
    const Task& m_task;
    NodeLayout m_layout;
    Observer& m_observer;
    std::size_t m_watched = watchedUnitOf(m_task);
    const CollisionRisks* m_risks = nullptr;
    std::vector<Planner> m_units;
    std::vector<bool> m_sharesGoal;
    Work m_work;
    std::int64_t m_restarts = 0;
    bool m_hasSpentBudget = false;
};

Outcome search(const Task& task, auto& observer) {
    Journey journey(task);
    Convoy units(journey, observer);
    walk(journey, units, observer);
    return units.outcome(task);
}

Script script(const Task& task) {
    enum : std::uint8_t { Plans, Risks, Search };
    Script script;
    script.sheets = {
        {},
        {.liesBeneath = true, .outlinesAreas = true},
        {.columns = {{"when", Tr::tr("Tick"), Tr::tr("The tick at which the search last tried being there"),
                      Column::Kind::Count}}}};
    script.watchedUnit = watchedUnitOf(task);
    script.labels = {{Role::Sparse, Tr::tr("Low risk")},    {Role::Corridor, Tr::tr("Some risk")},
                     {Role::Dense, Tr::tr("High risk")},    {Role::Footprint, Tr::tr("Corridor")},
                     {Role::Deadlocked, Tr::tr("No plan")}, {Role::Route, Tr::tr("Planned route")}};
    const int rate = script.addLine(0, Tr::tr("run HEHA*, and rate the clusters"));
    const int order = script.addLine(0, Tr::tr("each unit, the farthest first"));
    const int expand = script.addLine(1, Tr::tr("search its corridor, in time"));
    const int reserve = script.addLine(1, Tr::tr("reserve its way and its goal"));
    const int fail = script.addLine(1, Tr::tr("failing twice, it stays put"));
    const int move = script.addLine(0, Tr::tr("all follow their plans"));
    const int edit = script.addLine(1, Tr::tr("on edits, all plan again"));
    const QString plan =
        Tr::tr("The unit at {cell} is number {value} in the right of way. It reserves a cell for each tick, "
               "clear of all before it.");
    script.verbs = {
        {kRate,
         {Effect::Say, Plans, Role::None, rate,
          Tr::tr("Random routes show where units are likely to meet: in busy clusters with few ways in. Routes pay "
                 "more there."),
          Tr::tr("Risk")}},
        {kShowRisk, {Effect::Area, Risks, Role::Sparse}},
        {kShowRisk + 1, {Effect::Area, Risks, Role::Corridor}},
        {kShowRisk + 2, {Effect::Area, Risks, Role::Dense}},
        {kOrder,
         {Effect::Say, Plans, Role::None, order,
          Tr::tr("The unit with the longest route has the right of way, unless others have failed and been moved "
                 "to the front. Restarts for that: {value}."),
          Tr::tr("Plan")}},
        {kOutline, {Effect::Outline, Plans, Role::Footprint}},
        {kExpand,
         {Effect::Mark, Search, Role::Searched, expand,
          Tr::tr("The ringed unit could be at {cell} in {value} ticks. Try each move from there, and waiting, unless "
                 "it is reserved.")}},
        {kPlan, {Effect::Flash, Plans, Role::Funnel, reserve, plan}},
        {kPlanWatched, {Effect::Draw, Plans, Role::Route, reserve, plan}},
        {kFail,
         {Effect::Say, Plans, Role::None, fail,
          Tr::tr("The unit at {cell} has found no way, so it stays there, and the others plan round it.")}},
        {kForgetSearch, {Effect::Clear, Search}},
        {kDropPlan, {Effect::Clear, Plans}}};
    script.labels[Role::Funnel] = Tr::tr("Another's route");
    tellWalk(script, task.scene.units.size() > 1,
             {.moveLine = move,
              .move = Tr::tr(
                  "Each unit does as it has reserved. On the move: {walking}; waiting: {waiting}; arrived: {value}."),
              .editLine = edit,
              .unitRoles = {Role::Walking, Role::Waiting, Role::Deadlocked}});
    return script;
}

std::vector<CounterSpec> counters() {
    std::vector<CounterSpec> all = fleetCounters();
    all.push_back({"restarts", Tr::tr("Restarts"), Tr::tr("How often all the planning began again in another order"),
                   CounterSpec::Kind::Count, true});
    return all;
}

} // namespace

Algorithm describe() {
    return {.id = "ma-hehastar",
            .name = Tr::tr("MA-HEHA*"),
            .family = Family::Crowds,
            .summary = Tr::tr("Units plan one after another through HEHA*'s clusters, the farthest first, and reserve "
                              "where they will be at each tick. They shun the clusters where meetings are likely."),
            .origin = "Yiu & Mahapatra 2020",
            .interpretation =
                Tr::tr("The measure of risk and the reservations are designed here, and there is no pushing."),
            .uses = {Use::ManyUnits, Use::ChangingTerrain},
            .guarantees = {.complete = false},
            .motion = Motion::KeepsAllUnitsApart,
            .moves = {Moves::Four, Moves::Eight},
            .faultOf = faultOfSharedStarts,
            .parameters = {clusterSideSpec(),
                           generationsSpec(),
                           {.key = kBudget.key,
                            .label = Tr::tr("Budget"),
                            .help = Tr::tr("The expansions after which one unit's search fails."),
                            .kind = ParameterSpec::Kind::Integer,
                            .initial = 50'000,
                            .minimum = 1,
                            .maximum = 10'000'000},
                           watchedUnitSpec()},
            .ownCounters = counters(),
            .prepare = collisionRisksFor,
            .search = Procedure([](const Task& task, auto& observer) { return search(task, observer); }),
            .script = script};
}

} // namespace polku::ma_hehastar
