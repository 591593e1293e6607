#include "core/algorithms/algorithm.h"
#include "core/search/best_first.h"
#include "core/search/best_first_script.h"
#include "core/text.h"

namespace polku::dijkstra {
namespace {

Outcome search(const Task& task, auto& observer) {
    return withWaveQueue(task, [&](auto& queue) { return searchToGoal(task, queue, ByG{}, observer); });
}

Script script(const Task& task) {
    return scriptOfSearch(task,
                          {.columns = {columnG()},
                           .arrows = Arrows::Parents,
                           .queue = queueBy(columnG(), task.parameters[kTies]),
                           .neighbours = neighboursOf(task)},
                          {.takeLine = Tr::tr("take the one with lowest g"),
                           .take = Tr::tr("Take {cell} from the open list: no open cell has a lower g, so {g} is the "
                                          "cost of the cheapest way to it.")});
}

} // namespace

Algorithm describe() {
    return {.id = "dijkstra",
            .name = Tr::tr("Dijkstra"),
            .family = Family::Uninformed,
            .summary = Tr::tr("Spreads from the start in order of cost, so it finds the cheapest path. It does not "
                              "know where the goal is until it gets there."),
            .origin = "Dijkstra 1959",
            .guarantees = {.optimal = true},
            .parameters = {neighbourOrderSpec(), goalTestSpec(), tiesSpec()},
            .search = Procedure([](const Task& task, auto& observer) { return search(task, observer); }),
            .script = script};
}

} // namespace polku::dijkstra
