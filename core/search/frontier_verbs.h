#pragma once

#include "core/trace/script.h"

namespace polku {

/// What a `Frontier` tells its observer.
struct FrontierVerbs {
    static constexpr int kCount = 6;

    /// The verbs of the nth frontier of an algorithm. Its own verbs begin where a further frontier's would.
    static constexpr FrontierVerbs of(int frontier) {
        const Verb first = Verb::FirstOwn + (frontier * kCount);
        return {.begin = first,
                .take = first + 1,
                .open = first + 2,
                .improve = first + 3,
                .keepOpen = first + 4,
                .keepClosed = first + 5};
    }

    Verb begin;
    Verb take;
    Verb open;
    Verb improve;
    Verb keepOpen;
    Verb keepClosed;
};

/// The verbs that `searchToGoal` adds to those of its frontier.
inline constexpr Verb kTakeGoal = FrontierVerbs::of(1).begin;
inline constexpr Verb kMeetGoal = kTakeGoal + 1;
inline constexpr Verb kAfterGoalVerbs = kTakeGoal + 2;

inline constexpr SeriesId kOpenListSize{0};

} // namespace polku
