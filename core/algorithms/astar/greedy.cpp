#include "core/algorithms/algorithm.h"
#include "core/search/best_first.h"
#include "core/search/best_first_script.h"
#include "core/text.h"

namespace polku::greedy {
namespace {

constexpr Rules kRules{.revisit = Revisit::Never};

Outcome search(const Task& task, auto& observer) {
    const auto byH = [h = estimateTo(task.scene.goal(), task)](Cell cell, Cost /*g*/) { return h(cell); };
    return searchToGoal<kRules>(task, emptyHeap(task), byH, observer);
}

Script script(const Task& task) {
    const Column h = columnH(estimateTo(task.scene.goal(), task));
    return scriptOfSearch(
        task,
        {.columns = {columnG(), h},
         .mainColumn = 1,
         .arrows = Arrows::Parents,
         .queue = queueBy(h, task.parameters[kTies]),
         .neighbours = neighboursOf(task, kRules)},
        {.takeLine = Tr::tr("take the one with lowest h"),
         .testLine = Tr::tr("if it is new"),
         .parentLine = Tr::tr("set its parent"),
         .begin = Tr::tr("Open the start, {cell}. The goal is an estimated {h} away."),
         .take = Tr::tr("Take {cell} from the open list: with h = {h} it looks the nearest to the goal, whatever it "
                        "cost to get there."),
         .open = Tr::tr("{cell} has not been reached before. Open it with h = {h} and {target} as its parent."),
         .keepOpen = Tr::tr("{cell} is already open. Its h does not depend on the way there, so nothing changes.")});
}

} // namespace

Algorithm describe() {
    return {.id = "greedy",
            .name = Tr::tr("Greedy best-first"),
            .family = Family::AStar,
            .summary = Tr::tr("Takes the cell that looks nearest to the goal, whatever it cost to get there. Quick in "
                              "the open, and easily lured into dead ends."),
            .origin = "Doran & Michie 1966",
            .uses = {Use::SavesResources},
            .saves = {Resource::Time},
            .guarantees = {.respectsCosts = false},
            .parameters = {heuristicSpec(), neighbourOrderSpec(), goalTestSpec(), tiesSpec()},
            .search = Procedure([](const Task& task, auto& observer) { return search(task, observer); }),
            .script = script};
}

} // namespace polku::greedy
