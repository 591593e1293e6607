#include "tests/support/collisions.h"

#include "tests/support/oracle.h"

#include <set>

namespace polku::test {

QString firstCollisionIn(const Trace& trace, const Scene& scene) {
    for (Tick tick = 1; tick <= trace.lastTick(); ++tick) {
        const Scene then = sceneAt(scene, tick - 1);
        // A wall that falls on a unit shoves it aside, which is no move of its own.
        const bool isShaken = std::ranges::count(scene.edits, tick, &ScheduledEdit::tick) > 0;
        std::set<std::pair<int, int>> cells;
        std::set<std::pair<int, int>> middles;
        for (std::size_t unit = 0; unit < static_cast<std::size_t>(scene.units.size()); ++unit) {
            const Pose pose = trace.posesAt(tick)[unit];
            const Cell from = cellAt(trace.posesAt(tick - 1)[unit].place());
            const Cell to = cellAt(pose.place());
            const auto breach = [&](const char* what) {
                return QString("unit %1 %2 at %3").arg(unit).arg(what).arg(tick);
            };
            if (pose.role() == Role::None) {
                continue;
            }
            if (!cells.emplace(to.x, to.y).second) {
                return breach("shares a cell");
            }
            if (from != to && !isShaken && !middles.emplace(from.x + to.x, from.y + to.y).second) {
                return breach("swaps or crosses");
            }
            if (from != to && !isShaken && !costOfMove(then, from, to)) {
                return breach("moves illegally");
            }
        }
    }
    return {};
}

} // namespace polku::test
