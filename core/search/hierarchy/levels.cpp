#include "core/search/hierarchy/levels.h"

#include "core/trace/silent.h"

namespace polku {

std::optional<Level> Level::above(const Level* below, const PortalGraph& graph, const Task& task) {
    Level level;
    level.m_side = kGroupSide * (below != nullptr ? below->side() : graph.sectors().side());
    const Estimate none({}, Heuristic::Zero, graph.moves(), 1);
    Work work;
    Silent silent;
    const auto joinToExits = [&](Node source, const Box& group, auto& queue) {
        PortalFrontier frontier(graph, none, task.workspace, queue, work, silent);
        frontier.openFirst(source, 0);
        while (frontier.goesOn()) {
            const Node portal = frontier.closeBest();
            if (!group.contains(graph.crossingOf(portal).entered)) {
                level.m_dearestEdge =
                    std::max(level.m_dearestEdge, level.m_edges.emplace_back(portal, frontier.g(portal)).cost());
                continue;
            }
            for (const AbstractGraph::Edge edge : below != nullptr ? below->edgesOf(portal) : graph.edgesOf(portal)) {
                frontier.relax(portal, edge.to(), edge.cost());
            }
        }
    };
    for (std::size_t index = 0; index < graph.portalCount(); ++index) {
        level.m_firstEdges.push_back(static_cast<std::uint32_t>(level.m_edges.size()));
        const Crossing crossing = graph.crossingOf(static_cast<Node>(index));
        if (const Box group = level.groupAt(crossing.entered); !group.contains(crossing.left())) {
            if (!task.goesOnPreparing(index, graph.portalCount())) {
                return std::nullopt;
            }
            withPortalQueue(task.workspace, 0, below != nullptr ? below->dearestEdge() : graph.dearestEdge(),
                            graph.map(), [&](auto& queue) { joinToExits(static_cast<Node>(index), group, queue); });
        }
    }
    level.m_firstEdges.push_back(static_cast<std::uint32_t>(level.m_edges.size()));
    return level;
}

} // namespace polku
