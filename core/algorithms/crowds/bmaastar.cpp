#include "core/algorithms/algorithm.h"
#include "core/search/agents/itinerary.h"
#include "core/search/agents/lookahead.h"
#include "core/search/agents/streets.h"
#include "core/search/agents/walk_thinking.h"
#include "core/search/preparation.h"
#include "core/search/walking/fleet.h"
#include "core/text.h"

namespace polku::bmaastar {
namespace {

constexpr Parameter<int> kMostMoves{"moves"};
constexpr Parameter<double> kVision{"vision"};
constexpr Parameter<bool> kPushes{"push"};
constexpr Parameter<bool> kFlows{"flow"};
constexpr Parameter<Tick> kMostTicks{"limit"};

constexpr Verb kLook = LearningVerbs::kEnd;
constexpr Verb kShowStreets = kLook + 1;
constexpr Verb kShowStreet = kLook + 2;
constexpr Verb kFindNoWay = kLook + 3;

/// Null without one-way streets.
const Streets* streetsFor(const Task& task) {
    if (!task.parameters[kFlows]) {
        return nullptr;
    }
    return task.workspace.kept<Prepared<Streets>>().of(
        task.scene, {}, [&] { return std::make_shared<const Streets>(layStreets(task.grid())); });
}

/// A cell has room for one arrow, so they take turns to show their row's way and their column's.
void showStreets(const Task& task, const Streets& streets, auto& observer) {
    const NodeLayout& layout = task.grid().layout();
    observer.note(kShowStreets, {}, {}, 0);
    task.scene.grid.box().forEachCell([&](Cell cell) {
        const Node node = layout.nodeAt(cell);
        constexpr std::array kWays{Direction::East, Direction::North, Direction::South, Direction::West};
        const Direction way = kWays.at(static_cast<std::size_t>((cell.x % 2) + (2 * (cell.y % 2))));
        const Node next = layout.neighbour(node, way);
        if (streets[indexOf(node)].contains(way) && !streets[indexOf(next)].contains(opposite(way))) {
            observer.change(kShowStreet, node, next, 0);
        }
    });
}

template <class Observer>
class Agent : public Thinking {
public:
    Agent(Walker& walker, Observer& observer, const Traffic& traffic)
        : m_walker(walker), m_observer(observer), m_traffic(traffic), m_h(walker) {}

    Decision decide(const News& news) override {
        if (!m_way.isEmpty() && !m_way.beginsAt(m_walker.node())) {
            m_way.takeNext();
        }
        m_h.heed(news, m_observer);
        m_way.heed(news, m_walker.grid());
        if (!news.isEmpty()) {
            followStreets(news);
        }
        if (m_way.isEmpty() || ++m_age >= m_mostMoves) {
            plan();
        }
        return m_way.isEmpty() ? Decision{.kind = Decision::Kind::Wait} : Decision{.direction = m_way.next()};
    }

    [[nodiscard]] bool meansToPass(Node node) const override { return m_way.passes(node); }

private:
    void followStreets(const News& news) {
        m_streets = streetsFor(m_walker.task);
        if (m_streets == nullptr || (news.cells.isEmpty() && std::exchange(m_knowsStreets, true))) {
            return;
        }
        // Even a new wall can make a street two-way.
        m_h.startOver(m_walker.goal(), m_observer);
        m_way = {};
        if constexpr (Observer::kIsWatching) {
            showStreets(m_walker.task, *m_streets, m_observer);
        }
    }

    void plan() {
        const std::optional<Path> path =
            adaptAndPlan(m_walker, m_h, m_lookahead, m_observer, [this](auto& frontier, Node node) {
                frontier.expand(node, kOpensAll, movesFrom(node));
                m_observer.draw(Rank::Change, kLook, {}, 0,
                                [this] { return ringAround(centreOf(m_walker.cell), m_vision, 32); });
            });
        if (!path) {
            m_observer.note(kFindNoWay, m_walker.node(), m_walker.node(), 0);
        }
        m_way = path ? Itinerary(*path, m_walker.grid()) : Itinerary();
        m_age = 0;
    }

    /// Along the streets, and not into the units that this one sees from where it stands, unless one is on its goal.
    [[nodiscard]] DirectionSet movesFrom(Node node) const {
        unsigned bits = (m_streets != nullptr ? (*m_streets)[indexOf(node)] : kEveryWay).bits();
        m_walker.grid().forEachMove(node, [&](Direction direction, Node next) {
            if (m_traffic.unitAt(next) && next != m_walker.goalNode() &&
                squaredDistance(m_walker.layout().cellOf(next), m_walker.cell) <= m_vision * m_vision) {
                bits &= ~(1U << indexOf(direction));
            }
        });
        return DirectionSet(bits);
    }

