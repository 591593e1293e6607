#pragma once

#include "core/search/search_grid.h"
#include "core/search/sectors/pieces.h"

#include <ranges>
#include <span>
#include <stop_token>

namespace polku {

/// A set of pieces that windows join.
enum class IslandId : std::uint32_t {};

/// The ways from sector to sector. A window is a longest run of a border that is free on both sides, and a portal is
/// the crossing at its middle, in one direction. An edge leads from a portal across the piece that it enters, and
/// through another portal out of it. Portals are numbered from 0 in the order of their crossings' numbers, and anew
/// after each change.
class PortalGraph {
public:
    class Edge {
    public:
        Edge(Node to, Cost cost) : m_bits((static_cast<std::uint64_t>(cost) << kNodeBits) | indexOf(to)) {}

        [[nodiscard]] Node to() const { return static_cast<Node>(m_bits & ((1U << kNodeBits) - 1)); }
        [[nodiscard]] Cost cost() const { return static_cast<Cost>(m_bits >> kNodeBits); }

    private:
        std::uint64_t m_bits;
    };

    /// Redoes the sectors whose cells have changed, which it returns, and the edges of their neighbours. If it is
    /// stopped, the graph must not be used before an update that is not.
    std::vector<SectorId> update(const Grid& map, Moves moves, int side, const std::stop_token& stop);

    [[nodiscard]] const Grid& map() const { return m_pieces.map(); }
    [[nodiscard]] Moves moves() const { return m_moves; }
    [[nodiscard]] const SearchGrid& grid() const { return m_grid; }
    [[nodiscard]] const Sectors& sectors() const { return m_pieces.sectors(); }

    [[nodiscard]] std::size_t portalCount() const { return m_portals.size() - 1; }
    [[nodiscard]] auto portalsInto(SectorId sector) const {
        const Part& part = m_parts[indexOf(sector)];
        return std::views::iota(std::size_t{part.firstPortal}, part.firstPortal + part.entries.size()) |
               std::views::transform([](std::size_t index) { return static_cast<Node>(index); });
    }
    [[nodiscard]] Crossing crossingOf(Node portal) const {
        const Portal& own = m_portals[indexOf(portal)];
        return {{own.x, own.y}, own.heading};
    }
    /// The same window, the other way.
    [[nodiscard]] Node reverseOf(Node portal) const { return m_portals[indexOf(portal)].reverse; }
    [[nodiscard]] std::span<const Edge> edgesOf(Node portal) const {
        return {m_edges.data() + m_portals[indexOf(portal)].firstEdge,
                m_edges.data() + m_portals[indexOf(portal) + 1].firstEdge};
    }
    /// The cells of a crossing's window, on the side that it enters.
    [[nodiscard]] Box windowOf(Crossing crossing) const;
    /// No edge is dearer.
    [[nodiscard]] Cost dearestEdge() const { return m_dearestEdge; }

    /// Only for a free cell.
    [[nodiscard]] PieceId pieceAt(Cell cell) const { return m_pieces.at(cell); }
    [[nodiscard]] IslandId islandOf(PieceId piece) const { return m_islands[static_cast<std::size_t>(piece)]; }
    [[nodiscard]] bool joins(Cell from, Cell to) const {
        return map().isFree(from) && map().isFree(to) && islandOf(pieceAt(from)) == islandOf(pieceAt(to));
    }
    [[nodiscard]] int pieceCountOf(SectorId sector) const { return m_pieces.countIn(sector); }

    /// Of the free cells, the share in sectors that are all plain ground.
    [[nodiscard]] double clearShare() const { return m_clearShare; }

private:
    struct Portal {
        std::uint32_t firstEdge = 0;
        Node reverse{};
        std::int16_t x = 0;
        std::int16_t y = 0;
        Direction heading{};
    };

    /// From one of a sector's entries, and out by the window of another.
    struct InnerEdge {
        std::uint32_t from = 0;
        std::uint32_t to = 0;
        Cost cost = 0;
    };

    /// What is known of a sector, which outlasts changes elsewhere.
    struct Part {
        std::vector<Crossing> entries;
        std::vector<InnerEdge> edges;
        std::uint32_t firstPortal = 0;
        bool needsEdges = true;
    };

    void markForRebuilding(SectorId sector);
    void findPortals(SectorId sector);
    void joinPortals(SectorId sector);
    /// Lays the parts' portals and edges side by side, which makes a search twice as quick.
    void assemble();
    void findIslands();

    Pieces m_pieces;
    Moves m_moves = Moves::Eight;
    SearchGrid m_grid;

    std::vector<Part> m_parts;
    /// With one more at the end, where the last one's edges stop.
    std::vector<Portal> m_portals;
    std::vector<Edge> m_edges;
    std::vector<IslandId> m_islands;
    Cost m_dearestEdge = 0;
    double m_clearShare = 0;
    bool m_isWhole = false;
};

} // namespace polku
