#include "core/search/sectors/route_tree.h"

#include "core/search/bucket_queue.h"
#include "core/search/heap_queue.h"
#include "core/search/sectors/tile_wave.h"
#include "core/trace/folded.h"

#include <ranges>

namespace polku {
namespace {

/// Which of the workspace's tables and queues are the portals'.
constexpr int kOfPortals = 3;

} // namespace

template <class Queue, class Observer>
class RouteTree::Search {
public:
    Search(RouteTree& tree, Cell source, Queue& queue, Observer& observer)
        : m_tree(tree),
          m_graph(tree.m_graph),
          m_sectors(m_graph.sectors()),
          m_source(source),
          m_table(tree.m_workspace.kept<NodeTable::Storage>(kOfPortals), m_graph.portalCount()),
          m_parents(tree.m_workspace.kept<std::vector<Node>>(kOfPortals)),
          m_queue(queue),
          m_observer(observer) {
        m_parents.resize(m_graph.portalCount());
    }

    [[gnu::flatten]] Route run(const Tile& costsFromSource) {
        connectSource(costsFromSource);
        bool hasMerged = false;
        while (!hasMerged && m_queue.hasLive([this](Node portal) { return m_table.isClosed(portal); }) &&
               mayBeatBest(m_queue.top())) {
            const Node portal = m_queue.top();
            m_queue.pop();
            close(portal);
            hasMerged = m_tree.m_merges && mergesAt(portal);
            if (!hasMerged) {
                expand(portal);
            }
            m_observer.plot(kOpenListSize, m_open);
        }
        const std::vector<Waypoint> route = bestRoute();
        m_observer.draw(Rank::Step, hasMerged ? RouteVerbs::kMerge : RouteVerbs::kReachGoal, nodeAt(m_source), m_best,
                        [&] { return lineOf(route, hasMerged); });
        return {.first = m_tree.store(route, m_best), .cost = m_best};
    }

private:
    static constexpr FrontierVerbs kVerbs = RouteVerbs::kPortals;

    [[nodiscard]] Node nodeAt(Cell cell) const { return m_graph.grid().layout().nodeAt(cell); }
    [[nodiscard]] Cell cellOf(Node portal) const { return m_graph.crossingOf(portal).entered; }
    /// A trace knows a portal by its crossing, which outlasts edits.
    [[nodiscard]] Node siteOf(Node portal) const { return m_sectors.numberOf(m_graph.crossingOf(portal)); }

    void connectSource(const Tile& costs) {
        m_observer.note(RouteVerbs::kConnect, nodeAt(m_source), nodeAt(m_source), 0);
        m_observer.change(RouteVerbs::kForgetPortals, {}, nodeAt(m_tree.m_goal), 0);
        if (costs.box().contains(m_tree.m_goal)) {
            m_best = costs.value(m_tree.m_goal);
        }
        for (const Node entry : m_graph.portalsInto(m_sectors.at(m_source))) {
            if (const Crossing exit = m_graph.crossingOf(entry).reversed(); costs.hasValue(exit.left())) {
                const Node portal = m_graph.reverseOf(entry);
                const Cost g = costs.value(exit.left()) + (kStraight * costOf(m_graph.map().at(exit.entered)));
                open(portal, g, portal, kVerbs.begin);
            }
        }
    }

    [[nodiscard]] bool mayBeatBest(Node portal) const {
        return m_best == kInfinite || m_table.g(portal) + m_tree.m_estimate(cellOf(portal)) < m_best;
    }

    void close(Node portal) {
        m_table.close(portal);
        ++m_tree.m_work.expanded;
        --m_open;
        m_observer.note(kVerbs.take, siteOf(portal), siteOf(m_parents[indexOf(portal)]), m_table.g(portal));
        if constexpr (Observer::kIsWatching) {
            const Box sector = m_sectors.boxOf(m_sectors.at(cellOf(portal)));
            m_observer.change(RouteVerbs::kLightSector, nodeAt(sector.first), nodeAt(sector.last), 0);
        }

        // Going back through a window never pays, which halves the search.
        const Node reverse = m_graph.reverseOf(portal);
        if (m_table.isReached(reverse)) {
            --m_open;
            m_observer.change(RouteVerbs::kCloseReverse, siteOf(reverse), siteOf(reverse), 0);
        }
        m_table.reach(reverse, 0, Direction{});
        m_table.close(reverse);
    }

