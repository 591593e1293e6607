#pragma once

#include "core/prefetch.h"
#include "core/scene/moves.h"
#include "core/search/sectors/sectors.h"

#include <functional>
#include <ranges>
#include <span>

namespace polku {

/// The ways between the parts of a map, be those sectors or regions of any shape. A portal is one crossing from a part
/// into another. An edge leads from a portal across the part that it enters, and through another portal out of it.
/// Portals are numbered from 0, part by part, and anew after each change.
class AbstractGraph {
public:
    class Edge {
    public:
        /// A cost too high to hold is cut down, which can only make a route dearer than it seems.
        Edge(Node to, Cost cost)
            : m_bits((static_cast<std::uint64_t>(std::min(cost, kDearest)) << kNodeBits) | indexOf(to)) {}

        [[nodiscard]] Node to() const { return static_cast<Node>(m_bits & ((1U << kNodeBits) - 1)); }
        [[nodiscard]] Cost cost() const { return static_cast<Cost>(m_bits >> kNodeBits); }

    private:
        static constexpr Cost kDearest = (Cost{1} << (64 - kNodeBits)) - 1;

        std::uint64_t m_bits;
    };

    /// From one of a part's entries, and out by the crossing of another.
    struct InnerEdge {
        std::uint32_t from = 0;
        std::uint32_t to = 0;
        Cost cost = 0;
    };

    /// What is known of a part, which outlasts changes elsewhere.
    struct Part {
        std::vector<Crossing> entries;
        /// By rising `from`.
        std::vector<InnerEdge> edges;
    };

    /// Lays the parts' portals and edges side by side, which makes a search twice as quick. The reverse of each entry
    /// must be one of the part that it leaves.
    void assemble(std::span<const Part> parts, const std::function<std::size_t(Cell)>& partAt);

    [[nodiscard]] std::size_t portalCount() const { return m_portals.size() - 1; }
    [[nodiscard]] std::size_t edgeCount() const { return m_edges.size(); }
    [[nodiscard]] std::size_t partCount() const { return m_firstPortals.size() - 1; }
    [[nodiscard]] auto portalsInto(std::size_t part) const {
        return std::views::iota(std::size_t{m_firstPortals[part]}, std::size_t{m_firstPortals[part + 1]}) |
               std::views::transform([](std::size_t index) { return static_cast<Node>(index); });
    }
    [[nodiscard]] Crossing crossingOf(Node portal) const {
        const Portal& own = m_portals[indexOf(portal)];
        return {{own.x, own.y}, own.heading};
    }
    /// The same crossing, the other way.
    [[nodiscard]] Node reverseOf(Node portal) const { return m_portals[indexOf(portal)].reverse; }
    [[nodiscard]] std::span<const Edge> edgesOf(Node portal) const {
        return {m_edges.data() + m_portals[indexOf(portal)].firstEdge,
                m_edges.data() + m_portals[indexOf(portal) + 1].firstEdge};
    }
    void prefetchPortal(Node portal) const { prefetch(&m_portals[indexOf(portal)]); }

    /// No edge is dearer.
    [[nodiscard]] Cost dearestEdge() const { return m_dearestEdge; }

private:
    struct Portal {
        std::uint32_t firstEdge = 0;
        Node reverse{};
        std::int16_t x = 0;
        std::int16_t y = 0;
        Direction heading{};
    };

    /// Both with one more at the end, where the last one's stop.
    std::vector<std::uint32_t> m_firstPortals{0};
    std::vector<Portal> m_portals{Portal{}};
    std::vector<Edge> m_edges;
    Cost m_dearestEdge = 0;
};

} // namespace polku
