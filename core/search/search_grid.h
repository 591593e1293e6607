#pragma once

#include "core/scene/moves.h"
#include "core/scene/node.h"

#include <vector>

namespace polku {

/// The map as searches read it: flat, with a border of walls, and with each cell's legal moves worked out.
class SearchGrid {
public:
    /// Costs the rows that changed since the last call, not the map.
    void update(const Grid& grid, Moves moves);

    [[nodiscard]] const NodeLayout& layout() const { return m_layout; }
    [[nodiscard]] const Terrain* terrain() const { return m_terrain.data(); }
    [[nodiscard]] Cost costAt(Node node) const { return costOf(m_terrain[indexOf(node)]); }
    [[nodiscard]] DirectionSet movesFrom(Node node) const { return m_moves[indexOf(node)]; }

private:
    void findMovesInRow(int y);

    Grid m_source;
    Moves m_rule = Moves::Eight;
    NodeLayout m_layout;
    std::vector<Terrain> m_terrain;
    std::vector<DirectionSet> m_moves;
};

} // namespace polku
