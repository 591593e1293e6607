#include "core/scene/scene.h"

#include "core/scene/areas.h"
#include "core/text.h"

#include <limits>
#include <set>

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

std::optional<QString> faultOf(const Unit& unit, const Grid& grid) {
    if (grid.isFree(unit.start) && grid.isFree(unit.goal)) {
        return std::nullopt;
    }
    const QString size = QStringLiteral("%1 × %2").arg(grid.width()).arg(grid.height());
    if (unit.start == kNowhere) {
        return Tr::tr("there is no start");
    }
    if (unit.goal == kNowhere) {
        return Tr::tr("there is no goal");
    }
    if (!grid.contains(unit.start)) {
        return Tr::tr("the start %1 is outside the %2 map").arg(cellText(unit.start), size);
    }
    if (!grid.contains(unit.goal)) {
        return Tr::tr("the goal %1 is outside the %2 map").arg(cellText(unit.goal), size);
    }
    if (!grid.isFree(unit.start)) {
        return Tr::tr("the start is on a wall, at %1").arg(cellText(unit.start));
    }
    return Tr::tr("the goal is on a wall, at %1").arg(cellText(unit.goal));
}

} // namespace

Cell Unit::goalAt(Tick tick) const {
    const auto later = std::ranges::upper_bound(goalMoves, tick, {}, &GoalMove::tick);
    return later == goalMoves.begin() ? goal : std::prev(later)->goal;
}

void Unit::moveGoal(Tick tick, Cell cell) {
    goalMoves.removeIf([tick](const GoalMove& move) { return move.tick == tick; });
    goalMoves.insert(std::ranges::upper_bound(goalMoves, tick, {}, &GoalMove::tick), {tick, cell});
}

int Scene::riskAt(Cell cell) const {
    int risk = 0;
    for (const Threat& threat : threats) {
        risk += threat.zone.contains(cell) ? threat.risk : 0;
    }
    return risk;
}

int Scene::lowestCost() const {
    int lowest = grid.lowestCost();
    for (const ScheduledEdit& edit : edits) {
        lowest = edit.change.terrain == Terrain::Wall ? lowest : std::min(lowest, costOf(edit.change.terrain));
    }
    return lowest;
}

Scene sceneAt(Scene scene, Tick tick) {
    scene.grid = gridAt(scene.grid, scene.edits, tick);
    // Writing to the units would copy them all.
    if (std::ranges::any_of(std::as_const(scene.units), [](const Unit& unit) { return !unit.goalMoves.isEmpty(); })) {
        for (Unit& unit : scene.units) {
            unit.goal = unit.goalAt(tick);
        }
    }
    return scene;
}

std::vector<Tick> ticksOfEdits(const Scene& scene) {
    std::set<Tick> ticks;
    std::ranges::transform(scene.edits, std::inserter(ticks, ticks.end()), &ScheduledEdit::tick);
    for (const Unit& unit : scene.units) {
        std::ranges::transform(unit.goalMoves, std::inserter(ticks, ticks.end()), &GoalMove::tick);
    }
    return {ticks.begin(), ticks.end()};
}

void reschedule(Scene& scene, Tick from, std::optional<Tick> to) {
    const Schedule before = scene.edits;
    scene.edits.removeIf([from](const ScheduledEdit& edit) { return edit.tick == from; });
    for (const ScheduledEdit& edit : before) {
        if (to && edit.tick == from) {
            scene.edits.append({*to, edit.change});
        }
    }
    std::ranges::stable_sort(scene.edits, {}, &ScheduledEdit::tick);

    for (Unit& unit : scene.units) {
        const Cell goal = unit.goalAt(from);
        if (unit.goalMoves.removeIf([from](const GoalMove& move) { return move.tick == from; }) > 0 && to) {
            unit.moveGoal(*to, goal);
        }
    }
}

std::optional<QString> faultOfEnds(const Scene& scene) {
    return faultOf(scene.units.first(), scene.grid);
}

std::optional<QString> faultOfUnits(const Scene& scene) {
    for (qsizetype index = 0; index < scene.units.size(); ++index) {
        if (const std::optional<QString> fault = faultOf(scene.units[index], scene.grid)) {
            return scene.units.size() == 1 ? fault : Tr::tr("unit %1: %2").arg(index + 1).arg(*fault);
        }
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
        unit.start = left;
        unit.goal = right;
    } else {
        (unit.start == kNowhere ? unit.start : unit.goal) =
            std::ranges::max(left, right, {}, [&](Cell cell) { return squaredDistance(cell, placed); });
    }
}

} // namespace polku
