#include "core/scene/scene.h"

#include "core/scene/areas.h"
#include "core/text.h"

#include <limits>

namespace polku {
namespace {

/// The cell of `runs` nearest to the point at the given shares of the map's width and height.
Cell nearestCell(const std::vector<RowRun>& runs, const Grid& grid, double across, double down) {
    const Cell aim{static_cast<int>(grid.width() * across), static_cast<int>(grid.height() * down)};
    Cell nearest = aim;
    int least = std::numeric_limits<int>::max();
    for (const RowRun& run : runs) {
        const Cell cell{std::clamp(aim.x, run.first, run.last), run.y};
        if (const int distance = squaredDistance(cell, aim); distance < least) {
            least = distance;
            nearest = cell;
        }
    }
    return nearest;
}

} // namespace

std::optional<QString> faultOfEnds(const Scene& scene) {
    const Grid& grid = scene.grid;
    const QString size = QStringLiteral("%1 × %2").arg(grid.width()).arg(grid.height());
    if (scene.start() == kNowhere) {
        return Tr::tr("there is no start");
    }
    if (scene.goal() == kNowhere) {
        return Tr::tr("there is no goal");
    }
    if (!grid.contains(scene.start())) {
        return Tr::tr("the start %1 is outside the %2 map").arg(cellText(scene.start()), size);
    }
    if (!grid.contains(scene.goal())) {
        return Tr::tr("the goal %1 is outside the %2 map").arg(cellText(scene.goal()), size);
    }
    if (!grid.isFree(scene.start())) {
        return Tr::tr("the start is on a wall, at %1").arg(cellText(scene.start()));
    }
    if (!grid.isFree(scene.goal())) {
        return Tr::tr("the goal is on a wall, at %1").arg(cellText(scene.goal()));
    }
    return std::nullopt;
}

void placeMissingEnds(Scene& scene) {
    Unit& unit = scene.units.first();
    if (unit.start != kNowhere && unit.goal != kNowhere) {
        return;
    }
    const Cell placed = unit.start != kNowhere ? unit.start : unit.goal;
    const auto area = scene.grid.isFree(placed) ? freeAreaAt(scene.grid, placed) : largestFreeArea(scene.grid);
    const Cell left = nearestCell(area, scene.grid, 0.1, 0.7);
    const Cell right = nearestCell(area, scene.grid, 0.9, 0.3);
    if (placed == kNowhere) {
        unit = {.start = left, .goal = right};
    } else {
        (unit.start == kNowhere ? unit.start : unit.goal) =
            std::ranges::max(left, right, {}, [&](Cell cell) { return squaredDistance(cell, placed); });
    }
}

} // namespace polku
