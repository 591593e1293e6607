#include "core/algorithms/own/path_check.h"

#include "core/text.h"

namespace polku {

namespace {

bool isRunOfMoves(Point from, Point to) {
    const Point way = to - from;
    return from == centreOf(cellAt(from)) && to == centreOf(cellAt(to)) &&
           (way.x == 0 || way.y == 0 || std::abs(way.x) == std::abs(way.y));
}

std::optional<QString> faultOfMove(Cell from, Cell to, const Scene& scene) {
    const Grid& grid = scene.grid;
    if (!grid.isFree(to)) {
        return grid.contains(to) ? Tr::tr("the move from %1 to %2 enters a wall")
                                 : Tr::tr("the move from %1 to %2 leaves the map");
    }
    if (from.x == to.x || from.y == to.y ||
        int{grid.isFree({from.x, to.y})} + int{grid.isFree({to.x, from.y})} >= freeSidesNeeded(scene.moves)) {
        return std::nullopt;
    }
    return scene.moves == Moves::Four ? Tr::tr("the move from %1 to %2 is diagonal, and the moves are 4-way")
                                      : Tr::tr("the move from %1 to %2 cuts a corner");
}

CheckedPath illegal(const QString& fault, Point from, Point to) {
    return {.fault = fault.arg(pointText(from), pointText(to)), .culprit = {from, to}};
}

CheckedPath checkMoves(const Polyline& points, const Scene& scene) {
    Path cells{cellAt(points.front())};
    for (std::size_t index = 1; index < points.size(); ++index) {
        if (!isRunOfMoves(points[index - 1], points[index])) {
            return illegal(Tr::tr("no move on the grid leads from %1 to %2"), points[index - 1], points[index]);
        }
        for (const Cell end = cellAt(points[index]); cells.back() != end;) {
            const Cell next = cells.back() + stepTowards(cells.back(), end);
            if (const std::optional<QString> fault = faultOfMove(cells.back(), next, scene)) {
                return illegal(*fault, centreOf(cells.back()), centreOf(next));
            }
            cells.push_back(next);
        }
    }
    return {.cells = cells};
}

CheckedPath checkLines(const Polyline& points, const Grid& grid) {
    for (std::size_t index = 1; index < points.size(); ++index) {
        if (!grid.box().grown(1).contains(cellAt(points[index])) ||
            !priceOf(Polyline{points[index - 1], points[index]}, grid)) {
            return illegal(Tr::tr("the line from %1 to %2 runs through a wall"), points[index - 1], points[index]);
        }
    }
    return {.corners = points};
}

} // namespace

CheckedPath checkPath(const Polyline& points, const Scene& scene, bool allowsAnyAngle) {
    // A path at any angle may run from corner to corner.
    const double reach = allowsAnyAngle ? 0.71 : 0;
    if (points.empty() || distanceBetween(points.front(), centreOf(scene.start())) > reach) {
        return illegal(Tr::tr("the path begins at %2, and the start is %1"), centreOf(scene.start()),
                       points.empty() ? centreOf(scene.goal()) : points.front());
    }
    const bool isOnGrid = std::ranges::adjacent_find(points, std::not_fn(isRunOfMoves)) == points.end();
    CheckedPath checked = isOnGrid || !allowsAnyAngle ? checkMoves(points, scene) : checkLines(points, scene.grid);
    if (checked.fault.isEmpty() && distanceBetween(points.back(), centreOf(scene.goal())) > reach) {
        return illegal(Tr::tr("the path ends at %1, and the goal is %2"), points.back(), centreOf(scene.goal()));
    }
    return checked;
}

} // namespace polku
