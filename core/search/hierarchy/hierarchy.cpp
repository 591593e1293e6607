#include "core/search/hierarchy/hierarchy.h"

#include "core/search/hierarchy/smoothing.h"
#include "core/text.h"
#include "core/trace/recorder.h"

namespace polku {
namespace {

/// Lays a path from cell to cell along an abstract route.
template <class Observer>
class Refiner {
public:
    Refiner(const Task& task, const Hierarchy& hierarchy, Work& work, Observer& observer)
        : m_task(task), m_hierarchy(hierarchy), m_layout(task.grid().layout()), m_work(work), m_observer(observer) {}

    Path refine(const AbstractRoute& route) {
        m_observer.phase();
        for (const Waypoint& waypoint : route.waypoints) {
            const Crossing crossing = m_hierarchy.graph.crossingOf(waypoint.portal);
            addLegTo(crossing.left());
            m_path.push_back(crossing.entered);
        }
        addLegTo(m_task.scene.goal());
        return std::move(m_path);
    }

private:
    void addLegTo(Cell end) {
        const Cell from = m_path.back();
        const Estimate h = m_estimate.aimedAt(end);
        if (m_task.stop.stop_requested()) {
            return;
        }
        const bool isOpen = m_hierarchy.isOpenAt && m_hierarchy.isOpenAt(from);
        if (const std::optional<RasterLine> line = isOpen ? rasterLineOf(from, end, m_task, h(from)) : std::nullopt) {
            add(line->cells, HierarchyVerbs::kGoStraight, line->cost);
        } else if (m_hierarchy.genomeAt) {
            searchLeg<Revisit::Reopen>(from, end,
                                       ByGenome{m_hierarchy.genomeAt(from), end, m_task.scene.grid.lowestCost()});
        } else {
            searchLeg<Revisit::IfCheaper>(from, end, ByF{h});
        }
    }

    template <Revisit kRevisit>
    void searchLeg(Cell from, Cell end, const auto& priority) {
        const Node target = m_layout.nodeAt(end);
        m_observer.note(HierarchyVerbs::kBeginLeg, m_layout.nodeAt(from), target, 0);
        auto frontier = openFrontier<Rules{.revisit = kRevisit, .number = HierarchySheets::kLeg}>(
            m_task, m_layout.nodeAt(from), emptyHeap(m_task), priority, m_observer);
        const bool isFound = searchWithin(m_hierarchy.confinementAt(from), m_task, frontier, target, [&](Node closed) {
            m_observer.change(HierarchyVerbs::kKeepSearched, closed, closed, 0);
            m_observer.plot(kOpenListSize, std::max<std::int64_t>(frontier.openCount(), 0));
        });
        m_work.expanded += frontier.expanded();
        m_work.generated += frontier.generated();
        if (isFound) {
            Path leg = frontier.pathToRoot(target);
            std::ranges::reverse(leg);
            add(leg, HierarchyVerbs::kEndLeg, frontier.table().g(target));
            m_observer.change(HierarchyVerbs::kForgetLeg, {}, target, 0);
        }
    }

    void add(const Path& leg, Verb verb, Cost cost) {
        m_observer.draw(Rank::Step, verb, m_layout.nodeAt(leg.back()), cost, [&] { return centresOf(cornersOf(leg)); });
        m_path.insert(m_path.end(), leg.begin() + 1, leg.end());
    }

    const Task& m_task;
    const Hierarchy& m_hierarchy;
    NodeLayout m_layout;
    Estimate m_estimate = estimateTo({}, m_task);
    Work& m_work;
    Observer& m_observer;
    Path m_path{m_task.scene.start()};
};

Path smoothedWith(const Path& rough, const Task& task, int reach, auto& observer) {
    Cost savings = 0;
    observer.phase();
    observer.draw(Rank::Step, HierarchyVerbs::kBeginSmoothing, {}, 0, [&] { return centresOf(cornersOf(rough)); });
    Path path = smoothed(rough, reach, task, [&](const Path& line, Cost saving) {
        savings += saving;
        observer.draw(Rank::Step, HierarchyVerbs::kShortcut, task.grid().layout().nodeAt(line.front()), saving,
                      [&] { return centresOf(cornersOf(line)); });
    });
    observer.note(HierarchyVerbs::kEndSmoothing, {}, {}, savings);
    return path;
}

} // namespace

template <class Observer>
Outcome searchHierarchy(const Task& task, const Hierarchy& hierarchy, Observer& observer) {
    Outcome outcome;
    Work ofPortals;
    Cost roughCost = CounterSpec::kNone;
    if (const AbstractRoute route = findAbstractRoute(task, hierarchy, ofPortals, outcome.work, observer);
        route.cost < kInfinite) {
        outcome.status = Status::Found;
        outcome.path = Refiner(task, hierarchy, outcome.work, observer).refine(route);
        roughCost = priceOf(outcome.path, task.scene.grid).exact();
    }
    if (task.stop.stop_requested()) {
        return {.status = Status::Cancelled};
    }
    if (outcome.status == Status::Found && task.parameters[kSmooths]) {
        outcome.path = smoothedWith(outcome.path, task, hierarchy.reachOfShortcuts, observer);
    }
    auto edges = static_cast<std::int64_t>(hierarchy.graph.edgeCount());
    for (const Level& level : hierarchy.levels) {
        edges += static_cast<std::int64_t>(level.edgeCount());
    }
    outcome.work.expanded += ofPortals.expanded;
    outcome.work.generated += ofPortals.generated;
    outcome.work.own = {ofPortals.expanded, roughCost, static_cast<std::int64_t>(hierarchy.graph.portalCount()), edges};
    return outcome;
}

template Outcome searchHierarchy(const Task&, const Hierarchy&, Silent&);
template Outcome searchHierarchy(const Task&, const Hierarchy&, Recorder&);

std::vector<CounterSpec> hierarchyCounters(const std::vector<CounterSpec>& own) {
    using Kind = CounterSpec::Kind;
    std::vector<CounterSpec> all{
        {"abstract_expanded", Tr::tr("Abstract"), Tr::tr("Of the nodes expanded, those of the abstract graph")},
        {"rough_cost", Tr::tr("Unsmoothed"), Tr::tr("What the path cost before it was smoothed"), Kind::Distance, true},
        {"graph_nodes", Tr::tr("Nodes"), Tr::tr("The size of the abstract graph: two nodes for each transition")},
        {"graph_edges", Tr::tr("Edges"), Tr::tr("Those of the abstract graph, on all of its levels"), Kind::Count,
         true}};
    all.insert(all.end(), own.begin(), own.end());
    return all;
}

ParameterSpec smoothsSpec() {
    return {.key = kSmooths.key,
            .label = Tr::tr("Smooth"),
            .help = Tr::tr("Cuts the detours to the transitions short, wherever a straight line is cheaper."),
            .kind = ParameterSpec::Kind::Switch,
            .initial = 1};
}

} // namespace polku
