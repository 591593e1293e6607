#pragma once

#include "core/search/best_first.h"
#include "core/search/cell_states.h"
#include "core/search/sectors/sectors.h"

#include <unordered_map>

namespace polku {

/// DEC-A*'s heuristic: the way to one of the block's exits, over it, and a global estimate from there.
class BlockEstimate {
public:
    BlockEstimate(const Task& task, const Sectors& blocks)
        : m_task(task), m_grid(task.grid()), m_blocks(blocks), m_h(estimateTo({}, task)), m_known(task.workspace) {}

    /// Makes the global part the distance over the blocks' borders, by a Dijkstra search from the goal. Calls
    /// `onRanked(node, distance)` for each border cell, and returns the work.
    std::int64_t rankExits(const auto& onRanked) {
        NodeTable& ranks = m_ranks.emplace(m_task.workspace.kept<NodeTable::Storage>(1), m_grid.layout());
        HeapQueue& queue = emptyHeap(m_task, 1);
        // A cell that was reached across its own block has nothing to add there.
        constexpr Direction kAcrossBlock = Direction::North;
        const auto offer = [&](Node node, Cost distance, Direction how) {
            if (ranks.isImprovedBy(node, distance)) {
                ranks.reach(node, distance, how);
                queue.push(node, distance, 0);
            }
        };
        offer(m_task.goal(), 0, opposite(kAcrossBlock));
        std::int64_t expanded = 0;
        while (queue.hasLive([&](Node node) { return ranks.isClosed(node); }) && !m_task.isCancelledAt(++expanded)) {
            const Node node = queue.top();
            const Cell cell = m_grid.layout().cellOf(node);
            const Cost distance = ranks.g(node);
            ranks.close(node);
            onRanked(node, distance);
            forEachExit(cell, [&](Direction direction, Node beyond) {
                offer(beyond, distance + (lengthOf(direction) * m_grid.costAt(node)), opposite(kAcrossBlock));
            });
            if (ranks.arrival(node) != kAcrossBlock) {
                forEachBorderCell(m_blocks.at(cell), [&](Cell other) {
                    offer(m_grid.layout().nodeAt(other), distance + m_h(cell - other), kAcrossBlock);
                });
            }
        }
        return expanded;
    }

    /// Infinite where no exit leads to the goal.
    Cost operator()(Node node, Cell cell) {
        Known& known = m_known[node];
        if (known.estimate < 0) {
            const SectorId block = m_blocks.at(cell);
            known.estimate = block == m_blocks.at(m_task.scene.goal()) ? m_h(cell - m_task.scene.goal()) : kInfinite;
            for (const auto& [exit, onwards] : exitsOf(block)) {
                known.estimate = std::min(known.estimate, m_h(cell - exit) + onwards);
            }
        }
        return known.estimate;
    }

private:
    struct Known {
        Cost estimate = -1;
    };

    /// Border cells, each with the least that it costs to leave there and go on.
    using Exits = std::vector<std::pair<Cell, Cost>>;

    void forEachExit(Cell cell, const auto& visit) const {
        const DirectionSet staying = movesWithin(m_blocks.boxOf(m_blocks.at(cell)), cell);
        m_grid.forEachMove(m_grid.layout().nodeAt(cell), [&](Direction direction, Node beyond) {
            if (!staying.contains(direction)) {
                visit(direction, beyond);
            }
        });
    }

    /// Those that have an exit.
    void forEachBorderCell(SectorId block, const auto& visit) const {
        const Box box = m_blocks.boxOf(block);
        for (int y = box.first.y; y <= box.last.y; ++y) {
            const int stride = y == box.first.y || y == box.last.y ? 1 : std::max(box.width() - 1, 1);
            for (Cell cell{box.first.x, y}; cell.x <= box.last.x; cell.x += stride) {
                if ((m_grid.movesFrom(m_grid.layout().nodeAt(cell)).bits() & ~movesWithin(box, cell).bits()) != 0) {
                    visit(cell);
                }
            }
        }
    }

    [[nodiscard]] Cost globalPartOf(Node node) const {
        if (!m_ranks) {
            return m_h(m_grid.layout().cellOf(node) - m_task.scene.goal());
        }
        return m_ranks->isReached(node) ? m_ranks->g(node) : kInfinite;
    }

    const Exits& exitsOf(SectorId block) {
        const auto [known, isNew] = m_exits.try_emplace(block);
        Exits& exits = known->second;
        if (isNew) {
            forEachBorderCell(block, [&](Cell cell) {
                Cost& least = exits.emplace_back(cell, kInfinite).second;
                forEachExit(cell, [&](Direction direction, Node beyond) {
                    least = std::min(least, (lengthOf(direction) * m_grid.costAt(beyond)) + globalPartOf(beyond));
                });
            });
        }
        return exits;
    }

    const Task& m_task;
    const SearchGrid& m_grid;
    const Sectors& m_blocks;
    /// Of an offset.
    Estimate m_h;
    CellStates<Known> m_known;
    std::optional<NodeTable> m_ranks;
    std::unordered_map<SectorId, Exits> m_exits;
};

} // namespace polku
