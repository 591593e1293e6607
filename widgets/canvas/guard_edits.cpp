#include "widgets/canvas/guard_edits.h"

#include <QtMath>

namespace polku {
namespace {

void turn(Guard& guard, Cell towards) {
    if (const Cell way = towards - guard.post; way != Cell{}) {
        guard.facing = (qRound(qRadiansToDegrees(std::atan2(way.y, way.x))) + 360) % 360;
    }
}

} // namespace

std::optional<GuardHandle> guardHandleAt(const Scene& scene, Cell cell) {
    for (qsizetype index = scene.guards.size(); index-- > 0;) {
        if (scene.guards[index].post == cell) {
            return GuardHandle{index};
        }
        if (const qsizetype stop = scene.guards[index].patrol.lastIndexOf(cell); stop >= 0) {
            return GuardHandle{index, stop};
        }
    }
    return std::nullopt;
}

void dragGuard(Scene& scene, GuardMode mode, Cell from, Cell to) {
    const std::optional<GuardHandle> handle = guardHandleAt(scene, from);
    if (!handle) {
        if (scene.grid.isFree(from) && scene.guards.size() < kMostGuards) {
            turn(scene.guards.emplace_back(Guard{from}), to);
        }
        return;
    }
    Guard& guard = scene.guards[handle->guard];
    if (mode == GuardMode::Turn && !handle->stop) {
        turn(guard, to);
    } else if (!scene.grid.isFree(to) || from == to) {
        return;
    } else if (mode != GuardMode::Patrol) {
        (handle->stop ? guard.patrol[*handle->stop] : guard.post) = to;
    } else if (guard.patrol.size() < kLongestPatrol) {
        guard.patrol.insert(handle->stop.value_or(-1) + 1, to);
    }
}

void removeGuardAt(Scene& scene, Cell cell) {
    const std::optional<GuardHandle> handle = guardHandleAt(scene, cell);
    if (handle && handle->stop) {
        scene.guards[handle->guard].patrol.removeAt(*handle->stop);
    } else if (handle) {
        scene.guards.removeAt(handle->guard);
    }
}

} // namespace polku
