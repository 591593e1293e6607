#include "widgets/canvas/unit_edits.h"

#include "core/scene/polyline.h"
#include "core/scene/random.h"

#include <set>

namespace polku {

bool fits(const Grid& grid, Cell centre, UnitSize size) {
    bool isFree = true;
    footprintOf(centre, size).forEachCell([&](Cell cell) { isFree = isFree && grid.isFree(cell); });
    return isFree;
}

std::optional<Unit> unitAt(const Scene& scene, Cell cell) {
    std::optional<Unit> last;
    for (const Unit& unit : scene.units) {
        last = footprintOf(unit.start, unit.size).contains(cell) ? unit : last;
    }
    return last;
}

QList<int> groupsOf(const Scene& scene) {
    std::set<int> groups;
    std::ranges::transform(scene.units, std::inserter(groups, groups.end()), &Unit::group);
    return {groups.begin(), groups.end()};
}

void scatterUnits(Scene& scene, const Box& box, int count, int group, UnitSize size) {
    const auto member = std::ranges::find(std::as_const(scene.units), group, &Unit::group);
    const Unit model = member != scene.units.cend() ? *member : scene.units.constFirst();
    const Box room = box.within(scene.grid.box());
    if (room.width() <= 0 || room.height() <= 0) {
        return;
    }

    const Box around = room.grown(1);
    std::vector<bool> isTaken(static_cast<std::size_t>(around.width()) * static_cast<std::size_t>(around.height()));
    const auto takenAt = [&](Cell cell) {
        return isTaken[((cell.y - around.first.y) * around.width()) + cell.x - around.first.x];
    };
    const auto take = [&](const Unit& unit) {
        footprintOf(unit.start, unit.size).within(around).forEachCell([&](Cell cell) { takenAt(cell) = true; });
    };
    std::ranges::for_each(std::as_const(scene.units), take);

    const qsizetype wanted = std::min<qsizetype>(scene.units.size() + count, kMostUnits);
    const auto tryCell = [&](Cell centre) {
        bool isVacant = scene.units.size() < wanted && centre != model.goal && fits(scene.grid, centre, size);
        footprintOf(centre, size).forEachCell([&](Cell cell) { isVacant = isVacant && !takenAt(cell); });
        if (isVacant) {
            take(scene.units.emplace_back(Unit{centre, model.goal, size, group, model.goalMoves}));
        }
    };
    // By chance while that finds room quickly, and then whatever is left.
    Random random(scene.seed + static_cast<std::uint64_t>(scene.units.size()));
    for (int tries = 0; tries < 20 * count && scene.units.size() < wanted; ++tries) {
        const Point share{random.below(kLongestSide) / double{kLongestSide},
                          random.below(kLongestSide) / double{kLongestSide}};
        tryCell(room.first + Cell{static_cast<int>(share.x * room.width()), static_cast<int>(share.y * room.height())});
    }
    if (scene.units.size() < wanted) {
        room.forEachCell(tryCell);
    }
}

bool shiftGroup(Scene& scene, int group, Cell offset) {
    QList<Unit> shifted = scene.units;
    for (Unit& unit : shifted) {
        if (unit.group == group) {
            unit.start = unit.start + offset;
            if (!fits(scene.grid, unit.start, unit.size)) {
                return false;
            }
        }
    }
    scene.units = shifted;
    return true;
}

void removeUnits(Scene& scene, const std::function<bool(const Unit&)>& goes) {
    const QList<Unit> before = scene.units;
    if (scene.units.removeIf(goes) == before.size()) {
        scene.units = {before.first()};
    }
}

} // namespace polku
