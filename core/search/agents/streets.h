#pragma once

#include "core/search/search_grid.h"

namespace polku {

/// By node, the moves of one-way streets: even rows run east and odd ones west, even columns south and odd ones north.
/// Corridors are two-way, and so is each move that would otherwise have no way back.
using Streets = std::vector<DirectionSet>;

Streets layStreets(const SearchGrid& grid);

} // namespace polku
