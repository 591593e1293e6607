#include "core/algorithms/algorithm.h"
#include "core/search/best_first.h"
#include "core/search/walking/headway.h"
#include "core/search/walking/walk.h"
#include "core/text.h"

namespace polku::crowd_astar {
namespace {

constexpr Parameter<bool> kReplans{"replan"};

constexpr Verb kPlanAll = Verb::FirstOwn;
constexpr Verb kPlan = kPlanAll + 1;
constexpr Verb kFindNoPath = kPlanAll + 2;
constexpr Verb kReplan = kPlanAll + 3;

/// A unit, counted from 1, or nobody.
enum class Claimant : std::uint32_t { Nobody };

/// Units that each have a path of their own, and claim a cell before they move into it.
template <class Observer>
class Queuers {
public:
    Queuers(Journey& journey, Observer& observer)
        : m_journey(journey),
          m_observer(observer),
          m_layout(journey.grid()),
          m_claims(m_layout.nodeCount()),
          m_replans(journey.task().parameters[kReplans]),
          m_gathers(journey.task().parameters[kAtGoal] == AtGoal::Gather) {
        for (const Unit& unit : journey.units()) {
            m_units.push_back({.cell = unit.start});
            journey.stepTo(m_units.size() - 1, unit.start);
            enter(m_units.size() - 1);
        }
    }

    void plan() {
        constexpr std::size_t kMostShown = 200;
        m_observer.note(kPlanAll, {}, {}, 0);
        for (std::size_t index = 0; index < m_units.size() && m_journey.goesOn(true); ++index) {
            Queuer& unit = m_units[index];
            if (m_journey.hasArrived(index)) {
                continue;
            }
            unit.headway = {};
            unit.way.clear();
            const bool isFound = findWay(index, false);
            m_journey.setCutOff(index, !isFound);
            if (index < kMostShown) {
                show(Rank::Detail, isFound ? kPlan : kFindNoPath, unit);
            }
        }
    }

    void move() {
        for (Queuer& unit : m_units) {
            unit.hasMoved = false;
        }
        for (int subStep = 0; subStep < kSubStepsPerTick; ++subStep) {
            for (std::size_t index = 0; index < m_units.size(); ++index) {
                if (!m_journey.hasArrived(index) && enter(index)) {
                    advance(index);
                }
            }
        }
        for (std::size_t index = 0; index < m_units.size(); ++index) {
            if (!m_journey.hasArrived(index)) {
                endTick(index);
            }
        }
        findDeadlocks();
    }

    /// A move under way goes on if it is still legal.
    void followEdits(const std::vector<Change>& /*changes*/) {
        for (Queuer& unit : m_units) {
            if (unit.target && !m_journey.task()
                                    .grid()
                                    .movesFrom(m_layout.nodeAt(unit.cell))
                                    .contains(directionOf(*unit.target - unit.cell))) {
                claimOf(*unit.target) = Claimant::Nobody;
                unit.target.reset();
                unit.walked = 0;
            }
            unit.walked = unit.target ? std::min(unit.walked, durationOf(unit)) : 0;
        }
        for (std::size_t index = 0; index < m_units.size(); ++index) {
            stepOutOfWall(index);
            if (!m_journey.hasArrived(index)) {
                m_journey.stepTo(index, m_units[index].cell);
                arriveIfThere(index);
            }
        }
    }

    [[nodiscard]] bool isUnderWay() const {
        return std::ranges::any_of(m_units, [this](const Queuer& unit) {
            return (unit.target || !unit.way.empty()) && m_journey.mayGetOn(unit.headway);
        });
    }

    [[nodiscard]] Poses poses() const {
        Poses poses;
        poses.reserve(m_units.size());
        for (std::size_t index = 0; index < m_units.size(); ++index) {
            const Queuer& unit = m_units[index];
            const Point way = unit.target ? centreOf(*unit.target - unit.cell) * (static_cast<double>(unit.walked) /
                                                                                  static_cast<double>(durationOf(unit)))
                                          : Point{};
            poses.emplace_back(centreOf(unit.cell) + way, roleOf(index), m_journey.unit(index).group);
        }
        return poses;
    }

    [[nodiscard]] Work work() const {
        Work work = m_work;
        work.own = m_journey.arrivalCounts();
        work.own.insert(work.own.begin(), m_searches);
        return work;
    }

