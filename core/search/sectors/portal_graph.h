#pragma once

#include "core/search/search_grid.h"
#include "core/search/sectors/abstract_graph.h"
#include "core/search/sectors/pieces.h"

namespace polku {

/// A set of pieces that windows join.
enum class IslandId : std::uint32_t {};

/// Which crossings of a window become portals.
struct Placement {
    /// A window at least this wide has one at each end, and a narrower one has one in its middle. With 0, all are.
    int wideWindow = INT_MAX;
    /// Where those lie on dearer ground than the window's cheapest crossing, that one is added.
    bool avoidsCostlyGround = false;

    friend bool operator==(const Placement&, const Placement&) = default;
};

/// Is told how many of how many jobs are done, and returns whether to go on. May be empty.
using GoesOn = std::function<bool(std::size_t, std::size_t)>;

/// The abstract graph of a map's sectors. A window is a longest run of a border that is free on both sides.
class PortalGraph : public AbstractGraph {
public:
    /// Redoes the sectors whose cells have changed, which it returns, and the edges of their neighbours. If it is
    /// stopped, the graph must not be used before an update that is not.
    std::vector<SectorId> update(const Grid& map, Moves moves, int side, const GoesOn& goesOn,
                                 Placement placement = {});

    [[nodiscard]] const Grid& map() const { return m_pieces.map(); }
    [[nodiscard]] Moves moves() const { return m_moves; }
    [[nodiscard]] const SearchGrid& grid() const { return m_grid; }
    [[nodiscard]] const Sectors& sectors() const { return m_pieces.sectors(); }

    [[nodiscard]] auto portalsInto(SectorId sector) const { return AbstractGraph::portalsInto(indexOf(sector)); }
    /// The cells of a crossing's window, on the side that it enters.
    [[nodiscard]] Box windowOf(Crossing crossing) const;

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
    void markForRebuilding(SectorId sector);
    void findPortals(SectorId sector);
    void placePortals(const Box& window, Direction heading, std::vector<Crossing>& entries) const;
    void joinPortals(SectorId sector);
    void findIslands();

    Pieces m_pieces;
    Moves m_moves = Moves::Eight;
    Placement m_placement;
    SearchGrid m_grid;
    std::vector<Part> m_parts;
    std::vector<bool> m_needsEdges;
    std::vector<IslandId> m_islands;
    double m_clearShare = 0;
    bool m_isWhole = false;
};

} // namespace polku
