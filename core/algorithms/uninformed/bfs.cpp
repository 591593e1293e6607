#include "core/algorithms/algorithm.h"
#include "core/search/best_first.h"
#include "core/search/best_first_script.h"
#include "core/search/plain_queues.h"
#include "core/text.h"

namespace polku::bfs {
namespace {

constexpr Rules kRules{.charge = Charge::OnePerMove, .revisit = Revisit::Never};

Outcome search(const Task& task, auto& observer) {
    auto& queue = task.workspace.kept<FifoQueue>();
    queue.reset();
    return searchToGoal<kRules>(task, queue, ByG{}, observer);
}

Script script(const Task& task) {
    return scriptOfSearch(
        task,
        {.columns = {columnMoves()},
         .arrows = Arrows::Parents,
         .queue = queueOfOldestFirst(Tr::tr("Queue")),
         .neighbours = neighboursOf(task, kRules)},
        {.takeLine = Tr::tr("take the oldest one"),
         .testLine = Tr::tr("if it is new"),
         .parentLine = Tr::tr("set its parent"),
         .openLine = Tr::tr("put it last in the queue"),
         .begin = Tr::tr("Put the start, {cell}, in the queue."),
         .take = Tr::tr("Take {cell}, which has waited longest in the queue. Moves from the start: {moves}."),
         .open = Tr::tr("{cell} has not been reached before. Put it last in the queue, with {target} as its parent."),
         .keepOpen = Tr::tr("{cell} is already in the queue, and no later way to it can take fewer moves."),
         .ignoresCosts = true});
}

} // namespace

Algorithm describe() {
    return {.id = "bfs",
            .name = Tr::tr("Breadth-first search"),
            .family = Family::Uninformed,
            .summary = Tr::tr("Spreads from the start one move at a time. Finds the path with the fewest moves, "
                              "whatever they cost."),
            .origin = "Moore 1959",
            .guarantees = {.respectsCosts = false},
            .parameters = {neighbourOrderSpec(), goalTestSpec()},
            .search = Procedure([](const Task& task, auto& observer) { return search(task, observer); }),
            .script = script};
}

} // namespace polku::bfs