    [[nodiscard]] bool hasDeadlock() const { return std::ranges::any_of(m_units, &Queuer::isDeadlocked); }

private:
    struct Queuer {
        Cell cell;
        /// The cell that it has claimed, and is moving into.
        std::optional<Cell> target{};
        /// The cells after that, the goal first.
        Path way{};
        /// Of the move under way: a straight move's cost for each sub-step.
        Cost walked = 0;
        Claimant waitsFor = Claimant::Nobody;
        Tick ticksWaited = 0;
        Cost waysFound = 0;
        Headway headway{};
        bool isOnMap = false;
        bool hasMoved = true;
        bool isDeadlocked = false;
    };

    static Claimant claimantOf(std::size_t index) { return static_cast<Claimant>(index + 1); }
    static std::size_t unitOf(Claimant claimant) { return static_cast<std::size_t>(claimant) - 1; }
    Claimant& claimOf(Cell cell) { return m_claims[indexOf(m_layout.nodeAt(cell))]; }

    [[nodiscard]] Cost durationOf(const Queuer& unit) const {
        const Cell target = unit.target.value_or(unit.cell);
        return kSubStepsPerTick * lengthOf(directionOf(target - unit.cell)) * costOf(m_journey.grid().at(target));
    }

    [[nodiscard]] Role roleOf(std::size_t index) const {
        const Queuer& unit = m_units[index];
        if (m_journey.hasArrived(index)) {
            const bool isThere = m_gathers ? unit.isOnMap : !m_journey.hasLongArrived(index);
            return isThere ? Role::Arrived : Role::None;
        }
        if (!unit.isOnMap || unit.hasMoved) {
            return unit.isOnMap ? Role::Walking : Role::None;
        }
        return unit.isDeadlocked ? Role::Deadlocked : Role::Waiting;
    }

    /// Keeps the old way if there is no new one.
    bool findWay(std::size_t index, bool avoidsClaims) {
        Queuer& unit = m_units[index];
        Scene scene = m_journey.task().scene;
        scene.units = {{.start = unit.target.value_or(unit.cell), .goal = m_journey.unit(index).goal}};
        if (faultOfEnds(scene)) {
            return false;
        }
        const Task task = m_journey.task().on(scene);
        const auto isClaimed = [&, goal = task.goal()](Node node) {
            return m_claims[indexOf(node)] != Claimant::Nobody && node != goal;
        };
        const Estimate h = estimateTo(scene.goal(), task);
        Silent silent;
        const Outcome found = withQuickestQueue(task, true, [&](const auto& queueOf) {
            return avoidsClaims
                       ? searchToGoal(task, queueOf(h(scene.start())), ByF{h}, silent, Avoiding(task.grid(), isClaimed))
                       : searchToGoal(task, queueOf(h(scene.start())), ByF{h}, silent);
        });
        ++m_searches;
        m_work.expanded += found.work.expanded;
        m_work.generated += found.work.generated;
        m_work.mostStored = std::max(m_work.mostStored, m_cellsOfWays + found.work.generated);
        m_latestExpanded = found.work.expanded;
        if (found.status == Status::Found) {
            unit.way.assign(found.path.rbegin(), found.path.rend() - 1);
            ++unit.waysFound;
            m_cellsOfWays += unit.waysFound == 1 ? std::ssize(unit.way) : 0;
        }
        return found.status == Status::Found;
    }

    void show(Rank rank, Verb verb, const Queuer& unit) {
        m_observer.draw(rank, verb, m_layout.nodeAt(unit.cell), m_latestExpanded * kStraight, [&] {
            Polyline line = centresOf(cornersOf(unit.way));
            line.push_back(centreOf(unit.way.empty() ? unit.cell : unit.target.value_or(unit.cell)));
            return line;
        });
    }

    /// Of units that share a start, each waits off the map until the cell is free. Returns whether it is under way.
    bool enter(std::size_t index) {
        Queuer& unit = m_units[index];
        if (!unit.isOnMap) {
            unit.waitsFor = claimOf(unit.cell);
            unit.isOnMap = unit.waitsFor == Claimant::Nobody;
            if (unit.isOnMap) {
                claimOf(unit.cell) = claimantOf(index);
            }
            arriveIfThere(index);
        }
        return unit.isOnMap && !m_journey.hasArrived(index);
    }

