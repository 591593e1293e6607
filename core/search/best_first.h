#pragma once

#include "core/search/bucket_queue.h"
#include "core/search/frontier.h"
#include "core/search/heap_queue.h"
#include "core/search/wave_queue.h"

namespace polku {

/// Successors for `searchToGoal`: the neighbours on the grid.
struct GridSuccessors {
    static void expand(auto& frontier, Node node, const auto& onOpened) { frontier.expand(node, onOpened); }
    static Node parentOf(const auto& frontier, Node node) { return frontier.parentOf(node); }
    static void confirmGoal(const auto& /*frontier*/, Node /*goal*/) {}
    static void writePath(const auto& frontier, Node goal, Outcome& outcome) {
        outcome.path = frontier.pathToRoot(goal);
        std::ranges::reverse(outcome.path);
    }
};

/// Opens or improves the neighbours of a closed cell, but only by the moves that `takes(direction, neighbour)`.
void openWhere(auto& frontier, const SearchGrid& grid, Node node, const auto& takes) {
    grid.forEachMove(node, [&](Direction direction, Node next) {
        const Cost g = frontier.table().g(node) + (lengthOf(direction) * grid.costAt(next));
        if (takes(direction, next) && frontier.accepts(next, g)) {
            frontier.open(next, grid.layout().cellOf(next), g, direction, node);
        }
    });
}

/// Successors for a search that takes some free cells for walls.
template <class IsBarred>
struct Avoiding : GridSuccessors {
    Avoiding(const SearchGrid& ofMap, IsBarred test) : grid(ofMap), isBarred(test) {}

    void expand(auto& frontier, Node node, const auto& /*onOpened*/) const {
        frontier.announce(node);
        openWhere(frontier, grid, node, [this](Direction /*direction*/, Node next) { return !isBarred(next); });
    }

    const SearchGrid& grid;
    IsBarred isBarred;
};

/// The loop that every best-first search from a start to a goal shares.
template <Rules kRules = Rules{}, class Queue, class Priority, class Observer, class Successors = GridSuccessors>
[[gnu::flatten]] Outcome searchToGoal(const Task& task, Queue& queue, Priority priority, Observer& observer,
                                      Successors&& successors = {}) {
    auto frontier = openFrontier<kRules>(task, task.start(), queue, priority, observer);
    const Node goal = task.goal();
    const Node stopOnOpening = task.parameters[kGoalTest] == GoalTest::WhenGenerated ? goal : Node{};
    bool isFound = false;
    const auto meetsGoal = [&](Node opened) {
        if (opened == stopOnOpening) [[unlikely]] {
            observer.detail(kMeetGoal, goal, goal, frontier.table().g(goal));
            isFound = true;
        }
        return isFound;
    };

    while (!isFound && frontier.hasOpen()) {
        if (task.isCancelledAt(frontier.expanded())) {
            return {.status = Status::Cancelled};
        }
        const Node node = frontier.closeBest();
        if (node == goal) {
            observer.step(kTakeGoal, goal, successors.parentOf(frontier, goal), frontier.table().g(goal));
            successors.confirmGoal(frontier, goal);
            isFound = true;
        } else {
            successors.expand(frontier, node, meetsGoal);
        }
        observer.plot(kOpenListSize, frontier.openCount());
    }
    Outcome outcome{.status = isFound ? Status::Found : Status::Unreachable, .work = frontier.work()};
    if (isFound) {
        successors.writePath(frontier, goal, outcome);
    }
    return outcome;
}

inline HeapQueue& emptyHeap(const Task& task, int number = 0) {
    auto& heap = task.workspace.kept<HeapQueue>(number);
    heap.reset(task.parameters[kTies]);
    return heap;
}

/// Calls `search(queueOf)`, where `queueOf(firstPriority, number)` gives an empty open list of the quickest kind that
/// can serve f = g + h under the task's rule for ties.
template <class Search>
auto withQuickestQueue(const Task& task, bool isConsistent, const Search& search) {
    const Grid& grid = task.scene.grid;
    const Cost largestEstimate = kStraight * (grid.width() + grid.height()) * grid.lowestCost();
    const Cost largestRise = kDiagonal * (grid.highestCost() + grid.lowestCost());
    if (!isConsistent || task.parameters[kTies] != Ties::LargerG ||
        !BucketQueue::canServe(largestRise, largestEstimate)) {
        return search([&](Cost /*firstPriority*/, int number = 0) -> HeapQueue& { return emptyHeap(task, number); });
    }
    return search([&](Cost firstPriority, int number = 0) -> BucketQueue& {
        auto& buckets = task.workspace.kept<BucketQueue>(number);
        buckets.reset(firstPriority, largestRise);
        return buckets;
    });
}

/// Calls `search(queue)` with an empty open list of the quickest kind for a search whose priority is g.
auto withWaveQueue(const Task& task, const auto& search) {
    if (task.scene.grid.highestCost() > 1 || task.parameters[kTies] != Ties::LargerG) {
        return withQuickestQueue(task, true, [&](const auto& queueOf) { return search(queueOf(0)); });
    }
    auto& lanes = task.workspace.kept<WaveQueue>();
    lanes.reset();
    return search(lanes);
}

} // namespace polku
