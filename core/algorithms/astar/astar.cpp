#include "core/algorithms/algorithm.h"
#include "core/search/best_first.h"
#include "core/search/best_first_script.h"
#include "core/text.h"

namespace polku::astar {
namespace {

Estimate estimateOf(const Task& task) {
    return estimateTo(task.scene.goal(), task, task.parameters[kWeight]);
}

Outcome search(const Task& task, auto& observer) {
    const Estimate h = estimateOf(task);
    return withQuickestQueue(task, h.isConsistent(), [&](const auto& queueOf) {
        return searchToGoal(task, queueOf(h(task.scene.start())), ByF{h}, observer);
    });
}

Script script(const Task& task) {
    return scriptOfSearch(task, sheetOfAStar(task, estimateOf(task)),
                          {.takeLine = Tr::tr("take the one with lowest f"),
                           .open = Tr::tr("{cell} has not been reached before. Open it with {target} as its parent: g "
                                          "= {g} and h = {h}, so f = {f}.")});
}

} // namespace

Algorithm describe() {
    return {
        .id = "astar",
        .name = Tr::tr("A*"),
        .family = Family::AStar,
        .summary = Tr::tr("Takes the cell with the lowest cost so far plus estimated cost to go. Finds the cheapest "
                          "path as long as the estimate is never too high."),
        .origin = "Hart, Nilsson & Raphael 1968",
        .uses = {Use::SavesResources},
        .guarantees = {.optimal = true},
        .parameters = {heuristicSpec(),
                       {.key = kWeight.key,
                        .label = Tr::tr("Weight"),
                        .help = Tr::tr("Multiplies h. Above 1 the search is greedier, and with an admissible heuristic "
                                       "its path costs at most this many times the optimum. 0 makes it Dijkstra."),
                        .kind = ParameterSpec::Kind::Real,
                        .initial = 1,
                        .minimum = 0,
                        .maximum = 10},
                       neighbourOrderSpec(),
                       goalTestSpec(),
                       tiesSpec()},
        .search = Procedure([](const Task& task, auto& observer) { return search(task, observer); }),
        .script = script};
}

} // namespace polku::astar
