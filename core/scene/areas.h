#pragma once

#include "core/scene/grid.h"
#include "core/scene/moves.h"

#include <functional>
#include <memory>
#include <optional>
#include <vector>

namespace polku {

// An area is a set of cells joined by straight moves, given as runs.

/// The cells joined to `seed` that have its terrain: what a fill covers.
std::vector<RowRun> likeAreaAt(const Grid& grid, Cell seed);
std::vector<RowRun> freeAreaAt(const Grid& grid, Cell seed);
std::vector<RowRun> largestFreeArea(const Grid& grid);

/// Tells whether any path leads from one cell to another. It floods each area once, when it is first asked about.
class Connections {
public:
    Connections(const Grid& grid, Moves moves);
    Q_DISABLE_COPY_MOVE(Connections)
    ~Connections();

    bool join(Cell from, Cell to);

private:
    struct Floods;

    const Grid& m_grid;
    std::unique_ptr<Floods> m_floods;
};

/// The map as a unit three cells wide finds it: its centre needs all nine cells free.
Grid groundForLargeUnits(const Grid& grid);

/// Where a unit goes when a wall falls on it: the nearest cell that `accepts`, by ways that were open `before`. Nothing
/// if none is near.
std::optional<Cell> nearestReachable(const Grid& before, Cell from, const std::function<bool(Cell)>& accepts);

} // namespace polku
