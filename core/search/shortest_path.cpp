#include "core/search/shortest_path.h"

#include "core/search/best_first.h"
#include "core/trace/silent.h"

namespace polku {

Outcome shortestPath(const Task& task, Cell from, Cell to) {
    const Scene scene{.grid = task.scene.grid, .moves = task.scene.moves, .units = {{.start = from, .goal = to}}};
    const Parameters plain;
    const Task query{scene, plain, task.workspace, task.stop};
    const Estimate h = estimateTo(to, query);
    Silent silent;
    return withQuickestQueue(
        query, true, [&](const auto& queueOf) { return searchToGoal(query, queueOf(h(from)), ByF{h}, silent); });
}

} // namespace polku
