#pragma once

#include "core/search/hierarchy/reservations.h"
#include "core/search/task.h"

namespace polku {

/// One unit's search over cells and ticks.
struct TimedQuery {
    Cell from;
    Cell to;
    /// It keeps its goal for good.
    bool stays = true;
    /// Infinite for a cell that it must keep out of.
    std::function<Cost(Cell)> estimate;
    std::int64_t mostExpansions = 0;
    /// Gets each state that is expanded. May be empty.
    std::function<void(Cell, Tick)> onExpanded{};
};

/// A cell for each tick, which keeps clear of the reservations. Waiting costs 1 a tick. Empty if it finds none.
Path searchInTime(const TimedQuery& query, const Reservations& reservations, const Task& task, Work& work);

} // namespace polku
