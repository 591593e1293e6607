#pragma once

#include "core/search/agents/walker_script.h"
#include "core/search/best_first.h"
#include "core/search/cell_states.h"

// What the searches share that run from the goal, and are repaired when the map changes.

namespace polku {

struct ReplanningVerbs {
    static constexpr Verb kBegin = WalkerVerbs::kEnd;
    static constexpr Verb kRepair = kBegin + 1;
    static constexpr Verb kFindNoPath = kBegin + 2;
    static constexpr Verb kEnd = kBegin + 3;
};

/// Calls `visit` with each cell whose moves a change of these cells can alter, once, unless the task is cancelled.
/// Returns false if it was cancelled. The search is then half mended, and no route may be read from it.
[[nodiscard]] bool forEachCellAround(const QList<RowRun>& changed, const Walker& walker,
                                     const std::function<void(Node)>& visit);

/// Begins the phase of a repair. Returns whether the news calls for one, and not for a new search or for nothing.
bool beginRepair(const News& news, auto& observer, Cost value = 0) {
    if (news.isEmpty() || news.isNewGoal) {
        return false;
    }
    observer.phase();
    observer.note(ReplanningVerbs::kRepair, {}, {}, value);
    return true;
}

/// Ends a search or a repair with the plan that `pathOf()` gives, or with the lack of one.
void showResult(const Walker& walker, Cost cost, auto& observer, const auto& pathOf) {
    dropPlan(observer);
    if (cost < kInfinite) {
        showPlan(walker, Rank::Step, cost, observer, pathOf);
    } else {
        observer.note(ReplanningVerbs::kFindNoPath, walker.node(), walker.node(), 0);
    }
}

/// From the unit to its goal, by the direction that `onwardsFrom(node)` gives.
Path pathByPointers(const Walker& walker, const auto& onwardsFrom) {
    Path path{walker.cell};
    while (path.back() != walker.goal()) {
        path.push_back(path.back() + offsetOf(onwardsFrom(walker.layout().nodeAt(path.back()))));
    }
    return path;
}

struct ReplanningLines {
    int begin = 0;
    int move = 0;
    int edit = 0;
};

/// Defines those verbs and the walker's. `repair` is the sentence with which a repair begins.
void tellReplanning(Script& script, const Task& task, const ReplanningLines& lines, const QString& repair);

} // namespace polku
