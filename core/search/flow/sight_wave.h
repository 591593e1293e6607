#pragma once

#include "core/search/flow/field.h"

namespace polku {

/// Flags the cells of a sector that see the goal over plain ground, and gives them values. The wave spreads from the
/// seeds by straight moves, and stops at the Bresenham lines that it draws from each corner. Lines from earlier sectors
/// go on in this one first. Returns the cells that it flagged.
template <class Observer>
std::vector<Cell> spreadSight(const PortalGraph& graph, Cell goal, Patch& patch, SectorId sector,
                              std::vector<Cell> seeds, Observer& observer);

} // namespace polku
