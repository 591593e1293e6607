#include "core/trace/role.h"

#include "core/text.h"

#include <array>

namespace polku {

QString idOf(Role role) {
    constexpr std::array kIds{
        "none",    "open",       "closed",       "open-from-goal", "closed-from-goal", "branch",    "cut-off",
        "scanned", "settled",    "sparse",       "dense",          "polygon",          "searched",  "corridor",
        "flow",    "clear-line", "blocked-line", "funnel",         "rough-path",       "grid-path", "path"};
    static_assert(kIds.size() == kRoleCount);
    return kIds.at(indexOf(role));
}

QString labelOf(Role role) {
    switch (role) {
    case Role::None: return {};
    case Role::Open: return Tr::tr("Open");
    case Role::Closed: return Tr::tr("Closed");
    case Role::OpenFromGoal: return Tr::tr("Open from goal");
    case Role::ClosedFromGoal: return Tr::tr("Closed from goal");
    case Role::Branch: return Tr::tr("On the stack");
    case Role::CutOff: return Tr::tr("Over the bound");
    case Role::Scanned: return Tr::tr("Scanned");
    case Role::Settled: return Tr::tr("Cost to goal");
    case Role::Sparse: return Tr::tr("Sparse");
    case Role::Dense: return Tr::tr("Dense");
    case Role::Polygon: return Tr::tr("Polygon");
    case Role::Searched: return Tr::tr("Searched");
    case Role::Corridor: return Tr::tr("Corridor");
    case Role::ClearLine: return Tr::tr("In sight");
    case Role::BlockedLine: return Tr::tr("Blocked");
    case Role::Funnel: return Tr::tr("Funnel");
    case Role::RoughRoute: return Tr::tr("Through midpoints");
    case Role::GridRoute: return Tr::tr("Best on the grid");
    case Role::Flow: return Tr::tr("Flow");
    case Role::Route: return Tr::tr("Path");
    }
    Q_UNREACHABLE();
}

} // namespace polku
