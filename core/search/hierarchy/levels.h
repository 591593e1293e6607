#pragma once

#include "core/search/sectors/portal_frontier.h"
#include "core/search/sectors/portal_graph.h"

namespace polku {

/// A level above the sectors: groups of 4 × 4 of the level below, with edges between the portals on their borders.
class Level {
public:
    static constexpr int kGroupSide = 4;

    /// `below` is null for the first level above the sectors. Nothing if it was cancelled.
    static std::optional<Level> above(const Level* below, const PortalGraph& graph, const Task& task);

    /// In cells.
    [[nodiscard]] int side() const { return m_side; }
    [[nodiscard]] Box groupAt(Cell cell) const {
        const Cell first = Cell{cell.x / m_side, cell.y / m_side} * m_side;
        return {first, first + Cell{m_side - 1, m_side - 1}};
    }
    /// Only for a portal into a group.
    [[nodiscard]] std::span<const AbstractGraph::Edge> edgesOf(Node portal) const {
        return {m_edges.data() + m_firstEdges[indexOf(portal)], m_edges.data() + m_firstEdges[indexOf(portal) + 1]};
    }
    [[nodiscard]] std::size_t edgeCount() const { return m_edges.size(); }
    [[nodiscard]] Cost dearestEdge() const { return m_dearestEdge; }

private:
    int m_side = 0;
    std::vector<std::uint32_t> m_firstEdges;
    std::vector<AbstractGraph::Edge> m_edges;
    Cost m_dearestEdge = 0;
};

using Levels = std::vector<Level>;

} // namespace polku
