#include "core/search/estimate.h"

namespace polku {

Estimate::Estimate(Cell target, Heuristic heuristic, Moves moves, int lowestCost, double weight)
    : m_target(target),
      m_isEuclidean(heuristic == Heuristic::Euclidean),
      m_isConsistent(weight <= 1 && (moves == Moves::Four || heuristic != Heuristic::Manhattan)) {
    if (heuristic == Heuristic::Exact) {
        heuristic = moves == Moves::Four ? Heuristic::Manhattan : Heuristic::Octile;
    }
    const auto scale = static_cast<Cost>(weight * lowestCost * (1 << kFractionBits));
    if (heuristic != Heuristic::Zero) {
        m_perLonger = kStraight * scale;
    }
    if (heuristic == Heuristic::Manhattan) {
        m_perShorter = kStraight * scale;
    } else if (heuristic == Heuristic::Octile) {
        m_perShorter = (kDiagonal - kStraight) * scale;
    }
}

} // namespace polku
