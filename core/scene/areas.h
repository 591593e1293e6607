#pragma once

#include "core/scene/grid.h"

#include <vector>

namespace polku {

// An area is a set of cells joined by straight moves, given as runs.

/// The cells joined to `seed` that have its terrain: what a fill covers.
std::vector<RowRun> likeAreaAt(const Grid& grid, Cell seed);
std::vector<RowRun> freeAreaAt(const Grid& grid, Cell seed);
std::vector<RowRun> largestFreeArea(const Grid& grid);

} // namespace polku
