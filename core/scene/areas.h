#pragma once

#include "core/scene/grid.h"

#include <functional>
#include <optional>
#include <vector>

namespace polku {

// An area is a set of cells joined by straight moves, given as runs.

/// The cells joined to `seed` that have its terrain: what a fill covers.
std::vector<RowRun> likeAreaAt(const Grid& grid, Cell seed);
std::vector<RowRun> freeAreaAt(const Grid& grid, Cell seed);
std::vector<RowRun> largestFreeArea(const Grid& grid);

/// The map as a unit three cells wide finds it: its centre needs all nine cells free.
Grid groundForLargeUnits(const Grid& grid);

/// Where a unit goes when a wall falls on it: the nearest cell that `accepts`, by ways that were open `before`.
std::optional<Cell> nearestReachable(const Grid& before, Cell from, const std::function<bool(Cell)>& accepts);

} // namespace polku
