#pragma once

#include "core/search/agents/learned_values.h"

namespace polku {

/// By how much a learned heuristic is expected to fall short, from the errors of single moves (Burns, Kiesel & Ruml
/// 2013). The errors of one search correct the next.
class Shortfall {
public:
    Shortfall(const Walker& walker, const LearnedValues& h) : m_walker(walker), m_h(h) {}

    /// What to add to the cell's f.
    [[nodiscard]] Cost at(Node node) const {
        if (m_costError == 0) {
            return 0;
        }
        return std::llround(m_costError * static_cast<double>(movesAt(node).uncorrected) / (1 - m_distanceError));
    }

    /// The mean cost error of a move, in use just now.
    [[nodiscard]] Cost costError() const { return std::llround(m_costError); }

    void forget() { m_moves.clear(); }

    void beginSearch() {
        constexpr double kLargestDistanceError = 0.9;
        const auto samples = static_cast<double>(std::max<std::int64_t>(m_sums.count, 1));
        m_costError = static_cast<double>(m_sums.cost) / samples;
        m_distanceError = std::min(static_cast<double>(m_sums.distance) / samples, kLargestDistanceError);
        m_sums = {};
    }

    /// Measures the errors from a cell that is being expanded to its best child.
    void sample(Node node, Node parent) {
        std::optional<Node> best;
        Cost lowest = kInfinite;
        m_walker.grid().forEachMove(node, [&](Direction direction, Node next) {
            if (const Cost score = m_walker.grid().costOfMove(node, direction) + m_h(next);
                next != parent && score < lowest) {
                lowest = score;
                best = next;
            }
        });
        if (best) {
            m_sums.cost += std::max<Cost>(lowest - m_h(node), 0);
            m_sums.distance += std::clamp<std::int64_t>(1 + movesAt(*best).toGoal - movesAt(node).toGoal, 0, 1);
            ++m_sums.count;
        }
    }

    /// A cell has taken its value from a neighbour.
    void inherit(Node node, Node from) {
        const Distances theirs = movesAt(from);
        m_moves.insert(indexOf(node), {.toGoal = theirs.toGoal + 1, .uncorrected = theirs.uncorrected});
    }

private:
    /// In moves.
    struct Distances {
        std::int64_t toGoal = 0;
        /// Those over which h is still the first estimate.
        std::int64_t uncorrected = 0;
    };

    struct Sums {
        Cost cost = 0;
        std::int64_t distance = 0;
        std::int64_t count = 0;
    };

    [[nodiscard]] Distances movesAt(Node node) const {
        const Cell gap = m_walker.layout().cellOf(node) - m_walker.goal();
        const int moves = m_walker.task.scene.moves == Moves::Four ? std::abs(gap.x) + std::abs(gap.y)
                                                                   : std::max(std::abs(gap.x), std::abs(gap.y));
        return m_moves.value(indexOf(node), {moves, moves});
    }

    const Walker& m_walker;
    const LearnedValues& m_h;
    QHash<std::size_t, Distances> m_moves;
    Sums m_sums;
    double m_costError = 0;
    double m_distanceError = 0;
};

} // namespace polku
