#pragma once

#include "core/search/frontier.h"
#include "core/search/sectors/tile.h"
#include "core/trace/silent.h"

#include <bit>

namespace polku {

/// The open list of a wave within a tile, by value and then row by row. It is short, and most entries belong near its
/// end, so keeping it sorted is quicker than a heap.
class TileQueue {
public:
    TileQueue() { m_keys.reserve(256); }

    /// `place` is counted from the tile's first cell.
    void push(Cost value, Cell place) {
        const std::int64_t key = (value << 16) | (place.y << 8) | place.x;
        std::size_t hole = m_keys.size();
        m_keys.push_back(key);
        for (; hole > m_served && m_keys[hole - 1] > key; --hole) {
            m_keys[hole] = m_keys[hole - 1];
        }
        m_keys[hole] = key;
    }

    [[nodiscard]] bool isEmpty() const { return m_served == m_keys.size(); }

    Cell takePlace() {
        const std::int64_t key = m_keys[m_served++];
        return {static_cast<int>(key & 0xFF), static_cast<int>((key >> 8) & 0xFF)};
    }

private:
    std::vector<std::int64_t> m_keys;
    std::size_t m_served = 0;
};

/// Dijkstra's algorithm within one tile, from any number of cells. It only ever lowers the tile's values, and
/// points each cell that it lowers back along the way that it came.
template <Charge kCharge, class Observer>
class TileWave {
public:
    static constexpr FrontierVerbs kVerbs = FrontierVerbs::of(0);

    TileWave(const SearchGrid& grid, Tile& tile, Observer& observer)
        : m_grid(grid), m_layout(grid.layout()), m_tile(tile), m_observer(observer) {}

    /// The value must be lower than the cell's own. `verb` tells why it has it, and `source` whence.
    void open(Cell cell, Cost value, Verb verb, Cell source) {
        m_generated += std::int64_t{!m_tile.hasValue(cell)};
        m_tile.value(cell) = value;
        m_tile.marks(cell).isQueued = true;
        m_queue.push(value, cell - m_tile.box().first);
        m_observer.detail(verb, m_layout.nodeAt(cell), m_layout.nodeAt(source), value);
    }

    /// The neighbours to which the way through this cell is cheaper than what they have.
    [[nodiscard]] DirectionSet improvedBy(Cell cell) const {
        const Node node = m_layout.nodeAt(cell);
        const Cost* own = &m_tile.value(cell);
        unsigned improved = 0;
        forEachDirection([&](auto direction) {
            const bool isCheaper = *own + costOfMove(node, direction) < own[m_tile.distanceOf(offsetOf(direction))];
            improved |= unsigned{isCheaper} << indexOf(direction());
        });
        return DirectionSet(improved & movesFrom(cell).bits());
    }

    void improve(Cell cell, DirectionSet neighbours) {
        for (unsigned pending = neighbours.bits(); pending != 0; pending &= pending - 1) {
            const auto direction = static_cast<Direction>(std::countr_zero(pending));
            const Cell next = cell + offsetOf(direction);
            open(next, m_tile.value(cell) + costOfMove(m_layout.nodeAt(cell), direction),
                 m_tile.hasValue(next) ? kVerbs.improve : kVerbs.open, cell);
            m_tile.marks(next).arrow = opposite(direction);
        }
    }

    [[gnu::flatten]] void run() {
        while (!m_queue.isEmpty()) {
            const Cell cell = m_tile.box().first + m_queue.takePlace();
            const Node node = m_layout.nodeAt(cell);
            if (!m_tile.marks(cell).isQueued) {
                continue;
            }
            m_tile.marks(cell).isQueued = false;
            ++m_expanded;
            m_observer.step(kVerbs.take, node, node, m_tile.value(cell), movesFrom(cell));
            improve(cell, improvedBy(cell));
        }
    }

    [[nodiscard]] std::int64_t expanded() const { return m_expanded; }
    [[nodiscard]] std::int64_t generated() const { return m_generated; }

private:
    [[nodiscard]] DirectionSet movesFrom(Cell cell) const {
        return m_grid.movesFrom(m_layout.nodeAt(cell)) & movesWithin(m_tile.box(), cell);
    }

    [[nodiscard]] Cost costOfMove(Node node, Direction direction) const {
        return lengthOf(direction) *
               m_grid.costAt(kCharge == Charge::CellLeft ? node : m_layout.neighbour(node, direction));
    }

    const SearchGrid& m_grid;
    NodeLayout m_layout;
    Tile& m_tile;
    TileQueue m_queue;
    Observer& m_observer;
    std::int64_t m_expanded = 0;
    std::int64_t m_generated = 0;
};

/// The costs from a cell to the others of a box, or with `Charge::CellLeft` from them to it, on ways within the box.
template <Charge kCharge>
Tile costsWithin(const Box& box, Cell root, const SearchGrid& grid) {
    Tile tile(box);
    Silent silent;
    TileWave<kCharge, Silent> wave(grid, tile, silent);
    wave.open(root, 0, Verb{}, root);
    wave.run();
    return tile;
}

} // namespace polku
