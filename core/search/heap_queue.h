#pragma once

#include "core/scene/moves.h"
#include "core/scene/node.h"
#include "core/search/conventions.h"

#include <vector>

namespace polku {

// An open list has `push(node, priority, g)`, `hasLive(isStale)`, `top()` and `pop()`. A cheaper way to a node is
// simply pushed again; `hasLive` drops the entries that this has outdated, and must come before `top` and `pop`.

/// An open list for any priorities and any rule for ties: a 4-ary heap.
class HeapQueue {
public:
    void reset(Ties ties) {
        m_entries.clear();
        m_ties = ties;
        m_pushes = 0;
    }

    void push(Node node, Cost priority, Cost g) {
        Cost tie = kInfinite - g;
        if (m_ties != Ties::LargerG) [[unlikely]] {
            tie = m_ties == Ties::FirstIn ? ++m_pushes : kInfinite - ++m_pushes;
        }
        const Entry entry(priority, tie, node);
        std::size_t hole = m_entries.size();
        m_entries.push_back(entry);
        while (hole > 0 && entry.isBefore(m_entries[(hole - 1) / kArity])) {
            m_entries[hole] = m_entries[(hole - 1) / kArity];
            hole = (hole - 1) / kArity;
        }
        m_entries[hole] = entry;
    }

    template <class IsStale>
    bool hasLive(const IsStale& isStale) {
        while (!m_entries.empty() && isStale(top())) {
            pop();
        }
        return !m_entries.empty();
    }

    [[nodiscard]] Node top() const { return m_entries.front().node(); }
    /// Whether the top was pushed with these, where ties go to the larger g.
    [[nodiscard]] bool topHas(Cost priority, Cost g) const {
        return m_entries.front() == Entry(priority, kInfinite - g, top());
    }

    void pop() {
        const Entry last = m_entries.back();
        const std::size_t size = m_entries.size() - 1;
        std::size_t hole = 0;
        for (std::size_t first = 1; first < size; first = (hole * kArity) + 1) {
            // Children past the end stand in as the entry that is being placed, which is still there.
            const auto child = [&](std::size_t offset) { return std::min(first + offset, size); };
            const std::size_t best = earlier(earlier(first, child(1)), earlier(child(2), child(3)));
            if (!m_entries[best].isBefore(last)) {
                break;
            }
            m_entries[hole] = m_entries[best];
            hole = best;
        }
        m_entries[hole] = last;
        m_entries.pop_back();
    }

private:
    static constexpr std::size_t kArity = 4;

    /// The priority, the tie-breaker and the node, as one 128-bit number.
    class Entry {
    public:
        Entry(Cost priority, Cost tie, Node node)
            : m_high((static_cast<std::uint64_t>(priority) << kTieBitsAbove) |
                     (static_cast<std::uint64_t>(tie) >> (kCostBits - kTieBitsAbove))),
              m_low((static_cast<std::uint64_t>(tie) << (64 - kCostBits + kTieBitsAbove)) | indexOf(node)) {}

        [[nodiscard]] Node node() const { return static_cast<Node>(m_low & ((1U << kNodeBits) - 1)); }
        [[nodiscard]] bool isBefore(const Entry& other) const {
            return m_high < other.m_high + std::uint64_t{m_low < other.m_low};
        }

        friend bool operator==(const Entry&, const Entry&) = default;

    private:
        static constexpr int kTieBitsAbove = 63 - kCostBits;

        std::uint64_t m_high;
        std::uint64_t m_low;
    };

    /// Arithmetic, because a branch here would be mispredicted half of the time.
    [[nodiscard]] std::size_t earlier(std::size_t a, std::size_t b) const {
        return a + ((b - a) * std::size_t{m_entries[b].isBefore(m_entries[a])});
    }

    std::vector<Entry> m_entries;
    Ties m_ties = Ties::LargerG;
    Cost m_pushes = 0;
};

} // namespace polku
