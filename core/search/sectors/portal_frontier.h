#pragma once

#include "core/prefetch.h"
#include "core/search/bucket_queue.h"
#include "core/search/estimate.h"
#include "core/search/frontier_verbs.h"
#include "core/search/heap_queue.h"
#include "core/search/node_table.h"
#include "core/search/sectors/abstract_graph.h"

namespace polku {

/// Which of the workspace's tables and queues are the portals'.
inline constexpr int kOfPortals = 3;

/// What a search of the portals tells its observer.
struct PortalVerbs {
    static constexpr FrontierVerbs kFrontier = FrontierVerbs::of(1);
    static constexpr Verb kCloseReverse = FrontierVerbs::of(2).begin;
    static constexpr Verb kEnd = kCloseReverse + 1;
};

/// A portal on a route, and the cost from the source through it.
struct Waypoint {
    Node portal;
    Cost g;
};

/// Calls `search(queue)` with the quickest open list for a consistent estimate, where no step costs more than
/// `longest`.
auto withPortalQueue(Workspace& workspace, Cost firstPriority, Cost longest, const Grid& map, const auto& search) {
    // A priority exceeds the one being served by at most twice a step.
    if (BucketQueue::canServe(2 * longest, kStraight * (map.width() + map.height()) * map.lowestCost())) {
        auto& buckets = workspace.kept<BucketQueue>(kOfPortals);
        buckets.reset(firstPriority, 2 * longest, BucketQueue::Width::Wide);
        return search(buckets);
    }
    auto& heap = workspace.kept<HeapQueue>(kOfPortals);
    heap.reset(Ties::LargerG);
    return search(heap);
}

/// A* over an abstract graph, from any number of portals to wherever its user finishes a route. A trace knows a portal
/// by what `siteOf` makes of it.
template <class Queue, class Observer, class SiteOf = std::identity>
class PortalFrontier {
public:
    PortalFrontier(const AbstractGraph& graph, const Estimate& estimate, Workspace& workspace, Queue& queue, Work& work,
                   Observer& observer, SiteOf siteOf = {})
        : m_graph(graph),
          m_estimate(estimate),
          m_table(workspace.kept<NodeTable::Storage>(kOfPortals), graph.portalCount()),
          m_parents(workspace.kept<std::vector<Node>>(kOfPortals)),
          m_queue(queue),
          m_work(work),
          m_observer(observer),
          m_siteOf(siteOf) {
        m_parents.resize(graph.portalCount());
    }

    void openFirst(Node portal, Cost g) { open(portal, g, portal, kVerbs.begin); }

    /// Whether an open portal may yet beat the best route.
    bool goesOn() {
        return m_queue.hasLive([this](Node portal) { return m_table.isClosed(portal); }) &&
               (m_best == kInfinite || priorityOf(m_queue.top(), g(m_queue.top())) < m_best);
    }

    Node closeBest() {
        const Node portal = m_queue.top();
        m_queue.pop();
        m_table.close(portal);
        ++m_work.expanded;
        --m_open;
        m_observer.note(kVerbs.take, m_siteOf(portal), m_siteOf(m_parents[indexOf(portal)]), g(portal));

        // Going back the same way never pays, which halves the search.
        const Node reverse = m_graph.reverseOf(portal);
        if (m_table.isReached(reverse)) {
            --m_open;
            m_observer.change(PortalVerbs::kCloseReverse, m_siteOf(reverse), m_siteOf(reverse), 0);
        }
        m_table.reach(reverse, 0, Direction{});
        m_table.close(reverse);
        return portal;
    }

    /// Relaxing them one by one would wait for memory at each.
    void prefetchEndsOf(std::span<const AbstractGraph::Edge> edges) const {
        for (const AbstractGraph::Edge edge : edges) {
            m_table.prefetchAt(edge.to());
            m_graph.prefetchPortal(edge.to());
            prefetch(&m_parents[indexOf(edge.to())]);
        }
    }

    void relax(Node portal, Node next, Cost cost) {
        if (const Cost through = g(portal) + cost; m_table.isImprovedBy(next, through)) {
            open(next, through, portal, m_table.isReached(next) ? kVerbs.improve : kVerbs.open);
        } else {
            m_observer.detail(m_table.isClosed(next) ? kVerbs.keepClosed : kVerbs.keepOpen, m_siteOf(next),
                              m_siteOf(portal), g(next));
        }
    }

    /// A route that passes no portal.
    void finishDirectly(Cost cost) { m_best = cost; }

    /// Returns whether that is the best route so far.
    bool finishThrough(Node portal, Cost rest) {
        if (g(portal) + rest >= m_best) {
            return false;
        }
        m_best = g(portal) + rest;
        m_last = portal;
        return true;
    }

    [[nodiscard]] Cost g(Node portal) const { return m_table.g(portal); }
    [[nodiscard]] std::int64_t openCount() const { return m_open; }
    [[nodiscard]] Cost bestCost() const { return m_best; }

    [[nodiscard]] std::vector<Waypoint> bestRoute() const {
        std::vector<Waypoint> route;
        for (Node portal = m_last; portal != kNoPortal;) {
            route.push_back({portal, g(portal)});
            const Node parent = m_parents[indexOf(portal)];
            portal = parent == portal ? kNoPortal : parent;
        }
        return {route.rbegin(), route.rend()};
    }

private:
    static constexpr FrontierVerbs kVerbs = PortalVerbs::kFrontier;
    static constexpr Node kNoPortal{UINT32_MAX};

    [[nodiscard]] Cost priorityOf(Node portal, Cost cost) const {
        return cost + m_estimate(m_graph.crossingOf(portal).entered);
    }

    void open(Node portal, Cost cost, Node parent, Verb verb) {
        const auto isNew = std::int64_t{!m_table.isReached(portal)};
        m_work.generated += isNew;
        m_open += isNew;
        m_table.reach(portal, cost, Direction{});
        m_parents[indexOf(portal)] = parent;
        m_queue.push(portal, priorityOf(portal, cost), cost);
        prefetch(m_graph.edgesOf(portal).data());
        m_observer.detail(verb, m_siteOf(portal), m_siteOf(parent), cost);
    }

    const AbstractGraph& m_graph;
    Estimate m_estimate;
    NodeTable m_table;
    std::vector<Node>& m_parents;
    Queue& m_queue;
    Work& m_work;
    Observer& m_observer;
    SiteOf m_siteOf;
    std::int64_t m_open = 0;
    /// The cheapest whole route so far, and its last portal if it has any.
    Cost m_best = kInfinite;
    Node m_last = kNoPortal;
};

} // namespace polku
