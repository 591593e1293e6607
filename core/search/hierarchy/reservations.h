#pragma once

#include "core/scene/node.h"
#include "core/scene/path.h"
#include "core/scene/schedule.h"

#include <QHash>
#include <QSet>

namespace polku {

/// Where the units that have planned will be, tick by tick from now.
class Reservations {
public:
    explicit Reservations(const NodeLayout& layout) : m_layout(layout) {}

    /// A cell for each tick. If it `stays`, the last is its for good.
    void reserve(const Path& path, bool stays) {
        const auto last = static_cast<Tick>(path.size()) - 1;
        for (Tick tick = 0; tick <= last; ++tick) {
            m_cells.insert(keyOf(path[tick], path[tick], tick));
            Tick& latest = m_latest[indexOf(m_layout.nodeAt(path[tick]))];
            latest = std::max(latest, tick + 1);
            if (tick > 0) {
                m_moves.insert(keyOf(path[tick - 1], path[tick], tick));
            }
        }
        if (stays) {
            m_parked.insert(indexOf(m_layout.nodeAt(path.back())), last);
        }
        m_horizon = std::max(m_horizon, last);
    }

    /// A move or a wait that ends at that tick.
    [[nodiscard]] bool allows(Cell from, Cell to, Tick tick) const {
        return m_parked.value(indexOf(m_layout.nodeAt(to)), INT_MAX) > tick &&
               (tick > m_horizon ||
                (!m_cells.contains(keyOf(to, to, tick)) && !m_moves.contains(keyOf(from, to, tick))));
    }

    /// From then on nobody else comes there. Nothing if somebody stays.
    [[nodiscard]] std::optional<Tick> freeForGoodFrom(Cell cell) const {
        const std::size_t node = indexOf(m_layout.nodeAt(cell));
        return m_parked.contains(node) ? std::nullopt : std::optional(m_latest.value(node));
    }

    [[nodiscard]] std::int64_t size() const { return m_cells.size(); }

    /// After it nothing changes.
    [[nodiscard]] Tick horizon() const { return m_horizon; }

    /// Of a move's middle, which a swap and a crossing diagonal share with it.
    static quint64 keyOf(Cell from, Cell to, Tick tick) {
        constexpr unsigned kBits = 13;
        static_assert(2 * kLongestSide <= (1 << kBits));
        const Cell sum = from + to;
        return (((static_cast<quint64>(tick) << kBits) | static_cast<quint64>(sum.y)) << kBits) |
               static_cast<quint64>(sum.x);
    }

private:
    NodeLayout m_layout;
    QSet<quint64> m_cells;
    QSet<quint64> m_moves;
    /// By node: the tick after the last that it is reserved at, and the one from which it is for good.
    QHash<std::size_t, Tick> m_latest;
    QHash<std::size_t, Tick> m_parked;
    Tick m_horizon = 0;
};

} // namespace polku
