#pragma once

#include <QString>

#include <cstdint>

namespace polku {

/// What a cell or a shape is to a search. Algorithms speak in roles; themes give them colours.
enum class Role : std::uint8_t {
    None,
    Open,
    Closed,
    OpenFromGoal,
    ClosedFromGoal,
    Branch,
    /// Queued because its cost has risen.
    Raise,
    /// Closed, with moves that have been put off.
    Reserve,
    CutOff,
    Scanned,
    Settled,
    /// Its value is how far its estimate has been raised.
    Learned,
    InSight,
    ShadowEdge,
    Sparse,
    Dense,
    Polygon,
    Searched,
    Corridor,
    Sector,
    Island,
    OtherIsland,
    Window,
    Cached,
    Rebuilt,
    Trail,
    /// Its value is a `Treading`.
    Walked,
    /// Its value chooses one of a few tints.
    Region,
    /// The same for walls.
    Cluster,
    /// It only holds a value.
    Noted,
    Flow,
    /// A cell of a flow field that needs no arrow: its way is straight to its target.
    Straight,
    // Lines
    ClearLine,
    BlockedLine,
    ShadowLine,
    Funnel,
    GraphEdge,
    PortalRoute,
    Footprint,
    Subgoal,
    Tracing,
    Alternative,
    /// Drawn over the path, of which it is a part.
    Connector,
    Cone,
    Noise,
    Plan,
    RoughRoute,
    GridRoute,
    SightRoute,
    Route,
    // Units
    Walking,
    Waiting,
    Retreating,
    Sneaking,
    Running,
    /// Its pose's group is the `Bearing` that it faces.
    Guard,
    Deadlocked,
    Arrived,
    Leader,
    FormationSlot,
};

inline constexpr std::size_t kCellRoleCount = static_cast<std::size_t>(Role::ClearLine);
inline constexpr std::size_t kRoleCount = static_cast<std::size_t>(Role::FormationSlot) + 1;

constexpr std::size_t indexOf(Role role) {
    return static_cast<std::size_t>(role);
}

/// Cells with such a role make up their sheet's queue.
constexpr bool isQueued(Role role) {
    return role == Role::Open || role == Role::OpenFromGoal || role == Role::Branch || role == Role::Raise ||
           role == Role::Reserve;
}

/// The search has dealt with a cell that has such a role.
constexpr bool isExamined(Role role) {
    return role == Role::Closed || role == Role::ClosedFromGoal || role == Role::Settled;
}

/// Such a role is that of a line, and colours no cell.
constexpr bool isLine(Role role) {
    return role >= Role::ClearLine && role <= Role::Route;
}

constexpr bool isUnit(Role role) {
    return role > Role::Route;
}

/// Cells with such a role are coloured by their value.
constexpr bool isHeat(Role role) {
    return role == Role::Settled || role == Role::Learned;
}

/// The role's name in files.
QString idOf(Role role);
/// Empty for a role that the legend leaves out.
QString labelOf(Role role);

} // namespace polku
