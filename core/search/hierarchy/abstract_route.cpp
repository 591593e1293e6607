#include "core/search/hierarchy/hierarchy.h"
#include "core/trace/recorder.h"

namespace polku {
namespace {

template <class Observer>
class AbstractSearch {
public:
    AbstractSearch(const Task& task, const Hierarchy& hierarchy, Work& work, Observer& observer)
        : m_task(task), m_hierarchy(hierarchy), m_graph(hierarchy.graph), m_work(work), m_observer(observer) {}

    /// One A* stands for joining the ends level by level: each portal takes the edges of the highest level on which its
    /// group holds neither end.
    AbstractRoute between(const CostsWithin& fromStart, const CostsWithin& toGoal) {
        const Cell start = m_task.scene.start();
        const std::size_t partOfGoal = m_hierarchy.partAt(m_task.scene.goal());
        std::vector<Waypoint> exits;
        Cost longest = dearestEdgeUpTo(m_hierarchy.levels.size());
        for (const Node entry : m_graph.portalsInto(m_hierarchy.partAt(start))) {
            if (const Crossing exit = m_graph.crossingOf(entry).reversed(); fromStart.at(exit.left()) < kInfinite) {
                exits.push_back({m_graph.reverseOf(entry),
                                 fromStart.at(exit.left()) + (kStraight * costOf(m_task.scene.grid.at(exit.entered)))});
                longest = std::max(longest, exits.back().g);
            }
        }
        return searchTowards(m_task.scene.goal(), start, longest, [&](auto& frontier) {
            frontier.finishDirectly(fromStart.at(m_task.scene.goal()));
            for (const auto& [portal, g] : exits) {
                frontier.openFirst(portal, g);
            }
            while (frontier.goesOn() && !m_task.isCancelledAt(m_work.expanded)) {
                const Node portal = frontier.closeBest();
                if (m_hierarchy.partAt(cellOf(portal)) == partOfGoal) {
                    frontier.finishThrough(portal, toGoal.at(cellOf(portal)));
                }
                expand(frontier, portal, levelAt(cellOf(portal)));
            }
        });
    }

    /// Replaces each edge of that level by the portals of the level below.
    void descend(AbstractRoute& route, std::size_t level) {
        std::vector<Waypoint> finer;
        for (const Waypoint& next : route.waypoints) {
            if (finer.empty() || levelAt(cellOf(finer.back().portal)) < level || m_task.stop.stop_requested()) {
                finer.push_back(next);
                continue;
            }
            const Waypoint from = finer.back();
            const Box group = m_hierarchy.levels[level - 1].groupAt(cellOf(from.portal));
            const Box shown = group.within(m_task.scene.grid.box());
            m_observer.note(HierarchyVerbs::kDescend, nodeAt(shown.first), nodeAt(shown.last),
                            (static_cast<Cost>(level) + 1) * kStraight);
            const AbstractRoute inner = searchTowards(
                cellOf(next.portal), cellOf(from.portal), dearestEdgeUpTo(level - 1), [&](auto& frontier) {
                    frontier.openFirst(from.portal, 0);
                    while (frontier.goesOn()) {
                        if (const Node portal = frontier.closeBest(); portal == next.portal) {
                            frontier.finishThrough(portal, 0);
                        } else if (group.contains(cellOf(portal))) {
                            expand(frontier, portal, level - 1);
                        }
                    }
                });
            for (const auto& [portal, g] : std::span(inner.waypoints).subspan(1)) {
                finer.push_back({portal, from.g + g});
            }
        }
        route.waypoints = std::move(finer);
    }

    [[nodiscard]] Polyline lineOf(const AbstractRoute& route) const {
        Polyline line{centreOf(m_task.scene.start())};
        for (const Waypoint& waypoint : route.waypoints) {
            line.push_back(m_graph.crossingOf(waypoint.portal).middle());
        }
        line.push_back(centreOf(m_task.scene.goal()));
        return line;
    }

private:
    [[nodiscard]] Cell cellOf(Node portal) const { return m_graph.crossingOf(portal).entered; }
    [[nodiscard]] Node nodeAt(Cell cell) const { return m_task.grid().layout().nodeAt(cell); }