    /// Whoever has the next cell, or is on the diagonal that crosses the way to it.
    Claimant obstacleOf(const Queuer& unit) {
        const Cell next = unit.way.back();
        const Claimant beside = claimOf({next.x, unit.cell.y});
        const bool isCrossed =
            next.x != unit.cell.x && next.y != unit.cell.y && beside == claimOf({unit.cell.x, next.y});
        return claimOf(next) == Claimant::Nobody && isCrossed ? beside : claimOf(next);
    }

    void advance(std::size_t index) {
        Queuer& unit = m_units[index];
        if (!unit.target) {
            unit.waitsFor = unit.way.empty() ? Claimant::Nobody : obstacleOf(unit);
            if (unit.way.empty() || unit.waitsFor != Claimant::Nobody) {
                unit.walked = 0;
                arriveIfThere(index);
                return;
            }
            unit.target = unit.way.back();
            unit.way.pop_back();
            claimOf(*unit.target) = claimantOf(index);
        }
        unit.hasMoved = true;
        unit.walked += kStraight;
        if (const Cost duration = durationOf(unit); unit.walked >= duration) {
            unit.walked = std::min(unit.walked - duration, kStraight);
            claimOf(unit.cell) = Claimant::Nobody;
            unit.cell = unit.target.value_or(unit.cell);
            unit.target.reset();
            m_journey.stepTo(index, unit.cell);
            arriveIfThere(index);
        }
    }

    void arriveIfThere(std::size_t index) {
        Queuer& unit = m_units[index];
        const Cell goal = m_journey.unit(index).goal;
        const bool meetsStopped = m_gathers && !unit.target && unit.waitsFor != Claimant::Nobody &&
                                  m_journey.hasArrived(unitOf(unit.waitsFor)) &&
                                  m_journey.unit(unitOf(unit.waitsFor)).goal == goal;
        if (meetsStopped || (unit.isOnMap && !unit.target && unit.cell == goal && m_journey.grid().isFree(goal))) {
            m_journey.arrive(index);
            unit.way.clear();
            unit.waitsFor = Claimant::Nobody;
            if (!m_gathers) {
                claimOf(unit.cell) = Claimant::Nobody;
                unit.isOnMap = false;
            }
        }
    }

    void endTick(std::size_t index) {
        Queuer& unit = m_units[index];
        unit.ticksWaited = unit.hasMoved ? 0 : unit.ticksWaited + 1;
        if (!unit.hasMoved) {
            m_journey.noteWaiting();
        }
        const bool isDue = m_replans && unit.isOnMap && !unit.way.empty() && unit.ticksWaited > 0 &&
                           unit.ticksWaited % kTicksPerSecond == 0;
        if (isDue && m_journey.goesOn(true) && findWay(index, true)) {
            show(Rank::Change, kReplan, unit);
        }
        const Cost movesLeft = (2 * std::ssize(unit.way)) + int{unit.target.has_value()};
        unit.headway.note({.stage = unit.waysFound, .value = movesLeft},
                          m_journey.groundCostAt(unit.target.value_or(unit.cell)));
    }

    /// Each unit waits for at most one other, so following them from any either ends or comes round.
    void findDeadlocks() {
        std::vector<std::size_t> visitedFrom(m_units.size(), SIZE_MAX);
        const auto nextOf = [this](std::size_t index) {
            const Queuer& unit = m_units[index];
            return unit.hasMoved || unit.waitsFor == Claimant::Nobody ? SIZE_MAX : unitOf(unit.waitsFor);
        };
        for (Queuer& unit : m_units) {
            unit.isDeadlocked = false;
        }
        for (std::size_t first = 0; first < m_units.size(); ++first) {
            std::size_t index = first;
            for (; index != SIZE_MAX && visitedFrom[index] == SIZE_MAX; index = nextOf(index)) {
                visitedFrom[index] = first;
            }
            for (; index != SIZE_MAX && visitedFrom[index] == first && !m_units[index].isDeadlocked;
                 index = nextOf(index)) {
                m_units[index].isDeadlocked = true;
            }
        }
    }

