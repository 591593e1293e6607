#pragma once

#include "core/search/hierarchy/clusters.h"
#include "core/search/hierarchy/evolution.h"

namespace polku {

/// How likely units are to meet in each cluster: the routes of random queries through it, for each cell of its windows.
struct CollisionRisks {
    /// By cluster: 0 up to the median, 1 up to the 85th percentile, and 2 above.
    std::vector<std::uint8_t> levels;
};

/// With the clusters and their evolution brought up to date too. Null if it was cancelled.
const CollisionRisks* collisionRisksFor(const Task& task);

/// The clusters of one unit's abstract route, which shuns the risky ones.
class Corridor {
public:
    /// The task's risks must be up to date. Nothing if there is no path.
    static std::optional<Corridor> between(Cell from, Cell to, const Task& task, const CollisionRisks& risks,
                                           Work& work);

    /// Without the penalties.
    [[nodiscard]] Cost cost() const { return m_cost; }
    [[nodiscard]] std::vector<Box> boxes() const;

    /// The evolved heuristic to where the route last leaves the cell's cluster, and the route's cost from there.
    /// Infinite outside the corridor.
    [[nodiscard]] Cost estimateAt(Cell cell) const;

private:
    struct Exit {
        Cell cell;
        Cost rest = 0;
    };

    const Evolution* m_evolution = nullptr;
    int m_lowestCost = 1;
    std::map<SectorId, Exit> m_exits;
    Cost m_cost = 0;
};

} // namespace polku
