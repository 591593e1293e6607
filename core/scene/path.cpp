#include "core/scene/path.h"

#include <cstdlib>

namespace polku {

PathCost priceOf(const Path& path, const Grid& grid) {
    PathCost price;
    for (std::size_t i = 1; i < path.size(); ++i) {
        const Cell move = path[i] - path[i - 1];
        (move.x != 0 && move.y != 0 ? price.diagonal : price.straight) += costOf(grid.at(path[i]));
    }
    return price;
}

std::vector<Cell> cornersOf(const Path& path) {
    std::vector<Cell> corners;
    for (std::size_t i = 0; i < path.size(); ++i) {
        if (i == 0 || i + 1 == path.size() || path[i] - path[i - 1] != path[i + 1] - path[i]) {
            corners.push_back(path[i]);
        }
    }
    return corners;
}

std::vector<Cell> lineOfCells(Cell from, Cell to) {
    const Cell step = stepTowards(from, to);
    const std::int64_t across = std::abs(to.x - from.x);
    const std::int64_t down = std::abs(to.y - from.y);
    std::vector<Cell> cells{from};
    for (std::int64_t x = 0, y = 0; x < across || y < down;) {
        // Cross the cell border that the line meets first.
        const bool sideways = ((2 * x) + 1) * down <= ((2 * y) + 1) * across;
        ++(sideways ? x : y);
        cells.push_back(cells.back() + (sideways ? Cell{step.x, 0} : Cell{0, step.y}));
    }
    return cells;
}

} // namespace polku
