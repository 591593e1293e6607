#pragma once

#include "core/search/agents/walker.h"
#include "core/zeroed_array.h"

#include <QSet>

namespace polku {

/// Who stands where, among units that never share a cell or cross each other's diagonals.
class Traffic {
public:
    /// If it `pushes`, a unit that stands on its own goal is moved out of another's way.
    Traffic(const NodeLayout& layout, bool pushes) : m_layout(layout), m_units(layout.nodeCount()), m_pushes(pushes) {}

    [[nodiscard]] bool pushes() const { return m_pushes; }

    [[nodiscard]] std::optional<std::size_t> unitAt(Node node) const {
        return m_units[indexOf(node)] == 0 ? std::nullopt : std::optional<std::size_t>(m_units[indexOf(node)] - 1);
    }
    /// One that `isLeaving` keeps its cell to the end of the tick.
    void put(const Walker& walker, bool isLeaving) {
        m_units[indexOf(walker.node())] = static_cast<std::uint32_t>(walker.unit + 1);
        if (isLeaving) {
            m_leaving.push_back(walker.node());
        }
    }
    void lift(const Walker& walker) { m_units[indexOf(walker.node())] = 0; }

    void beginTick() {
        m_corners.clear();
        for (const Node node : std::exchange(m_leaving, {})) {
            m_units[indexOf(node)] = 0;
        }
    }
    void noteMove(Cell from, Direction direction) {
        if (isDiagonal(direction)) {
            m_corners.insert(cornerOf(from, direction));
        }
    }
    /// Another unit has gone along the other diagonal in this tick.
    [[nodiscard]] bool isCrossed(Cell from, Direction direction) const {
        return isDiagonal(direction) && m_corners.contains(cornerOf(from, direction));
    }

    /// A move to a free neighbour, and if there is one off the way of the unit that pushes, to that.
    [[nodiscard]] std::optional<Direction> wayOutFor(const Walker& pushed, const Thinking& pusher) const {
        std::optional<Direction> best;
        bool isBestOffTheWay = false;
        pushed.grid().forEachMove(pushed.node(), [&](Direction direction, Node next) {
            if (!unitAt(next) && !isCrossed(pushed.cell, direction) && !isBestOffTheWay) {
                isBestOffTheWay = !pusher.meansToPass(next);
                best = isBestOffTheWay ? direction : best.value_or(direction);
            }
        });
        return best;
    }

private:
    [[nodiscard]] std::size_t cornerOf(Cell from, Direction direction) const {
        return indexOf(m_layout.nodeAt(Box::spanning(from, from + offsetOf(direction)).first));
    }

    NodeLayout m_layout;
    /// By node, counted from 1.
    ZeroedArray<std::uint32_t> m_units;
    std::vector<Node> m_leaving;
    QSet<std::size_t> m_corners;
    bool m_pushes;
};

} // namespace polku
