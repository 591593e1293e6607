#pragma once

#include "core/search/agents/walker.h"

namespace polku {

/// The moves that a unit has yet to make along a path, each with what it cost when it was planned.
class Itinerary {
public:
    Itinerary() = default;

    /// At most so many moves of a path.
    Itinerary(const Path& path, const SearchGrid& grid, std::size_t mostMoves = SIZE_MAX) {
        for (std::size_t index = std::min(path.size() - 1, mostMoves); index > 0; --index) {
            const Node from = grid.layout().nodeAt(path[index - 1]);
            const Direction direction = directionOf(path[index] - path[index - 1]);
            m_moves.push_back({from, direction, grid.costOfMove(from, direction)});
        }
    }

    [[nodiscard]] bool isEmpty() const { return m_moves.empty(); }
    [[nodiscard]] Direction next() const { return m_moves.back().direction; }

    /// Whether the next move begins there.
    [[nodiscard]] bool beginsAt(Node node) const { return m_moves.back().from == node; }
    [[nodiscard]] bool passes(Node node) const {
        return std::ranges::find(m_moves, node, &Move::from) != m_moves.end();
    }

    /// Drops the moves, unless they still lead on from where the unit is, and none of them has grown dearer.
    void heed(const News& news, const SearchGrid& grid) {
        const auto isDearer = [&](const Move& move) { return grid.costOfMove(move.from, move.direction) > move.cost; };
        if (news.isNewGoal || news.isCheaper || news.isDisplaced ||
            (!news.isEmpty() && std::ranges::any_of(m_moves, isDearer))) {
            m_moves.clear();
        }
    }

    Decision takeNext() {
        const Direction direction = next();
        m_moves.pop_back();
        return {.direction = direction};
    }

private:
    struct Move {
        Node from;
        Direction direction;
        Cost cost;
    };

    /// The last first.
    std::vector<Move> m_moves;
};

} // namespace polku
