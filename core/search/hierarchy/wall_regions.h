#pragma once

#include "core/search/hierarchy/hierarchy.h"
#include "core/search/hierarchy/wall_clusters.h"

namespace polku {

/// The regions that clusters of walls cut the free cells into, and the graph of the transitions between them.
class WallRegions {
public:
    /// Nothing if it was cancelled.
    static std::optional<WallRegions> around(const Centres& centres, const WallPoints& points, const Task& task);

    [[nodiscard]] Hierarchy hierarchy() const;
    [[nodiscard]] std::size_t count() const { return m_clusters.size(); }
    [[nodiscard]] const std::vector<std::optional<Box>>& boxes() const { return m_boxes; }
    /// For a free cell: the cluster whose region it is in. Nothing in the open.
    [[nodiscard]] std::optional<std::size_t> clusterAt(Cell cell) const;

private:
    using Label = std::uint8_t;
    static constexpr Label kOpen = 255;

    [[nodiscard]] std::size_t regionAt(Cell cell) const { return m_regions[indexOf(m_layout.nodeAt(cell))] - 1; }
    [[nodiscard]] std::vector<Label> labelCells(const Centres& centres, const Grid& grid) const;
    void findRegions(const std::vector<Label>& labels, const Task& task);
    [[nodiscard]] std::vector<AbstractGraph::Part> placeTransitions(const Grid& grid) const;

    NodeLayout m_layout;
    std::vector<std::optional<Box>> m_boxes;
    /// By node, counted from 1.
    std::vector<std::uint32_t> m_regions;
    std::vector<DirectionSet> m_movesWithin;
    /// By region.
    std::vector<Label> m_clusters;
    AbstractGraph m_graph;
};

} // namespace polku
