#pragma once

#include "core/search/agents/learned_values.h"

namespace polku {

/// One move of LRTA*, towards the values' target.
template <class Observer>
Decision learnAndStep(Walker& walker, LearnedValues& h, Observer& observer) {
    const SearchGrid& grid = walker.grid();
    const Node here = walker.node();
    Decision best = kHasNoPath;
    std::pair<Cost, Cost> lowest{kInfinite, 0};
    grid.forEachMove(here, [&](Direction direction, Node next) {
        const Cost rest = h(next, walker.cell + offsetOf(direction));
        ++walker.effort.generated;
        if (const std::pair score((lengthOf(direction) * grid.costAt(next)) + rest, rest); score < lowest) {
            lowest = score;
            best = {.direction = direction};
        }
    });
    ++walker.effort.expanded;
    if (lowest.first == kInfinite) {
        return best;
    }

    if constexpr (Observer::kIsWatching) {
        observer.note(lowest.first > h(here) ? LearningVerbs::kLookAndLearn : LearningVerbs::kLookAround, here,
                      walker.layout().nodeAt(h.target()), lowest.first);
        grid.forEachMove(here, [&](Direction direction, Node next) {
            observer.detail(LearningVerbs::kScore, next, here, grid.costOfMove(here, direction));
        });
    }
    h.raise(here, lowest.first, Rank::Detail, observer);
    return best;
}

/// A walker's script with the sheets and verbs of `learnAndStep`, once `tellStepping` has added its pseudocode.
Script scriptOfStepper(const Task& task);
/// Returns the line of the move.
int tellStepping(Script& script, int depth);

} // namespace polku