    bool mergesAt(Node portal) {
        const std::optional<LegId> stored = m_tree.legThrough(portal);
        return stored && finishThrough(portal, m_tree.leg(*stored).remaining);
    }

    bool finishThrough(Node portal, Cost rest) {
        if (m_table.g(portal) + rest >= m_best) {
            return false;
        }
        m_best = m_table.g(portal) + rest;
        m_last = portal;
        return true;
    }

    void expand(Node portal) {
        if (m_tree.m_costsToGoal.box().contains(cellOf(portal))) {
            finishThrough(portal, m_tree.m_costsToGoal.value(cellOf(portal)));
        }
        for (const PortalGraph::Edge edge : m_graph.edgesOf(portal)) {
            const Node next = edge.to();
            if (const Cost g = m_table.g(portal) + edge.cost(); m_table.isImprovedBy(next, g)) {
                open(next, g, portal, m_table.isReached(next) ? kVerbs.improve : kVerbs.open);
            } else {
                m_observer.detail(m_table.isClosed(next) ? kVerbs.keepClosed : kVerbs.keepOpen, siteOf(next),
                                  siteOf(portal), m_table.g(next));
            }
        }
    }

    void open(Node portal, Cost g, Node parent, Verb verb) {
        const auto isNew = std::int64_t{!m_table.isReached(portal)};
        m_tree.m_work.generated += isNew;
        m_open += isNew;
        m_table.reach(portal, g, Direction{});
        m_parents[indexOf(portal)] = parent;
        m_queue.push(portal, g + m_tree.m_estimate(cellOf(portal)), g);
        m_observer.detail(verb, siteOf(portal), siteOf(parent), g);
    }

    [[nodiscard]] std::vector<Waypoint> bestRoute() const {
        std::vector<Waypoint> route;
        for (std::optional<Node> portal = m_last; portal;) {
            route.push_back({*portal, m_table.g(*portal)});
            const Node parent = m_parents[indexOf(*portal)];
            portal = parent == *portal ? std::nullopt : std::optional(parent);
        }
        return {route.rbegin(), route.rend()};
    }

    [[nodiscard]] Polyline lineOf(const std::vector<Waypoint>& route, bool hasMerged) const {
        Polyline line{centreOf(m_source)};
        for (const Waypoint& waypoint : route) {
            line.push_back(m_graph.crossingOf(waypoint.portal).middle());
        }
        if (!hasMerged) {
            line.push_back(centreOf(m_tree.m_goal));
        }
        return line;
    }

    RouteTree& m_tree;
    const PortalGraph& m_graph;
    const Sectors& m_sectors;
    Cell m_source;
    NodeTable m_table;
    std::vector<Node>& m_parents;
    Queue& m_queue;
    Observer& m_observer;
    std::int64_t m_open = 0;
    /// The cheapest whole route so far, and its last portal if it has any.
    Cost m_best = kInfinite;
    std::optional<Node> m_last;
};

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

    // A priority exceeds the one being served by at most twice a way across a sector, be it an edge or the source's.
    const Grid& map = m_graph.map();
    Cost longest = m_graph.dearestEdge();
    costs.box().forEachCell([&](Cell cell) {
        longest = std::max(longest, costs.hasValue(cell) ? costs.value(cell) + (kStraight * map.highestCost()) : 0);
    });
    if (BucketQueue::canServe(2 * longest, kStraight * (map.width() + map.height()) * map.lowestCost())) {
        auto& buckets = m_workspace.kept<BucketQueue>(kOfPortals);
        buckets.reset(m_estimate(source), 2 * longest, BucketQueue::Width::Wide);
        return Search(*this, source, buckets, observer).run(costs);
    }
    auto& heap = m_workspace.kept<HeapQueue>();
    heap.reset(Ties::LargerG);
    return Search(*this, source, heap, observer).run(costs);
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
