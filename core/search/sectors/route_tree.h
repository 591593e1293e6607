#pragma once

#include "core/search/sectors/portal_frontier.h"
#include "core/search/sectors/portal_graph.h"
#include "core/search/sectors/tile.h"

#include <unordered_map>

namespace polku {

enum class LegId : std::uint32_t { ToGoal };

/// One piece of a route, and the way out of it.
struct Leg {
    SectorId sector{};
    PieceId piece{};
    /// The crossing's number. Not for the goal's leg, like `next`.
    Node exit{};
    /// The cost of the route beyond the exit. The goal's leg has less than any other.
    Cost remaining = -1;
    LegId next = LegId::ToGoal;

    [[nodiscard]] bool holdsGoal() const { return remaining < 0; }
};

/// What a search of the portals tells its observer. Its frontier's nodes are portals, and the others' are cells.
struct RouteVerbs {
    static constexpr FrontierVerbs kPortals = PortalVerbs::kFrontier;
    static constexpr Verb kCloseReverse = PortalVerbs::kCloseReverse;
    static constexpr Verb kReject = PortalVerbs::kEnd;
    static constexpr Verb kConnect = kReject + 1;
    static constexpr Verb kForgetPortals = kReject + 2;
    static constexpr Verb kLightSector = kReject + 3;
    static constexpr Verb kReachGoal = kReject + 4;
    static constexpr Verb kMerge = kReject + 5;
    static constexpr Verb kEnd = kReject + 6;
};

/// The routes over the portals from any number of sources to one goal. A route never changes once it is stored, so they
/// form a tree.
class RouteTree {
public:
    struct Options {
        /// A search stops as soon as it meets a stored route.
        bool merges = true;
        /// What the heuristic is scaled by.
        int lowestCost = 1;
    };

    /// The goal must be free.
    RouteTree(const PortalGraph& graph, Cell goal, const Options& options, Workspace& workspace, Work& work);

    struct Route {
        LegId first{};
        Cost cost = 0;
    };

    /// A* from the source. Empty if that is on another island than the goal.
    template <class Observer>
    std::optional<Route> add(Cell source, Observer& observer);

    [[nodiscard]] bool hasRoutes() const { return m_hasRoutes; }
    [[nodiscard]] std::size_t legCount() const { return m_legs.size(); }
    [[nodiscard]] const Leg& leg(LegId id) const { return m_legs[static_cast<std::size_t>(id)]; }
    /// Of the legs in a sector that `accepts`, the one that is nearest to the goal.
    [[nodiscard]] std::optional<LegId> bestLegIn(SectorId sector, const std::function<bool(const Leg&)>& accepts) const;
    [[nodiscard]] std::optional<LegId> bestLegAt(Cell cell) const;

private:
    Route search(Cell source, const Tile& costsFromSource, auto& queue, auto& observer);
    [[nodiscard]] std::optional<LegId> legThrough(Node portal) const;
    LegId store(std::span<const Waypoint> route, Cost total);

    const PortalGraph& m_graph;
    Cell m_goal;
    bool m_merges;
    bool m_hasRoutes = false;
    Workspace& m_workspace;
    Work& m_work;
    Estimate m_estimate;
    Tile m_costsToGoal;
    std::vector<Leg> m_legs;
    std::unordered_map<Node, LegId> m_legsByExit;
    std::unordered_multimap<SectorId, LegId> m_legsBySector;
};

} // namespace polku
