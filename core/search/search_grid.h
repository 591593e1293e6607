#pragma once

#include "core/prefetch.h"
#include "core/scene/moves.h"
#include "core/scene/node.h"

#include <bit>
#include <vector>

namespace polku {

/// The map as searches read it: flat, with a border of walls, and with each cell's legal moves worked out.
class SearchGrid {
public:
    /// Costs the rows that changed since the last call, not the map.
    void update(const Grid& grid, Moves moves);
    /// Costs the cell's block, not its row.
    void set(Cell cell, Terrain terrain);

    [[nodiscard]] const NodeLayout& layout() const { return m_layout; }
    [[nodiscard]] const Terrain* terrain() const { return m_terrain.data(); }
    [[nodiscard]] Cost costAt(Node node) const { return costOf(m_terrain[indexOf(node)]); }
    [[nodiscard]] DirectionSet movesFrom(Node node) const { return m_moves[indexOf(node)]; }
    void prefetchMoves(Node node) const { prefetch(&m_moves[indexOf(node)]); }

    /// Infinite for an illegal one.
    [[nodiscard]] Cost costOfMove(Node from, Direction direction) const {
        return movesFrom(from).contains(direction) ? lengthOf(direction) * costAt(m_layout.neighbour(from, direction))
                                                   : kInfinite;
    }

    /// Calls `visit(direction, neighbour)` for each legal move, in the usual order.
    void forEachMove(Node from, const auto& visit) const {
        for (unsigned bits = movesFrom(from).bits(); bits != 0; bits &= bits - 1) {
            const auto direction = static_cast<Direction>(std::countr_zero(bits));
            visit(direction, m_layout.neighbour(from, direction));
        }
    }

private:
    void findMovesIn(RowRun run);

    Grid m_source;
    Moves m_rule = Moves::Eight;
    NodeLayout m_layout;
    std::vector<Terrain> m_terrain;
    std::vector<DirectionSet> m_moves;
};

} // namespace polku
