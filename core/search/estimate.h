#pragma once

#include "core/scene/moves.h"
#include "core/search/conventions.h"
#include "core/search/task.h"

#include <cmath>

namespace polku {

/// The heuristic h: a distance to the target, times the lowest cost on the map and a weight.
class Estimate {
public:
    Estimate(Cell target, Heuristic heuristic, Moves moves, int lowestCost, double weight = 1);

    [[nodiscard]] Cost operator()(Cell cell) const {
        const Cost across = std::abs(cell.x - m_target.x);
        const Cost down = std::abs(cell.y - m_target.y);
        if (m_isEuclidean) [[unlikely]] {
            const double distance = std::sqrt(static_cast<double>((across * across) + (down * down)));
            return static_cast<Cost>(distance * static_cast<double>(m_perLonger)) >> kFractionBits;
        }
        return ((std::max(across, down) * m_perLonger) + (std::min(across, down) * m_perShorter)) >> kFractionBits;
    }

    [[nodiscard]] Cell target() const { return m_target; }
    [[nodiscard]] Estimate aimedAt(Cell target) const {
        Estimate other = *this;
        other.m_target = target;
        return other;
    }

    /// It never falls by more than a move costs, so f never falls along a path and A* is optimal.
    [[nodiscard]] bool isConsistent() const { return m_isConsistent; }

private:
    static constexpr int kFractionBits = 16;

    Cell m_target;
    // Every heuristic but the Euclidean is a sum of the longer and the shorter side, each times a constant.
    Cost m_perLonger = 0;
    Cost m_perShorter = 0;
    bool m_isEuclidean;
    bool m_isConsistent;
};

/// The task's heuristic. Scaling it by the lowest cost, not the usual one, keeps it admissible where there are roads.
inline Estimate estimateTo(Cell target, const Task& task, double weight = 1) {
    return {target, task.parameters[kHeuristic], task.scene.moves, task.scene.grid.lowestCost(), weight};
}

} // namespace polku