    Walker& m_walker;
    Observer& m_observer;
    const Traffic& m_traffic;
    LearnedValues m_h;
    std::int64_t m_lookahead = m_walker.task.parameters[kLookahead];
    int m_mostMoves = m_walker.task.parameters[kMostMoves];
    double m_vision = m_walker.task.parameters[kVision];
    const Streets* m_streets = nullptr;
    bool m_knowsStreets = false;
    Itinerary m_way;
    /// Of that plan, in ticks.
    int m_age = 0;
};

Outcome search(const Task& task, auto& observer) {
    Traffic traffic(task.grid().layout(), task.parameters[kPushes]);
    return walkAll<Agent>(task, {.isFleet = true, .traffic = &traffic, .mostTicks = task.parameters[kMostTicks]},
                          observer, traffic);
}

Script script(const Task& task) {
    Script script = scriptOfLookahead(task);
    script.sheets.push_back({.arrows = Arrows::Parents, .liesBeneath = true});
    const int plan = script.addLine(0, Tr::tr("each unit whose plan is spent"));
    tellAdapting(script, 1);
    script.pseudocode.last() = "  " + Tr::tr("plan to the best open cell");
    const int move = script.addLine(0, task.parameters[kPushes] ? Tr::tr("each moves, pushes or waits")
                                                                : Tr::tr("each moves, or waits"));
    script.verbs[LearningVerbs::kLookAhead].sentence =
        Tr::tr("The ringed unit begins a small search from {cell}. It takes the units within its vision for walls.");
    script.verbs[kLook] = {Effect::Flash, WalkerSheets::kPlan, Role::Footprint};
    script.verbs[kFindNoWay] = {
        .line = plan, .sentence = Tr::tr("The units that it sees shut {cell} in, so it waits and learns nothing.")};
    script.verbs[kShowStreets] = {
        Effect::Clear,
        WalkerSheets::kEnd,
        Role::None,
        plan,
        Tr::tr("Rows and columns are one-way streets, in turn. Corridors, and moves with no way back, are two-way."),
        Tr::tr("Streets")};
    script.verbs[kShowStreet] = {Effect::Mark, WalkerSheets::kEnd, Role::Flow};
    script.labels.insert({{Role::Footprint, Tr::tr("Vision")},
                          {Role::Funnel, Tr::tr("Push")},
                          {Role::Retreating, Tr::tr("Pushed")},
                          {Role::Flow, Tr::tr("One way")}});
    tellWalker(script, task, {.setOut = plan, .move = move, .edit = plan},
               task.scene.units.size() > 1 ? Tr::tr("Each unit in turn moves if its next cell is free. On the move: "
                                                    "{walking}; waiting: {waiting}; arrived: {value}.")
                                           : QString());
    script.unitRoles.push_back(Role::Waiting);
    if (task.parameters[kPushes]) {
        script.unitRoles.push_back(Role::Retreating);
    }
    return script;
}

std::vector<CounterSpec> counters() {
    std::vector<CounterSpec> all = walkerCounters(false);
    for (CounterSpec& counter : all) {
        counter.isMinor = true;
    }
    std::ranges::copy(fleetCounters(), std::back_inserter(all));
    return all;
}

} // namespace

Algorithm describe() {
    return {.id = "bmaastar",
            .name = Tr::tr("BMAA*"),
            .family = Family::Crowds,
            .summary = Tr::tr("Each unit runs RTAA* by itself, and takes only the units beside it for walls. Nothing "
                              "is shared, so it scales to thousands, and corridors jam."),
            .origin = "Sigurdson, Bulitko, Yeoh, Hernández & Koenig 2018",
            .interpretation = Tr::tr("One move a tick, and the mending of the one-way streets, are designed here."),
            .uses = {Use::ManyUnits, Use::RealTime, Use::ChangingTerrain},
            .saves = {Resource::Time, Resource::Memory},
            .guarantees = {.complete = false},
            .motion = Motion::KeepsAllUnitsApart,
            .moves = {Moves::Four, Moves::Eight},
            .faultOf = faultOfSharedStarts,
            .parameters = {{.key = kPushes.key,
                            .label = Tr::tr("Push"),
                            .help = Tr::tr(
                                "A unit that stands on its own goal is pushed out of the way, and walks back later."),
                            .kind = ParameterSpec::Kind::Switch},
                           {.key = kFlows.key,
                            .label = Tr::tr("One-way streets"),
                            .help = Tr::tr("Units plan along rows and columns that run one way each. Their paths are "
                                           "longer, and they meet head on less."),
                            .kind = ParameterSpec::Kind::Switch},
                           lookaheadSpec(32),
                           {.key = kMostMoves.key,
                            .label = Tr::tr("Moves"),
                            .help = Tr::tr("A unit plans again after this many ticks, whether it has moved or waited."),
                            .kind = ParameterSpec::Kind::Integer,
                            .initial = 32,
                            .minimum = 1,
                            .maximum = 1000},
                           {.key = kVision.key,
                            .label = Tr::tr("Vision"),
                            .help = Tr::tr(
                                "How near another unit must be to count as a wall. 1.5 takes in the eight neighbours."),
                            .kind = ParameterSpec::Kind::Real,
                            .initial = 1.5,
                            .maximum = 100},
                           {.key = kMostTicks.key,
                            .label = Tr::tr("Ticks"),
                            .help = Tr::tr("The run gives up after this many, or when no unit has moved for 200."),
                            .kind = ParameterSpec::Kind::Integer,
                            .initial = 20'000,
                            .minimum = 1,
                            .maximum = 1'000'000},
                           watchedUnitSpec()},
            .ownCounters = counters(),
            .prepare = streetsFor,
            .search = Procedure([](const Task& task, auto& observer) { return search(task, observer); }),
            .script = script};
}

} // namespace polku::bmaastar
