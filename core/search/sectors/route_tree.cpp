#include "core/search/sectors/route_tree.h"

#include "core/search/sectors/tile_wave.h"
#include "core/trace/folded.h"

#include <ranges>

namespace polku {

[[gnu::flatten]] RouteTree::Route RouteTree::search(Cell source, const Tile& costsFromSource, auto& queue,
                                                    auto& observer) {
    const Sectors& sectors = m_graph.sectors();
    const NodeLayout& layout = m_graph.grid().layout();
    // A trace knows a portal by its crossing, which outlasts edits.
    PortalFrontier frontier(m_graph, m_estimate, m_workspace, queue, m_work, observer,
                            [&](Node portal) { return sectors.numberOf(m_graph.crossingOf(portal)); });
    observer.note(RouteVerbs::kConnect, layout.nodeAt(source), layout.nodeAt(source), 0);
    observer.change(RouteVerbs::kForgetPortals, {}, layout.nodeAt(m_goal), 0);
    if (costsFromSource.box().contains(m_goal)) {
        frontier.finishDirectly(costsFromSource.value(m_goal));
    }
    for (const Node entry : m_graph.portalsInto(sectors.at(source))) {
        if (const Crossing exit = m_graph.crossingOf(entry).reversed(); costsFromSource.hasValue(exit.left())) {
            frontier.openFirst(m_graph.reverseOf(entry), costsFromSource.value(exit.left()) +
                                                             (kStraight * costOf(m_graph.map().at(exit.entered))));
        }
    }

    bool hasMerged = false;
    while (!hasMerged && frontier.goesOn()) {
        const Node portal = frontier.closeBest();
        frontier.prefetchEndsOf(m_graph.edgesOf(portal));
        const Cell cell = m_graph.crossingOf(portal).entered;
        if constexpr (std::remove_reference_t<decltype(observer)>::kIsWatching) {
            const Box lit = sectors.boxOf(sectors.at(cell));
            observer.change(RouteVerbs::kLightSector, layout.nodeAt(lit.first), layout.nodeAt(lit.last), 0);
        }
        const std::optional<LegId> stored = m_merges ? legThrough(portal) : std::nullopt;
        hasMerged = stored && frontier.finishThrough(portal, leg(*stored).remaining);
        if (!hasMerged && m_costsToGoal.box().contains(cell)) {
            frontier.finishThrough(portal, m_costsToGoal.value(cell));
        }
        for (const AbstractGraph::Edge edge :
             hasMerged ? std::span<const AbstractGraph::Edge>() : m_graph.edgesOf(portal)) {
            frontier.relax(portal, edge.to(), edge.cost());
        }
        observer.plot(kOpenListSize, frontier.openCount());
    }

    const std::vector<Waypoint> route = frontier.bestRoute();
    observer.draw(Rank::Step, hasMerged ? RouteVerbs::kMerge : RouteVerbs::kReachGoal, layout.nodeAt(source),
                  frontier.bestCost(), [&] {
                      Polyline line{centreOf(source)};
                      std::ranges::transform(route, std::back_inserter(line),
                                             [&](Waypoint each) { return m_graph.crossingOf(each.portal).middle(); });
                      line.resize(line.size() + std::size_t{!hasMerged}, centreOf(m_goal));
                      return line;
                  });
    return {.first = store(route, frontier.bestCost()), .cost = frontier.bestCost()};
}

RouteTree::RouteTree(const PortalGraph& graph, Cell goal, const Options& options, Workspace& workspace, Work& work)
    : m_graph(graph),
      m_goal(goal),
      m_merges(options.merges),
      m_workspace(workspace),
      m_work(work),
      m_estimate(goal, Heuristic::Exact, graph.moves(), options.lowestCost),
      m_costsToGoal(costsWithin<Charge::CellLeft>(graph.sectors().boxOf(graph.sectors().at(goal)), goal, graph.grid())),
      m_legs{{.sector = graph.sectors().at(goal), .piece = graph.pieceAt(goal)}},
      m_legsBySector{{m_legs.front().sector, LegId::ToGoal}} {}

template <class Observer>
std::optional<RouteTree::Route> RouteTree::add(Cell source, Observer& observer) {
    if (!m_graph.joins(source, m_goal)) {
        const Node node = m_graph.grid().layout().nodeAt(source);
        observer.note(RouteVerbs::kReject, node, node, 0);
        return std::nullopt;
    }
    m_hasRoutes = true;
    const Sectors& sectors = m_graph.sectors();
    const Tile costs = costsWithin<Charge::CellEntered>(sectors.boxOf(sectors.at(source)), source, m_graph.grid());

    const Grid& map = m_graph.map();
    Cost longest = m_graph.dearestEdge();
    costs.box().forEachCell([&](Cell cell) {
        longest = std::max(longest, costs.hasValue(cell) ? costs.value(cell) + (kStraight * map.highestCost()) : 0);
    });
    return withPortalQueue(m_workspace, m_estimate(source), longest, map,
                           [&](auto& queue) { return search(source, costs, queue, observer); });
}

template std::optional<RouteTree::Route> RouteTree::add(Cell, Silent&);
template std::optional<RouteTree::Route> RouteTree::add(Cell, Recorder&);
template std::optional<RouteTree::Route> RouteTree::add(Cell, Folded&);

inline std::optional<LegId> RouteTree::legThrough(Node portal) const {
    const auto found = m_legsByExit.empty() ? m_legsByExit.end() : m_legsByExit.find(portal);
    return found == m_legsByExit.end() ? std::nullopt : std::optional(found->second);
}

LegId RouteTree::store(std::span<const Waypoint> route, Cost total) {
    // From its first stored portal on, the route is the stored one.
    LegId next = LegId::ToGoal;
    for (std::size_t index = 0; index < route.size(); ++index) {
        if (const std::optional<LegId> stored = legThrough(route[index].portal)) {
            next = *stored;
            total = route[index].g + leg(next).remaining;
            route = route.first(index);
        }
    }
    for (const auto& [portal, g] : route | std::views::reverse) {
        const Cell left = m_graph.crossingOf(portal).left();
        m_legs.push_back({.sector = m_graph.sectors().at(left),
                          .piece = m_graph.pieceAt(left),
                          .exit = m_graph.sectors().numberOf(m_graph.crossingOf(portal)),
                          .remaining = total - g,
                          .next = next});
        next = static_cast<LegId>(m_legs.size() - 1);
        m_legsByExit.emplace(portal, next);
        m_legsBySector.emplace(m_legs.back().sector, next);
    }
    return next;
}

std::optional<LegId> RouteTree::bestLegIn(SectorId sector, const std::function<bool(const Leg&)>& accepts) const {
    std::optional<LegId> best;
    for (auto [each, end] = m_legsBySector.equal_range(sector); each != end; ++each) {
        const LegId id = each->second;
        if (accepts(leg(id)) && (!best || std::pair(leg(id).remaining, id) < std::pair(leg(*best).remaining, *best))) {
            best = id;
        }
    }
    return best;
}

std::optional<LegId> RouteTree::bestLegAt(Cell cell) const {
    return bestLegIn(m_graph.sectors().at(cell),
                     [piece = m_graph.pieceAt(cell)](const Leg& any) { return any.piece == piece; });
}

} // namespace polku
