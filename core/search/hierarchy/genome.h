#pragma once

#include "core/scene/moves.h"

#include <cmath>

namespace polku {

/// The weights of the Manhattan, octile, Euclidean and Chebyshev distances in a heuristic.
struct Genome {
    static constexpr double kHeaviest = 2;

    /// The exact heuristic of a rule.
    static constexpr Genome plainFor(Moves moves) {
        return moves == Moves::Four ? Genome{{1, 0, 0, 0}} : Genome{{0, 1, 0, 0}};
    }

    [[nodiscard]] Cost estimate(Cell gap, int lowestCost) const {
        const auto [shorter, longer] = std::minmax({std::abs(gap.x), std::abs(gap.y)});
        const double straight = (weights[0] * (longer + shorter)) + ((weights[1] + weights[3]) * longer) +
                                (weights[2] * std::sqrt(squaredDistance(gap, {})));
        return static_cast<Cost>(((straight * kStraight) + (weights[1] * shorter * (kDiagonal - kStraight))) *
                                 lowestCost);
    }

    std::array<double, 4> weights{};
};

/// A priority for a frontier.
struct ByGenome {
    Genome genome;
    Cell target;
    int lowestCost = 1;

    Cost operator()(Cell cell, Cost g) const { return g + genome.estimate(cell - target, lowestCost); }
};

} // namespace polku
