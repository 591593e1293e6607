#include "core/generators/generator.h"
#include "core/scene/direction.h"
#include "core/text.h"

#include <QVarLengthArray>

namespace polku {
namespace {

/// A depth-first walk over rooms that lie a wall apart. A loop is one more wall taken out.
Grid digMaze(Cell size, std::span<const int> values, Random& random) {
    const int width = values[0];
    const int loops = values[1];
    const Box rooms{{0, 0}, {std::max((size.x - 1) / (width + 1), 1) - 1, std::max((size.y - 1) / (width + 1), 1) - 1}};
    const auto cornerOf = [&](Cell room) { return (room * (width + 1)) + Cell{int{size.x > 1}, int{size.y > 1}}; };
    Grid grid(size.x, size.y, Terrain::Wall);
    const auto join = [&](Cell room, Cell other) {
        const Box corners = Box::spanning(cornerOf(room), cornerOf(other));
        grid.fillBox({corners.first, corners.last + Cell{width - 1, width - 1}}, Terrain::Ground);
    };

    join({}, {});
    for (std::vector stack{Cell{}}; !stack.empty();) {
        QVarLengthArray<Cell, 4> undug;
        for (const Direction way : kStraightDirections) {
            if (const Cell next = stack.back() + offsetOf(way); rooms.contains(next) && !grid.isFree(cornerOf(next))) {
                undug.append(next);
            }
        }
        if (undug.isEmpty()) {
            stack.pop_back();
        } else {
            const Cell next = random.pick(undug);
            join(stack.back(), next);
            stack.push_back(next);
        }
    }
    rooms.forEachCell([&](Cell room) {
        for (const Cell next : {room + Cell{1, 0}, room + Cell{0, 1}}) {
            if (rooms.contains(next) && random.chance(loops)) {
                join(room, next);
            }
        }
    });
    return grid;
}

} // namespace

Generator mazeGenerator() {
    return {"maze",
            Tr::tr("Maze"),
            {{"width", Tr::tr("Corridor width"), 1, 1, 64}, {"loops", Tr::tr("Loops, %"), 0}},
            digMaze};
}

} // namespace polku
