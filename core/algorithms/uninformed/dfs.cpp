#include "core/algorithms/algorithm.h"
#include "core/search/best_first.h"
#include "core/search/best_first_script.h"
#include "core/search/plain_queues.h"
#include "core/text.h"

namespace polku::dfs {
namespace {

// Moving a waiting cell to the top again makes the stack visit cells in the order of the recursive algorithm.
constexpr Rules kRules{.charge = Charge::OnePerMove, .revisit = Revisit::Always, .visitsInReverse = true};

Outcome search(const Task& task, auto& observer) {
    auto& stack = task.workspace.kept<StackQueue>();
    stack.reset();
    return searchToGoal<kRules>(task, stack, ByG{}, observer);
}

Script script(const Task& task) {
    return scriptOfSearch(
        task,
        {.columns = {columnMoves()},
         .arrows = Arrows::Parents,
         .queue = queueOfNewestFirst(Tr::tr("Stack")),
         .neighbours = neighboursOf(task, kRules)},
        {.takeLine = Tr::tr("take the newest one"),
         .eachLine = Tr::tr("for each neighbour, last first"),
         .testLine = Tr::tr("if it is not closed"),
         .parentLine = Tr::tr("set its parent"),
         .openLine = Tr::tr("put it on top"),
         .begin = Tr::tr("Put the start, {cell}, on the stack."),
         .take = Tr::tr("Take {cell}, the newest cell on the stack. Moves from the start this way: {moves}."),
         .open = Tr::tr("{cell} has not been reached before. Put it on top of the stack, with {target} as its parent."),
         .improve = Tr::tr("{cell} was waiting lower in the stack. Move it to the top, with {target} as its parent."),
         .ignoresCosts = true});
}

} // namespace

Algorithm describe() {
    return {.id = "dfs",
            .name = Tr::tr("Depth-first search"),
            .family = Family::Uninformed,
            .summary = Tr::tr("Always goes on from the newest cell, in the first free direction, and backs up only at "
                              "a dead end. Its path can be very long."),
            .origin = "Trémaux 1882",
            .guarantees = {.respectsCosts = false},
            .parameters = {neighbourOrderSpec(), goalTestSpec()},
            .search = Procedure([](const Task& task, auto& observer) { return search(task, observer); }),
            .script = script};
}

} // namespace polku::dfs
