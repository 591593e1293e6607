#pragma once

#include "core/search/task.h"

namespace polku {

/// Plain A* between two free cells of the task's map, with nothing recorded.
Outcome shortestPath(const Task& task, Cell from, Cell to);

} // namespace polku
