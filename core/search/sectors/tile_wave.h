#pragma once

#include "core/search/frontier.h"
#include "core/search/heap_queue.h"
#include "core/search/sectors/tile.h"
#include "core/trace/silent.h"

#include <bit>

namespace polku {

/// Dijkstra's algorithm within one tile, from any number of cells. It only ever lowers the tile's values.
template <Charge kCharge, class Observer>
class TileWave {
public:
    static constexpr FrontierVerbs kVerbs = FrontierVerbs::of(0);

    TileWave(const SearchGrid& grid, Tile& tile, HeapQueue& queue, Observer& observer)
        : m_grid(grid), m_layout(grid.layout()), m_tile(tile), m_queue(queue), m_observer(observer) {
        m_queue.reset(Ties::LargerG);
    }

    /// The value must be lower than the cell's own. `verb` tells why it has it, and `source` whence.
    void open(Cell cell, Cost value, Verb verb, Cell source) {
        m_generated += std::int64_t{!m_tile.hasValue(cell)};
        m_tile.value(cell) = value;
        m_tile.marks(cell).isQueued = true;
        m_queue.push(m_layout.nodeAt(cell), value, value);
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
        }
    }

    [[gnu::flatten]] void run() {
        while (m_queue.hasLive([this](Node node) { return !m_tile.marks(m_layout.cellOf(node)).isQueued; })) {
            const Node node = m_queue.top();
            const Cell cell = m_layout.cellOf(node);
            m_queue.pop();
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
        return m_tile.inside(cell, m_grid.movesFrom(m_layout.nodeAt(cell)));
    }

    [[nodiscard]] Cost costOfMove(Node node, Direction direction) const {
        return lengthOf(direction) *
               m_grid.costAt(kCharge == Charge::CellLeft ? node : m_layout.neighbour(node, direction));
    }

    const SearchGrid& m_grid;
    NodeLayout m_layout;
    Tile& m_tile;
    HeapQueue& m_queue;
    Observer& m_observer;
    std::int64_t m_expanded = 0;
    std::int64_t m_generated = 0;
};

/// The costs from a cell to the others of a box, or with `Charge::CellLeft` from them to it, on ways within the box.
template <Charge kCharge>
Tile costsWithin(const Box& box, Cell root, const SearchGrid& grid, HeapQueue& queue) {
    Tile tile(box);
    Silent silent;
    TileWave<kCharge, Silent> wave(grid, tile, queue, silent);
    wave.open(root, 0, Verb{}, root);
    wave.run();
    return tile;
}

} // namespace polku
