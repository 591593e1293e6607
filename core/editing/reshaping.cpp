#include "core/editing/reshaping.h"

#include <cmath>
#include <numbers>

namespace polku {
namespace {

void stamp(Grid& onto, const Grid& source, const Box& part, const Isometry& how) {
    const Box area = how(part).within(onto.box());
    const Isometry back = how.inverse();
    for (int y = area.first.y; y <= area.last.y; ++y) {
        for (int x = area.first.x; x <= area.last.x;) {
            const Terrain terrain = source.at(back(Cell{x, y}));
            const int first = x;
            while (x <= area.last.x && source.at(back(Cell{x, y})) == terrain) {
                ++x;
            }
            onto.fill({y, first, x - 1}, terrain);
        }
    }
}

int facingAfter(const Isometry& how, int facing) {
    const auto degreesOf = [](Cell way) {
        return static_cast<int>(std::lround(std::atan2(way.y, way.x) * 180 / std::numbers::pi));
    };
    const int sense = (how.east.x * how.south.y) - (how.east.y * how.south.x);
    return (degreesOf(how.east) + (sense * facing) + 720) % 360;
}

void forEachEnd(Scene& scene, const auto& visit) {
    for (Unit& unit : scene.units) {
        visit(unit.start);
        visit(unit.goal);
        for (GoalMove& move : unit.goalMoves) {
            visit(move.goal);
        }
    }
}

/// Those that stay on the map.
QList<Guard> guardsAfter(const Isometry& how, QList<Guard> guards, const Box& map) {
    for (Guard& guard : guards) {
        guard.post = how(guard.post);
        guard.facing = facingAfter(how, guard.facing);
        std::ranges::transform(guard.patrol, guard.patrol.begin(), how);
        guard.patrol.removeIf([&](Cell stop) { return !map.contains(stop); });
    }
    guards.removeIf([&](const Guard& guard) { return !map.contains(guard.post); });
    return guards;
}

QList<Threat> threatsAfter(const Isometry& how, const QList<Threat>& threats, const Box& map) {
    QList<Threat> kept;
    for (const auto& [zone, risk] : threats) {
        if (how(zone).meets(map)) {
            kept.append({how(zone).within(map), risk});
        }
    }
    return kept;
}

} // namespace

Scene reshaped(const Scene& scene, Cell size, const Isometry& how) {
    Scene result = scene;
    result.grid = Grid(size.x, size.y);
    const Box map = result.grid.box();
    stamp(result.grid, scene.grid, scene.grid.box(), how);
    result.guards = guardsAfter(how, scene.guards, map);
    result.threats = threatsAfter(how, scene.threats, map);
    for (Note& note : result.notes) {
        note.at = how(note.at);
        note.to = note.to && map.contains(how(*note.to)) ? std::optional(how(*note.to)) : std::nullopt;
    }
    result.notes.removeIf(
        [&](const Note& note) { return !map.contains(note.at) || (!note.to && note.text.isEmpty()); });

    forEachEnd(result, [&](Cell& end) { end = end != kNowhere && map.contains(how(end)) ? how(end) : kNowhere; });
    for (Unit& unit : result.units) {
        unit.goalMoves.removeIf([](const GoalMove& move) { return move.goal == kNowhere; });
    }
    const Unit first = result.units.takeFirst();
    result.units.removeIf([](const Unit& unit) { return unit.start == kNowhere || unit.goal == kNowhere; });
    result.units.prepend(first);

    result.edits.clear();
    for (const auto& [tick, change] : scene.edits) {
        const Box cells = how(change.run.box()).within(map);
        for (int y = cells.first.y; y <= cells.last.y && cells.width() > 0; ++y) {
            result.edits.append({tick, {{y, cells.first.x, cells.last.x}, change.terrain}});
        }
    }
    return result;
}

Scene cropped(const Scene& scene, const Box& part) {
    return reshaped(scene, {part.width(), part.height()}, Isometry::shifting(part.first * -1));
}

Scene withPartMoved(Scene scene, const Box& part, const Isometry& how) {
    const Grid source = scene.grid;
    scene.grid.fillBox(part, Terrain::Ground);
    stamp(scene.grid, source, part, how);
    const auto goesAlong = [&](Cell cell) { return part.contains(cell) && source.contains(how(cell)); };
    const auto carry = [&](Cell& cell) { cell = goesAlong(cell) ? how(cell) : cell; };
    forEachEnd(scene, carry);
    for (Guard& guard : scene.guards) {
        guard.facing = goesAlong(guard.post) ? facingAfter(how, guard.facing) : guard.facing;
        carry(guard.post);
        std::ranges::for_each(guard.patrol, carry);
    }
    for (Note& note : scene.notes) {
        carry(note.at);
        if (note.to) {
            carry(*note.to);
        }
    }
    for (Threat& threat : scene.threats) {
        threat.zone = goesAlong(threat.zone.first) && goesAlong(threat.zone.last) ? how(threat.zone) : threat.zone;
    }
    clearUnderMarkers(scene);
    return scene;
}

Scene withPatch(Scene scene, const Scene& patch, const Isometry& how) {
    const Box map = scene.grid.box();
    stamp(scene.grid, patch.grid, patch.grid.box(), how);
    Unit& unit = scene.units.first();
    for (const auto& [end, own] : {std::pair(patch.start(), &unit.start), std::pair(patch.goal(), &unit.goal)}) {
        *own = end != kNowhere && map.contains(how(end)) ? how(end) : *own;
    }
    scene.guards = (scene.guards + guardsAfter(how, patch.guards, map)).mid(0, kMostGuards);
    scene.threats = (scene.threats + threatsAfter(how, patch.threats, map)).mid(0, kMostThreats);
    for (const NamedTerrain& named : patch.palette) {
        if (patch.grid.count(named.terrain) > 0 && findIn(scene.palette, named.terrain) == nullptr) {
            scene.palette.append(named);
        }
    }
    clearUnderMarkers(scene);
    return scene;
}

Scene madeSymmetric(Scene scene, Symmetry symmetry) {
    const Grid source = scene.grid;
    const std::vector<Isometry> images = imagesOf(symmetry, source.box());
    scene.grid = Grid::of(source.size(), [&](Cell cell) {
        Cell first = cell;
        for (const Isometry& image : images) {
            first = std::ranges::min(first, image(cell), {}, [](Cell any) { return std::pair(any.x, any.y); });
        }
        return source.at(first);
    });
    clearUnderMarkers(scene);
    return scene;
}

void clearUnderMarkers(Scene& scene) {
    const auto clear = [&](Cell cell) { scene.grid.set(cell, std::max(scene.grid.at(cell), Terrain::Ground)); };
    for (const Unit& unit : std::as_const(scene.units)) {
        if (unit.start != kNowhere) {
            footprintOf(unit.start, unit.size).forEachCell(clear);
        }
        if (unit.goal != kNowhere) {
            footprintOf(unit.goal, unit.size).forEachCell(clear);
        }
    }
    for (const Guard& guard : std::as_const(scene.guards)) {
        clear(guard.post);
        std::ranges::for_each(guard.patrol, clear);
    }
}

} // namespace polku
