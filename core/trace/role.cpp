#include "core/trace/role.h"

#include "core/text.h"

namespace polku {
namespace {

struct RoleNames {
    const char* id;
    const char* label;
};

RoleNames namesOf(Role role) {
    switch (role) {
    case Role::None: return {"none", ""};
    case Role::Open: return {"open", QT_TRANSLATE_NOOP("polku::Tr", "Open")};
    case Role::Closed: return {"closed", QT_TRANSLATE_NOOP("polku::Tr", "Closed")};
    case Role::OpenFromGoal: return {"open-from-goal", QT_TRANSLATE_NOOP("polku::Tr", "Open from goal")};
    case Role::ClosedFromGoal: return {"closed-from-goal", QT_TRANSLATE_NOOP("polku::Tr", "Closed from goal")};
    case Role::Branch: return {"branch", QT_TRANSLATE_NOOP("polku::Tr", "On the stack")};
    case Role::Raise: return {"raise", QT_TRANSLATE_NOOP("polku::Tr", "Raise")};
    case Role::Reserve: return {"reserve", QT_TRANSLATE_NOOP("polku::Tr", "In reserve")};
    case Role::CutOff: return {"cut-off", QT_TRANSLATE_NOOP("polku::Tr", "Over the bound")};
    case Role::Scanned: return {"scanned", QT_TRANSLATE_NOOP("polku::Tr", "Scanned")};
    case Role::Settled: return {"settled", QT_TRANSLATE_NOOP("polku::Tr", "Cost to goal")};
    case Role::Learned: return {"learned", QT_TRANSLATE_NOOP("polku::Tr", "h raised")};
    case Role::InSight: return {"in-sight", QT_TRANSLATE_NOOP("polku::Tr", "Sees the goal")};
    case Role::ShadowEdge: return {"shadow-edge", QT_TRANSLATE_NOOP("polku::Tr", "Edge of sight")};
    case Role::Sparse: return {"sparse", QT_TRANSLATE_NOOP("polku::Tr", "Sparse")};
    case Role::Dense: return {"dense", QT_TRANSLATE_NOOP("polku::Tr", "Dense")};
    case Role::Polygon: return {"polygon", QT_TRANSLATE_NOOP("polku::Tr", "Polygon")};
    case Role::Searched: return {"searched", QT_TRANSLATE_NOOP("polku::Tr", "Searched")};
    case Role::Corridor: return {"corridor", QT_TRANSLATE_NOOP("polku::Tr", "Corridor")};
    case Role::Sector: return {"sector", QT_TRANSLATE_NOOP("polku::Tr", "Sector")};
    case Role::Island: return {"island", QT_TRANSLATE_NOOP("polku::Tr", "The goal's island")};
    case Role::OtherIsland: return {"other-island", QT_TRANSLATE_NOOP("polku::Tr", "Other islands")};
    case Role::Window: return {"window", QT_TRANSLATE_NOOP("polku::Tr", "Window")};
    case Role::Cached: return {"cached", QT_TRANSLATE_NOOP("polku::Tr", "From the cache")};
    case Role::Rebuilt: return {"rebuilt", QT_TRANSLATE_NOOP("polku::Tr", "Rebuilt")};
    case Role::Trail: return {"trail", QT_TRANSLATE_NOOP("polku::Tr", "Walked on")};
    case Role::Walked: return {"walked", QT_TRANSLATE_NOOP("polku::Tr", "Trail")};
    case Role::Region: return {"regions", QT_TRANSLATE_NOOP("polku::Tr", "Region")};
    case Role::Cluster: return {"clusters", QT_TRANSLATE_NOOP("polku::Tr", "Cluster")};
    case Role::Noted: return {"noted", ""};
    case Role::Flow: return {"flow", QT_TRANSLATE_NOOP("polku::Tr", "Flow")};
    case Role::Straight: return {"straight", ""};
    case Role::ClearLine: return {"clear-line", QT_TRANSLATE_NOOP("polku::Tr", "In sight")};
    case Role::BlockedLine: return {"blocked-line", QT_TRANSLATE_NOOP("polku::Tr", "Blocked")};
    case Role::ShadowLine: return {"shadow-line", QT_TRANSLATE_NOOP("polku::Tr", "Bresenham line")};
    case Role::Funnel: return {"funnel", QT_TRANSLATE_NOOP("polku::Tr", "Funnel")};
    case Role::GraphEdge: return {"graph", QT_TRANSLATE_NOOP("polku::Tr", "Portal graph")};
    case Role::PortalRoute: return {"portal-route", QT_TRANSLATE_NOOP("polku::Tr", "Portal route")};
    case Role::Footprint: return {"footprints", QT_TRANSLATE_NOOP("polku::Tr", "Footprint")};
    case Role::Subgoal: return {"subgoal", QT_TRANSLATE_NOOP("polku::Tr", "Subgoal")};
    case Role::Tracing: return {"tracing", QT_TRANSLATE_NOOP("polku::Tr", "Being traced")};
    case Role::Alternative: return {"alternatives", QT_TRANSLATE_NOOP("polku::Tr", "Other routes")};
    case Role::Connector: return {"connectors", QT_TRANSLATE_NOOP("polku::Tr", "Connecting move")};
    case Role::Cone: return {"cones", QT_TRANSLATE_NOOP("polku::Tr", "Seen")};
    case Role::Noise: return {"noise", QT_TRANSLATE_NOOP("polku::Tr", "Noise")};
    case Role::Plan: return {"plan", QT_TRANSLATE_NOOP("polku::Tr", "Planned")};
    case Role::RoughRoute: return {"rough-path", QT_TRANSLATE_NOOP("polku::Tr", "Through midpoints")};
    case Role::GridRoute: return {"grid-path", QT_TRANSLATE_NOOP("polku::Tr", "Best on the grid")};
    case Role::SightRoute: return {"sight-path", QT_TRANSLATE_NOOP("polku::Tr", "Shortcut by sight")};
    case Role::Route: return {"path", QT_TRANSLATE_NOOP("polku::Tr", "Path")};
    case Role::Walking: return {"units", QT_TRANSLATE_NOOP("polku::Tr", "Unit")};
    case Role::Waiting: return {"waiting", QT_TRANSLATE_NOOP("polku::Tr", "Waiting")};
    case Role::Retreating: return {"retreating", QT_TRANSLATE_NOOP("polku::Tr", "Backtracking")};
    case Role::Sneaking:
    case Role::Running: return {"units", ""};
    case Role::Guard: return {"guards", QT_TRANSLATE_NOOP("polku::Tr", "Guard")};
    case Role::Deadlocked: return {"deadlocked", QT_TRANSLATE_NOOP("polku::Tr", "Deadlocked")};
    case Role::Arrived: return {"arrived", QT_TRANSLATE_NOOP("polku::Tr", "Arrived")};
    case Role::Leader: return {"leader", QT_TRANSLATE_NOOP("polku::Tr", "Leader")};
    case Role::FormationSlot: return {"slots", QT_TRANSLATE_NOOP("polku::Tr", "Slot")};
    }
    Q_UNREACHABLE();
}

} // namespace

QString idOf(Role role) {
    return namesOf(role).id;
}

QString labelOf(Role role) {
    return Tr::tr(namesOf(role).label);
}

} // namespace polku
