#pragma once

#include "core/search/sectors/sectors.h"
#include "core/zeroed_array.h"

namespace polku {

/// A set of free cells that straight moves join within their sector.
enum class PieceId : std::uint32_t {};

constexpr std::size_t indexOf(PieceId piece) {
    return static_cast<std::size_t>(piece);
}

/// The pieces of a map's sectors. They are numbered from 0, and anew after each change.
class Pieces {
public:
    /// Redoes the sectors whose cells have changed, and returns those. For another size of map or of sector it starts
    /// afresh, and returns nothing.
    std::optional<std::vector<SectorId>> update(const Grid& map, int side);

    [[nodiscard]] const Grid& map() const { return m_map; }
    [[nodiscard]] const Sectors& sectors() const { return m_sectors; }
    [[nodiscard]] std::size_t count() const { return m_count; }
    [[nodiscard]] int countIn(SectorId sector) const { return m_parts[indexOf(sector)].count; }
    /// The terrain of all of a sector's cells, if that is one and the same; otherwise a wall.
    [[nodiscard]] Terrain evenGroundOf(SectorId sector) const { return m_parts[indexOf(sector)].evenGround; }

    /// Only for a free cell.
    [[nodiscard]] PieceId at(Cell cell) const {
        return static_cast<PieceId>(m_parts[indexOf(m_sectors.at(cell))].first + m_labels[placeOf(cell)] - 1);
    }

private:
    struct Part {
        std::uint32_t first = 0;
        int count = 0;
        Terrain evenGround = Terrain::Wall;
    };

    [[nodiscard]] std::size_t placeOf(Cell cell) const { return indexOf(m_layout.nodeAt(cell)); }
    void label(SectorId sector);

    Grid m_map;
    NodeLayout m_layout;
    Sectors m_sectors;
    std::vector<Part> m_parts;
    /// The cell's piece, counted from 1 within its sector.
    ZeroedArray<std::uint16_t> m_labels;
    std::size_t m_count = 0;
};

} // namespace polku
