#pragma once

#include "core/search/counter.h"
#include "core/search/hierarchy/confined.h"
#include "core/search/hierarchy/genome.h"
#include "core/search/hierarchy/levels.h"

namespace polku {

/// What a query needs of a preprocessed map.
struct Hierarchy {
    const AbstractGraph& graph;
    std::function<std::size_t(Cell)> partAt;
    std::function<Confinement(Cell)> confinementAt;
    /// How many cells along the path a shortcut may reach.
    int reachOfShortcuts = 0;
    /// The lowest first.
    std::span<const Level> levels{};
    /// Where a leg is first tried as a straight line. May be empty.
    std::function<bool(Cell)> isOpenAt{};
    /// The heuristic for a leg that begins there. May be empty.
    std::function<Genome(Cell)> genomeAt{};
    /// What an edge that begins there is multiplied by. May be empty.
    std::function<double(Cell)> penaltyAt{};
};

struct HierarchySheets {
    static constexpr std::size_t kRoute = 0;
    static constexpr std::size_t kPortals = 1;
    static constexpr std::size_t kRegions = 2;
    static constexpr std::size_t kSearched = 3;
    /// Also the number of the frontier that searches there.
    static constexpr std::size_t kLeg = 4;
    static constexpr std::size_t kGraph = 5;
    static constexpr std::size_t kShortcuts = 6;
    static constexpr std::size_t kEnd = 7;
};

struct HierarchyVerbs {
    static constexpr Verb kConnect = FrontierVerbs::of(HierarchySheets::kLeg + 1).begin;
    static constexpr Verb kForgetPortals = kConnect + 1;
    static constexpr Verb kFindRoute = kConnect + 2;
    static constexpr Verb kDescend = kConnect + 3;
    static constexpr Verb kBeginLeg = kConnect + 4;
    static constexpr Verb kEndLeg = kConnect + 5;
    static constexpr Verb kGoStraight = kConnect + 6;
    static constexpr Verb kKeepSearched = kConnect + 7;
    static constexpr Verb kForgetLeg = kConnect + 8;
    static constexpr Verb kBeginSmoothing = kConnect + 9;
    static constexpr Verb kShortcut = kConnect + 10;
    static constexpr Verb kEndSmoothing = kConnect + 11;
    static constexpr Verb kShowPart = kConnect + 12;
    static constexpr Verb kShowTransition = kConnect + 13;
    static constexpr Verb kShowEdge = kConnect + 14;
    static constexpr Verb kEnd = kConnect + 15;
};

/// Portals from a start to a goal, and what the whole way costs.
struct AbstractRoute {
    std::vector<Waypoint> waypoints;
    Cost cost = kInfinite;
};

/// The best over the highest levels that the ends allow, refined down to the lowest. Its cost is infinite if there is
/// none. `ofPortals` gets the work of the abstract searches, and `ofCells` that of joining the ends to the graph.
template <class Observer>
AbstractRoute findAbstractRoute(const Task& task, const Hierarchy& hierarchy, Work& ofPortals, Work& ofCells,
                                Observer& observer);

inline constexpr Parameter<bool> kSmooths{"smooth"};
ParameterSpec smoothsSpec();

/// The whole query: the abstract route, each leg of it cell by cell, and the smoothing.
template <class Observer>
Outcome searchHierarchy(const Task& task, const Hierarchy& hierarchy, Observer& observer);

/// Those of that query, followed by an algorithm's own.
std::vector<CounterSpec> hierarchyCounters(const std::vector<CounterSpec>& own = {});

} // namespace polku
