#pragma once

#include "core/search/heap_queue.h"
#include "core/search/search_grid.h"
#include "core/search/sectors/sectors.h"
#include "core/zeroed_array.h"

#include <span>
#include <stop_token>

namespace polku {

/// A set of free cells that are joined within their sector.
enum class PieceId : std::uint32_t {};
/// A set of pieces that windows join.
enum class IslandId : std::uint32_t {};

/// The ways from sector to sector. A window is a longest run of a border that is free on both sides, and a portal is
/// the crossing at its middle, in one direction. An edge leads from a portal across the piece that it enters, and
/// through another portal out of it.
class PortalGraph {
public:
    struct Edge {
        Node to{};
        /// The cell that it enters.
        std::int16_t x = 0;
        std::int16_t y = 0;
        Cost cost = 0;

        friend bool operator==(const Edge&, const Edge&) = default;
    };

    struct Portal {
        const Edge* firstEdge;
        std::uint32_t edgeCount;
        /// The same window, the other way.
        Node reverse;
        SectorId sector;

        [[nodiscard]] std::span<const Edge> edges() const { return {firstEdge, edgeCount}; }
    };

    /// Redoes the sectors whose cells have changed, which it returns, and the edges of their neighbours. If it is
    /// stopped, the graph must not be used before an update that is not.
    std::vector<SectorId> update(const Grid& map, Moves moves, int side, const std::stop_token& stop);

    [[nodiscard]] const Grid& map() const { return m_map; }
    [[nodiscard]] Moves moves() const { return m_moves; }
    [[nodiscard]] const SearchGrid& grid() const { return m_grid; }
    [[nodiscard]] const Sectors& sectors() const { return m_sectors; }

    [[nodiscard]] const std::vector<Node>& portalsInto(SectorId sector) const {
        return m_parts[indexOf(sector)].portals;
    }
    [[nodiscard]] const Portal& portal(Node number) const { return m_portals[indexOf(number)]; }
    /// The cells of a crossing's window, on the side that it enters.
    [[nodiscard]] Box windowOf(Crossing crossing) const;
    /// No edge is dearer.
    [[nodiscard]] Cost dearestEdge() const { return m_dearestEdge; }

    /// Only for a free cell.
    [[nodiscard]] PieceId pieceAt(Cell cell) const;
    [[nodiscard]] IslandId islandOf(PieceId piece) const { return m_islands[static_cast<std::size_t>(piece)]; }
    [[nodiscard]] bool joins(Cell from, Cell to) const {
        return m_map.isFree(from) && m_map.isFree(to) && islandOf(pieceAt(from)) == islandOf(pieceAt(to));
    }
    [[nodiscard]] int pieceCountOf(SectorId sector) const { return m_parts[indexOf(sector)].pieces; }

    /// Of the free cells, the share in sectors that are all plain ground.
    [[nodiscard]] double clearShare() const { return m_clearShare; }

private:
    struct Part {
        std::vector<Node> portals;
        std::vector<Edge> edges;
        std::uint32_t firstPiece = 0;
        int pieces = 0;
        /// The terrain of all of its cells, if that is one and the same; otherwise a wall.
        Terrain evenGround = Terrain::Wall;
        bool needsPieces = true;
        bool needsEdges = true;
    };

    std::vector<SectorId> markChanges(const Grid& map);
    void labelPieces(SectorId sector);
    void findPortals(SectorId sector);
    void joinPortals(SectorId sector);
    void findIslands();

    Grid m_map;
    Moves m_moves = Moves::Eight;
    SearchGrid m_grid;
    Sectors m_sectors;
    std::vector<Part> m_parts;
    ZeroedArray<Portal> m_portals;
    /// By node: the cell's piece, counted from 1 within its sector.
    ZeroedArray<std::uint16_t> m_labels;
    std::vector<IslandId> m_islands;
    Cost m_dearestEdge = 0;
    double m_clearShare = 0;
    bool m_isWhole = false;
    HeapQueue m_queue;
};

} // namespace polku
