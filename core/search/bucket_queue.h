#pragma once

#include "core/scene/moves.h"
#include "core/scene/node.h"

#include <algorithm>
#include <bit>
#include <vector>

namespace polku {

/// An open list for priorities that never fall and rise by a bounded amount: a ring of narrow buckets, each sorted when
/// its turn comes. It serves exactly the order of a `HeapQueue` that prefers larger g, about twice as fast.
class BucketQueue {
public:
    /// Whether an entry has room for priorities that rise by so much at a time, and exceed their g by so much.
    static constexpr bool canServe(Cost largestRise, Cost largestEstimate) {
        return largestEstimate < (Cost{1} << kEstimateBits) &&
               (largestRise >> (64 - kEstimateBits - kNodeBits)) + 2 <= kMostBuckets;
    }

    /// As a power of two. Wide buckets suit a search whose few entries are spread far apart.
    enum class Width : std::uint8_t { Narrow = 3, Wide = 9 };

    void reset(Cost firstPriority, Cost largestRise, Width width = Width::Narrow) {
        for (std::size_t word = 0; word < m_occupied.size(); ++word) {
            for (std::uint64_t& bits = m_occupied[word]; bits != 0; bits &= bits - 1) {
                m_ring[(word * 64) + static_cast<std::size_t>(std::countr_zero(bits))].clear();
            }
        }
        m_shift = static_cast<int>(width);
        while ((largestRise >> m_shift) + 2 > kMostBuckets) {
            ++m_shift;
        }
        const std::size_t buckets = std::bit_ceil(static_cast<std::size_t>(largestRise >> m_shift) + 64);
        m_ring.resize(std::max(m_ring.size(), buckets));
        m_occupied.resize(buckets / 64);
        m_mask = buckets - 1;
        m_turn = bucketOf(firstPriority);
        m_waiting = 0;
        m_serving.clear();
    }

    void push(Node node, Cost priority, Cost g) {
        const auto withinBucket = static_cast<std::uint64_t>(priority) << (64 - m_shift);
        const auto entry =
            static_cast<Entry>(withinBucket | (static_cast<std::uint64_t>(priority - g) << kNodeBits) | indexOf(node));
        const std::size_t bucket = bucketOf(priority);
        if (bucket == m_turn) {
            m_serving.push_back(entry);
            sinkLast(m_serving.data(), m_serving.size() - 1);
            return;
        }
        m_ring[bucket].push_back(entry);
        m_occupied[bucket / 64] |= std::uint64_t{1} << (bucket % 64);
        ++m_waiting;
    }

    template <class IsStale>
    bool hasLive(const IsStale& isStale) {
        while (true) {
            while (m_serving.empty()) {
                if (m_waiting == 0) {
                    return false;
                }
                serveNextBucket(isStale);
            }
            if (!isStale(top())) {
                return true;
            }
            pop();
        }
    }

    [[nodiscard]] Node top() const { return nodeOf(m_serving.back()); }
    void pop() { m_serving.pop_back(); }

private:
    /// From the top: the priority within its bucket, the estimate (the lower, the larger g), and the node.
    enum class Entry : std::uint64_t {};

    static constexpr int kEstimateBits = 29;
    static constexpr Cost kMostBuckets = 4000;

    static Node nodeOf(Entry entry) {
        return static_cast<Node>(static_cast<std::uint64_t>(entry) & ((1U << kNodeBits) - 1));
    }

    /// Moves one entry to its place among those before it, which are in falling order.
    static void sinkLast(Entry* entries, std::size_t last) {
        const Entry entry = entries[last];
        for (; last > 0 && entries[last - 1] < entry; --last) {
            entries[last] = entries[last - 1];
        }
        entries[last] = entry;
    }

    [[nodiscard]] std::size_t bucketOf(Cost priority) const {
        return static_cast<std::size_t>(priority >> m_shift) & m_mask;
    }

    template <class IsStale>
    void serveNextBucket(const IsStale& isStale) {
        std::size_t word = m_turn / 64;
        std::uint64_t bits = m_occupied[word] & (~std::uint64_t{0} << (m_turn % 64));
        while (bits == 0) {
            word = (word + 1) & (m_mask / 64);
            bits = m_occupied[word];
        }
        m_turn = (word * 64) + static_cast<std::size_t>(std::countr_zero(bits));
        m_occupied[word] &= ~(std::uint64_t{1} << (m_turn % 64));

        m_serving.swap(m_ring[m_turn]);
        m_waiting -= m_serving.size();
        std::size_t live = 0;
        for (const Entry entry : m_serving) {
            m_serving[live] = entry;
            live += std::size_t{!isStale(nodeOf(entry))};
        }
        m_serving.resize(live);
        if (live > 32) {
            std::ranges::sort(m_serving, std::greater{});
            return;
        }
        for (std::size_t last = 1; last < live; ++last) {
            sinkLast(m_serving.data(), last);
        }
    }

    std::vector<std::vector<Entry>> m_ring;
    std::vector<std::uint64_t> m_occupied;
    /// The bucket whose turn it is, with the next entry last.
    std::vector<Entry> m_serving;
    std::size_t m_turn = 0;
    std::size_t m_mask = 0;
    std::size_t m_waiting = 0;
    int m_shift = 0;
};

} // namespace polku
