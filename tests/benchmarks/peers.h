#pragma once

#include "core/scene/scene.h"

#include <memory>

// The public implementations that Polku is measured against, under the default 8-way moves.
namespace polku::bench {

/// Boost.Graph, on a compressed sparse row graph of the free cells that is built beforehand.
class BoostPeer {
public:
    explicit BoostPeer(const Grid& grid);
    ~BoostPeer();
    Q_DISABLE_COPY_MOVE(BoostPeer)

    /// Both stop at the goal, walk the path back, and return its cost.
    Cost aStar(const Unit& query);
    Cost dijkstra(const Unit& query);

private:
    struct Graph;
    std::unique_ptr<Graph> m_graph;
};

/// libtcod's whole-map distance field.
class TcodPeer {
public:
    enum class Rule : std::uint8_t {
        /// Through a cost callback that forbids cutting corners: the same problem that Polku solves.
        SameAsPolku,
        /// On libtcod's own map type, which is quicker but squeezes between walls.
        CutsCorners,
    };

    TcodPeer(const Grid& grid, Rule rule);
    ~TcodPeer();
    Q_DISABLE_COPY_MOVE(TcodPeer)

    void computeField(Cell goal);

private:
    struct Field;
    std::unique_ptr<Field> m_field;
};

} // namespace polku::bench
