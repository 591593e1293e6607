#pragma once

#include "core/search/task.h"

namespace polku {

/// Plain A* between two free cells of the task's map, with nothing recorded.
Outcome shortestPath(const Task& task, Cell from, Cell to);

/// Calls `visit(cell, next, cost)` for each cell that can reach a free one, the nearest first, with the next cell of
/// its cheapest way there. The goal's next is itself.
void forEachWayTo(const Task& task, Cell goal, const std::function<void(Cell, Cell, Cost)>& visit);

} // namespace polku
