#include "core/scene/path.h"

#include <cstdlib>

namespace polku {

PathCost priceOf(const Path& path, const Grid& grid) {
    const bool isPlain = grid.highestCost() == 1;
    std::int64_t all = 0;
    std::int64_t diagonal = 0;
    for (std::size_t i = 1; i < path.size(); ++i) {
        const Cell move = path[i] - path[i - 1];
        const int cost = isPlain ? 1 : costOf(grid.at(path[i]));
        all += cost;
        diagonal += (move.x & move.y) != 0 ? cost : 0;
    }
    return {.straight = all - diagonal, .diagonal = diagonal};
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

Path pathThrough(const std::vector<Cell>& corners) {
    const auto movesTo = [&](std::size_t corner) {
        const Cell gap = corners[corner] - corners[corner - 1];
        return std::max(std::abs(gap.x), std::abs(gap.y));
    };
    std::size_t length = 1;
    for (std::size_t corner = 1; corner < corners.size(); ++corner) {
        length += static_cast<std::size_t>(movesTo(corner));
    }
    Path path(length, corners.front());
    auto next = path.begin() + 1;
    for (std::size_t corner = 1; corner < corners.size(); ++corner) {
        Cell cell = corners[corner - 1];
        const Cell step = stepTowards(cell, corners[corner]);
        next = std::generate_n(next, movesTo(corner), [&] { return cell = cell + step; });
    }
    return path;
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
