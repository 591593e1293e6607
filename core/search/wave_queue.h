#pragma once

#include "core/scene/moves.h"
#include "core/scene/node.h"

#include <algorithm>
#include <array>
#include <vector>

namespace polku {

/// An open list for a wave over plain ground, where the priority is g. The cells that straight moves open come in
/// rising order, and so do those that diagonals open, so two lanes need next to no sorting. It serves exactly the order
/// of a `HeapQueue` that prefers larger g.
class WaveQueue {
public:
    void reset() {
        for (Lane& lane : m_lanes) {
            lane.reset();
        }
        m_served = 0;
    }

    void push(Node node, Cost g, Cost /*g*/) {
        m_lanes[std::size_t{g - m_served > kStraight}].add((static_cast<Entry>(g) << kNodeBits) | indexOf(node));
    }

    bool hasLive(const auto& isStale) {
        while (true) {
            m_best = std::size_t{m_lanes[1].front() < m_lanes[0].front()};
            if (m_lanes[m_best].front() == kNone) {
                return false;
            }
            if (!isStale(top())) {
                return true;
            }
            m_lanes[m_best].pop();
        }
    }

    [[nodiscard]] Node top() const { return nodeOf(m_lanes[m_best].front()); }
    /// One whose turn comes soon after the top's.
    [[nodiscard]] Node upcoming() const { return nodeOf(m_lanes[m_best].upcoming()); }

    void pop() {
        m_served = static_cast<Cost>(m_lanes[m_best].front() >> kNodeBits);
        m_lanes[m_best].pop();
    }

private:
    /// g, and below it the node.
    using Entry = std::uint64_t;
    static constexpr Entry kNone = UINT64_MAX;

    static Node nodeOf(Entry entry) { return static_cast<Node>(entry & ((1U << kNodeBits) - 1)); }

    /// Rising entries, with `kNone` after the last. Those before the first are no greater than any to come.
    class Lane {
    public:
        void reset() {
            m_entries.resize(std::max<std::size_t>(m_entries.size(), 256));
            m_first = m_end = &m_entries[1];
            m_entries.front() = 0;
            *m_end = kNone;
        }

        [[nodiscard]] Entry front() const { return *m_first; }
        [[nodiscard]] Entry upcoming() const { return m_first[std::min<std::ptrdiff_t>(12, m_end - m_first - 1)]; }
        void pop() { ++m_first; }

        void add(Entry entry) {
            if (m_end == &m_entries.back()) [[unlikely]] {
                makeRoom();
            }
            Entry* hole = m_end++;
            *m_end = kNone;
            for (; hole[-1] > entry; --hole) {
                *hole = hole[-1];
            }
            *hole = entry;
        }

    private:
        [[gnu::noinline]] void makeRoom() {
            const auto count = static_cast<std::size_t>(m_end - m_first);
            std::shift_left(m_entries.begin() + 1, m_entries.end(), m_first - &m_entries[1]);
            m_entries.resize(std::max(m_entries.size(), 2 * (count + 2)));
            m_first = &m_entries[1];
            m_end = m_first + count;
        }

        std::vector<Entry> m_entries;
        Entry* m_first = nullptr;
        Entry* m_end = nullptr;
    };

    std::array<Lane, 2> m_lanes;
    std::size_t m_best = 0;
    /// The g of the cell that was taken last.
    Cost m_served = 0;
};

} // namespace polku
