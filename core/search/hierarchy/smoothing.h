#pragma once

#include "core/scene/path.h"
#include "core/search/estimate.h"

namespace polku {

/// A straight line as legal moves, and what they cost.
struct RasterLine {
    Path cells;
    Cost cost = 0;
};

/// Nothing if a move of it is illegal, or if it costs more than `dearest`.
std::optional<RasterLine> rasterLineOf(Cell from, Cell to, const Task& task, Cost dearest);

/// From each cell in turn, splices in the line to the farthest cell within reach that it makes cheaper. `onShortcut`
/// gets each such line, and what it saves.
Path smoothed(const Path& path, int reach, const Task& task, const std::function<void(const Path&, Cost)>& onShortcut);

} // namespace polku