    void stepOutOfWall(std::size_t index) {
        Queuer& unit = m_units[index];
        if (m_journey.grid().isFree(unit.cell) || (!unit.isOnMap && m_journey.hasArrived(index))) {
            return;
        }
        const auto isUnclaimed = [&](Cell cell) { return !unit.isOnMap || claimOf(cell) == Claimant::Nobody; };
        const Cell aside = m_journey.asideFrom(unit.cell, m_journey.grid(), isUnclaimed);
        if (unit.isOnMap && aside != unit.cell) {
            claimOf(aside) = std::exchange(claimOf(unit.cell), Claimant::Nobody);
        }
        unit.cell = aside;
    }

    Journey& m_journey;
    Observer& m_observer;
    NodeLayout m_layout;
    ZeroedArray<Claimant> m_claims;
    bool m_replans;
    bool m_gathers;
    std::vector<Queuer> m_units;
    Work m_work;
    /// Of each unit's first way, which later ones replace.
    std::int64_t m_cellsOfWays = 0;
    std::int64_t m_searches = 0;
    std::int64_t m_latestExpanded = 0;
};

Outcome search(const Task& task, auto& observer) {
    Journey journey(task);
    Queuers units(journey, observer);
    walk(journey, units, observer);
    return journey.outcome(units.work(), units.hasDeadlock() ? Tr::tr("deadlocked") : Tr::tr("blocked"));
}

Script script(const Task& task) {
    Script script;
    script.sheets.emplace_back();
    const int plan = script.addLine(0, Tr::tr("run A* for each unit, alone"));
    const int tick = script.addLine(0, Tr::tr("eight times a tick, each unit"));
    script.addLine(1, Tr::tr("claims its next cell, or waits"));
    script.addLine(1, Tr::tr("moves, and frees the last cell"));
    if (task.parameters[kReplans]) {
        script.addLine(1, Tr::tr("after 1 s, plans round claims"));
        script.verbs[kReplan] = {Effect::Flash, 0, Role::Plan};
    }
    const int edit = script.addLine(0, Tr::tr("on edits, all plan again"));

    script.verbs[kPlanAll] = {
        .line = plan,
        .sentence =
            Tr::tr("Each unit searches for the cheapest path from where it is, as if the others were not there."),
        .phase = Tr::tr("Plan")};
    script.verbs[kPlan] = {Effect::Flash, 0, Role::Plan, plan,
                           Tr::tr("The unit at {cell} finds its path. Cells expanded: {value}.")};
    script.verbs[kFindNoPath] = {Effect::Flash, 0, Role::Plan, plan,
                                 Tr::tr("The unit at {cell} has no path, so it stays where it is.")};
    tellWalk(script, task.scene.units.size() > 1,
             {.moveLine = tick,
              .move = Tr::tr("A unit waits while another has its next cell. On the move: {walking}; waiting: "
                             "{waiting}; in a deadlock: {deadlocked}; arrived: {value}."),
              .editLine = edit,
              .unitRoles = {Role::Walking, Role::Waiting, Role::Deadlocked},
              .trail = 0});
    return script;
}

std::vector<CounterSpec> counters() {
    std::vector<CounterSpec> all = Journey::arrivalCounters();
    all.insert(all.begin(), searchesCounter());
    return all;
}

} // namespace

Algorithm describe() {
    return {.id = "crowd-astar",
            .name = Tr::tr("A* crowd"),
            .family = Family::Crowds,
            .summary = Tr::tr(
                "Each unit plans alone with A*, and stops and waits whenever another has its next cell. Planning "
                "grows with their number, and units that meet head on deadlock."),
            .origin = "Emerson 2013; Kumala & Istiono 2022",
            .interpretation = Tr::tr("The claims, the waiting and the replanning are designed here."),
            .uses = {Use::ManyUnits},
            .guarantees = {},
            .motion = Motion::KeepsAllUnitsApart,
            .parameters = {{.key = kReplans.key,
                            .label = Tr::tr("Replan"),
                            .help = Tr::tr(
                                "After each second of waiting, a unit searches again with the claimed cells as walls."),
                            .kind = ParameterSpec::Kind::Switch},
                           atGoalSpec()},
            .ownCounters = counters(),
            .search = Procedure([](const Task& task, auto& observer) { return search(task, observer); }),
            .script = script};
}

} // namespace polku::crowd_astar
