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

void forEachWayTo(const Task& task, Cell goal, const std::function<void(Cell, Cell, Cost)>& visit) {
    const NodeLayout layout = task.grid().layout();
    withWaveQueue(task, [&](auto& queue) {
        Silent silent;
        auto wave = openFrontier<Rules{.charge = Charge::CellLeft}>(task, layout.nodeAt(goal), queue, ByG{}, silent);
        while (wave.hasOpen() && !task.isCancelledAt(wave.expanded())) {
            const Node node = wave.closeBest();
            wave.expand(node, kOpensAll);
            const Cell cell = layout.cellOf(node);
            visit(cell, cell == goal ? goal : layout.cellOf(wave.parentOf(node)), wave.table().g(node));
        }
    });
}

} // namespace polku
