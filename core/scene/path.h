#pragma once

#include "core/scene/grid.h"
#include "core/scene/moves.h"

#include <numbers>
#include <vector>

namespace polku {

/// Every cell of a route, start first.
using Path = std::vector<Cell>;

/// The costs of the cells that a path enters, summed apart for its straight and its diagonal moves.
struct PathCost {
    std::int64_t straight = 0;
    std::int64_t diagonal = 0;
    /// In place of those, for a path that is priced as a line.
    double alongLine = 0;

    /// For comparing: equal when a search finds them equal.
    [[nodiscard]] constexpr Cost exact() const {
        return (straight * kStraight) + (diagonal * kDiagonal) + inUnits(alongLine);
    }
    /// For reporting: with the real √2.
    [[nodiscard]] constexpr double value() const {
        return static_cast<double>(straight) + (static_cast<double>(diagonal) * std::numbers::sqrt2) + alongLine;
    }
};

/// What the path costs on the real map, whatever the algorithm believed.
PathCost priceOf(const Path& path, const Grid& grid);

/// The path's ends and the cells where it turns.
std::vector<Cell> cornersOf(const Path& path);

/// The reverse: each corner must be a run of like moves from the one before it.
Path pathThrough(const std::vector<Cell>& corners);

/// The cells of a straight line, both ends included. Consecutive ones share a side, so a wall drawn along it is tight
/// under every movement rule.
std::vector<Cell> lineOfCells(Cell from, Cell to);

} // namespace polku