    /// 0 is the graph itself.
    [[nodiscard]] std::size_t levelAt(Cell cell) const {
        const auto holdsAnEnd = [&](const Level& level) {
            const Box group = level.groupAt(cell);
            return group.contains(m_task.scene.start()) || group.contains(m_task.scene.goal());
        };
        return static_cast<std::size_t>(std::ranges::find_if(m_hierarchy.levels, holdsAnEnd) -
                                        m_hierarchy.levels.begin());
    }

    [[nodiscard]] Cost dearestEdgeUpTo(std::size_t levels) const {
        // No penalty is more than double.
        Cost dearest = m_graph.dearestEdge() * (m_hierarchy.penaltyAt ? 2 : 1);
        for (const Level& level : m_hierarchy.levels.first(levels)) {
            dearest = std::max(dearest, level.dearestEdge());
        }
        return dearest;
    }

    AbstractRoute searchTowards(Cell target, Cell source, Cost longest, const auto& search) {
        const Estimate h = estimateTo(target, m_task);
        m_observer.change(HierarchyVerbs::kForgetPortals, {}, nodeAt(target), 0);
        return withPortalQueue(m_task.workspace, h(source), longest, m_task.scene.grid, [&](auto& queue) {
            PortalFrontier frontier(m_graph, h, m_task.workspace, queue, m_work, m_observer);
            search(frontier);
            return AbstractRoute{frontier.bestRoute(), frontier.bestCost()};
        });
    }

    [[gnu::flatten]] void expand(auto& frontier, Node portal, std::size_t level) {
        const double penalty = m_hierarchy.penaltyAt ? m_hierarchy.penaltyAt(cellOf(portal)) : 1;
        const auto edges = level == 0 ? m_graph.edgesOf(portal) : m_hierarchy.levels[level - 1].edgesOf(portal);
        frontier.prefetchEndsOf(edges);
        for (const AbstractGraph::Edge edge : edges) {
            frontier.relax(portal, edge.to(),
                           penalty == 1 ? edge.cost() : static_cast<Cost>(penalty * static_cast<double>(edge.cost())));
        }
        m_observer.plot(kOpenListSize, frontier.openCount());
    }

    const Task& m_task;
    const Hierarchy& m_hierarchy;
    const AbstractGraph& m_graph;
    Work& m_work;
    Observer& m_observer;
};

} // namespace

template <class Observer>
AbstractRoute findAbstractRoute(const Task& task, const Hierarchy& hierarchy, Work& ofPortals, Work& ofCells,
                                Observer& observer) {
    const Cell start = task.scene.start();
    const Cell goal = task.scene.goal();
    const auto fromStart = CostsWithin::of<Rules{}>(hierarchy.confinementAt(start), task, start, ofCells);
    const auto toGoal = CostsWithin::of<Rules{.charge = Charge::CellLeft, .number = 1}>(hierarchy.confinementAt(goal),
                                                                                        task, goal, ofCells);
    observer.phase();
    observer.note(HierarchyVerbs::kConnect, task.start(), task.goal(), 0);

    AbstractSearch search(task, hierarchy, ofPortals, observer);
    AbstractRoute route = search.between(fromStart, toGoal);
    if (route.cost < kInfinite) {
        observer.draw(Rank::Step, HierarchyVerbs::kFindRoute, {}, route.cost, [&] { return search.lineOf(route); });
        for (std::size_t level = hierarchy.levels.size(); level > 0; --level) {
            observer.phase();
            search.descend(route, level);
        }
    }
    return route;
}

template AbstractRoute findAbstractRoute(const Task&, const Hierarchy&, Work&, Work&, Silent&);
template AbstractRoute findAbstractRoute(const Task&, const Hierarchy&, Work&, Work&, Recorder&);

} // namespace polku
