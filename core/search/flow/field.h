#pragma once

#include "core/search/flow/tile_cache.h"
#include "core/search/sectors/route_tree.h"
#include "core/search/walking/headway.h"

namespace polku {

/// What a field says to a unit in one cell.
struct Way {
    /// The neighbour that the arrow points to, which is always safe to head for. At the goal, the goal.
    Cell next;
    bool seesGoal = false;
    /// Of a field whose arrows may have any angle.
    std::optional<Bearing> bearing{};
    Progress progress;
};

/// A unit as a field knows it.
struct Follower {
    /// Its place on a route, and the tiles that it reads there.
    struct Cursor {
        LegId leg{};
        std::shared_ptr<Patch> patch{};
        /// The one that it last read.
        const Tile* tile = nullptr;
    };

    Cell cell;
    UnitSize size = UnitSize::Small;
    std::size_t request = 0;
    Cursor cursor{};
    /// The same on a route of its own, for a small unit that is off the route of its large companions.
    Cursor narrowCursor{};
};

/// Leads units to one goal, on the map as it was when the field was made.
class Field {
public:
    Field() = default;
    virtual ~Field() = default;
    Q_DISABLE_COPY_MOVE(Field)

    /// Comes first, once.
    virtual void plan(std::span<Follower* const> followers) = 0;
    /// Grows the field, if the unit has strayed off it. Empty where there is no path.
    virtual std::optional<Way> wayOf(Follower& follower) = 0;
    [[nodiscard]] virtual std::size_t bytes() const = 0;
};

/// Whether a tile takes its values from the tile beyond its exit, or begins at 0 there and so serves any goal.
enum class TileMode : std::uint8_t { Carry, Shared };

enum class SegmentLength : std::uint8_t { ThreePieces, WholeRoute, OnePiece };

struct FlowSettings {
    int sectorSide = 10;
    bool usesSight = true;
    bool merges = true;
    TileMode mode = TileMode::Carry;
    SegmentLength length = SegmentLength::ThreePieces;
    int cachedTiles = 256;
};

/// What the fields of one run share.
struct FlowContext {
    const Task& task;
    FlowSettings settings;
    PortalGraph& graph;
    /// Of the ground that large units fit on. Up to date only if there are any.
    PortalGraph& wideGraph;
    TileCache cache;
    int lowestCost = 1;
    Work work{};
    std::int64_t tiles = 0;
    std::int64_t cells = 0;

    [[nodiscard]] bool isWide(const PortalGraph& any) const { return &any == &wideGraph; }
};

/// What the fields tell their observers, besides the waves' verbs and the portal search's.
struct FlowVerbs {
    static constexpr FrontierVerbs kWave = FrontierVerbs::of(0);

    static constexpr Verb kAddSector = RouteVerbs::kEnd;
    static constexpr Verb kAddWindow = kAddSector + 1;
    static constexpr Verb kForgetWindow = kAddWindow + 1;
    static constexpr Verb kJoinPortals = kForgetWindow + 1;
    static constexpr Verb kAddEdge = kJoinPortals + 1;
    static constexpr Verb kNameIsland = kAddEdge + 1;
    static constexpr Verb kTintIsland = kNameIsland + 1;
    static constexpr Verb kTintOtherIsland = kTintIsland + 1;
    static constexpr Verb kSumUpGraph = kTintOtherIsland + 1;
    static constexpr Verb kRebuild = kSumUpGraph + 1;

    static constexpr Verb kRequest = kRebuild + 1;
    static constexpr Verb kQueueJobs = kRequest + 1;
    static constexpr Verb kBeginJob = kQueueJobs + 1;
    static constexpr Verb kBeginJobInSight = kBeginJob + 1;
    static constexpr Verb kSeedWindow = kBeginJobInSight + 1;
    static constexpr Verb kSee = kSeedWindow + 1;
    static constexpr Verb kMissSight = kSee + 1;
    static constexpr Verb kMeetCorner = kMissSight + 1;
    static constexpr Verb kCarryLine = kMeetCorner + 1;
    static constexpr Verb kMarkLine = kCarryLine + 1;
    static constexpr Verb kSetValue = kMarkLine + 1;
    static constexpr Verb kGoStraight = kSetValue + 1;
    static constexpr Verb kLeaveSight = kGoStraight + 1;
    static constexpr Verb kExtend = kLeaveSight + 1;
    static constexpr Verb kPoint = kExtend + 1;
    static constexpr Verb kStore = kPoint + 1;
    static constexpr Verb kHit = kStore + 1;
    static constexpr Verb kOutlineHit = kHit + 1;

    static constexpr Verb kWipeValues = kOutlineHit + 1;
    static constexpr Verb kWipeArrows = kWipeValues + 1;
    static constexpr Verb kWipeSight = kWipeArrows + 1;
    static constexpr Verb kForgetValues = kWipeSight + 1;
    static constexpr Verb kForgetSight = kForgetValues + 1;
    static constexpr Verb kForgetArrows = kForgetSight + 1;
    static constexpr Verb kForgetGraph = kForgetArrows + 1;
    static constexpr Verb kForgetRoutes = kForgetGraph + 1;
    static constexpr Verb kForgetNotices = kForgetRoutes + 1;
    /// An algorithm's own verbs begin here.
    static constexpr Verb kEnd = kForgetNotices + 1;
};

} // namespace polku
