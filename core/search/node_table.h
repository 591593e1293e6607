#pragma once

#include "core/prefetch.h"
#include "core/scene/moves.h"
#include "core/scene/node.h"
#include "core/scene/path.h"
#include "core/zeroed_array.h"

namespace polku {

/// What a search knows of each node, in one word: from the top, the search's number, whether the node is closed, g
/// inverted, and the direction of arrival. So one comparison says whether a new way is better, for a node that is
/// unreached, open or closed alike, and nothing is cleared between searches.
class NodeTable {
public:
    enum class Word : std::uint64_t {};

    /// Where the words are kept between searches.
    class Storage {
        friend class NodeTable;
        ZeroedArray<Word> m_words;
        std::uint64_t m_searches = 0;
    };

    /// A table in which no node has been reached.
    NodeTable(Storage& storage, const NodeLayout& layout) : NodeTable(storage, layout.nodeCount()) {}
    NodeTable(Storage& storage, std::size_t nodes) {
        if (storage.m_words.size() != nodes || storage.m_searches == kMostSearches) {
            storage.m_words = ZeroedArray<Word>(nodes);
            storage.m_searches = 0;
        }
        m_words = storage.m_words.data();
        m_unreached = static_cast<Word>(++storage.m_searches << kSearchShift);
    }

    [[nodiscard]] bool isReached(Node node) const { return at(node) > m_unreached; }
    /// Only for a reached node, like `g` and `arrival`.
    [[nodiscard]] bool isClosed(Node node) const { return (bitsAt(node) & kClosed) != 0; }
    [[nodiscard]] Cost g(Node node) const { return static_cast<Cost>(~bitsAt(node) >> kCostShift) & kInfinite; }
    [[nodiscard]] Direction arrival(Node node) const { return static_cast<Direction>(bitsAt(node) & 7U); }

    /// The node is not closed, and has no way to it as cheap as this.
    [[nodiscard]] bool isImprovedBy(Node node, Cost g) const { return at(node) < wordOf(g); }
    [[nodiscard]] bool isUnreachedOrOpen(Node node) const {
        return bitsAt(node) < (static_cast<std::uint64_t>(m_unreached) | kClosed);
    }

    void reach(Node node, Cost g, Direction arrival) {
        m_words[indexOf(node)] = static_cast<Word>(static_cast<std::uint64_t>(wordOf(g)) | indexOf(arrival));
    }
    /// Keeps its g, and whether it is closed.
    void redirect(Node node, Direction arrival) {
        m_words[indexOf(node)] = static_cast<Word>((bitsAt(node) & ~std::uint64_t{7}) | indexOf(arrival));
    }
    void close(Node node) { m_words[indexOf(node)] = static_cast<Word>(bitsAt(node) | kClosed); }

    void prefetchAt(Node node) const { prefetch(&m_words[indexOf(node)]); }

    /// The node's block of nine, whose rows may each lie in two lines of the cache.
    void prefetchAround(Node node, const NodeLayout& layout) const {
        const Word* middle = &m_words[indexOf(node)];
        for (const Word* row : {middle - layout.stride(), middle, middle + layout.stride()}) {
            prefetch(row - 1);
            prefetch(row + 1);
        }
    }

    /// The cells from `node` back to `root`, against the directions of arrival.
    [[nodiscard]] Path pathBack(Node node, Node root, const NodeLayout& layout) const {
        Path path{layout.cellOf(node)};
        for (Cell cell = path.back(); node != root; path.push_back(cell)) {
            const Direction back = opposite(arrival(node));
            node = layout.neighbour(node, back);
            cell = cell + offsetOf(back);
        }
        return path;
    }

private:
    static constexpr int kCostShift = 3;
    static constexpr std::uint64_t kClosed = std::uint64_t{1} << (kCostShift + kCostBits);
    static constexpr int kSearchShift = kCostShift + kCostBits + 1;
    static constexpr std::uint64_t kMostSearches = (std::uint64_t{1} << (64 - kSearchShift)) - 1;

    [[nodiscard]] Word at(Node node) const { return m_words[indexOf(node)]; }
    [[nodiscard]] std::uint64_t bitsAt(Node node) const { return static_cast<std::uint64_t>(at(node)); }
    [[nodiscard]] Word wordOf(Cost g) const {
        return static_cast<Word>(static_cast<std::uint64_t>(m_unreached) +
                                 (static_cast<std::uint64_t>(kInfinite - g) << kCostShift));
    }

    Word* m_words;
    Word m_unreached;
};

} // namespace polku
