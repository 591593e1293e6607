#pragma once

#include "core/scene/direction.h"
#include "core/scene/node.h"
#include "core/scene/polyline.h"

#include <vector>

namespace polku {

enum class SectorId : std::uint32_t {};

constexpr std::size_t indexOf(SectorId sector) {
    return static_cast<std::size_t>(sector);
}

/// A straight move over a sector's border.
struct Crossing {
    Cell entered;
    Direction heading{};

    [[nodiscard]] constexpr Cell left() const { return entered - offsetOf(heading); }
    [[nodiscard]] constexpr Point middle() const { return (centreOf(left()) + centreOf(entered)) * 0.5; }
    [[nodiscard]] constexpr Crossing reversed() const { return {left(), opposite(heading)}; }

    friend constexpr bool operator==(Crossing, Crossing) = default;
};

/// The squares that a map is cut into. Every crossing has a number that follows from its place alone, so a portal keeps
/// its number whatever happens to the map elsewhere.
class Sectors {
public:
    static constexpr int kShortestSide = 2;
    static constexpr int kLongestSectorSide = 128;

    Sectors() = default;
    Sectors(const Grid& grid, int side);

    [[nodiscard]] int side() const { return m_side; }
    [[nodiscard]] std::size_t count() const { return m_count; }
    [[nodiscard]] SectorId at(Cell cell) const {
        return static_cast<SectorId>((divided(cell.y) * m_columns) + divided(cell.x));
    }
    [[nodiscard]] Box boxOf(SectorId sector) const;
    /// Those that share a cell with the box, which may reach outside the map.
    [[nodiscard]] std::vector<SectorId> meeting(const Box& box) const;

    [[nodiscard]] std::size_t crossingCount() const { return m_count * 4 * static_cast<std::size_t>(m_side); }
    [[nodiscard]] Node numberOf(Crossing crossing) const {
        const int coordinate = offsetOf(crossing.heading).x == 0 ? crossing.entered.x : crossing.entered.y;
        const int edge = (static_cast<int>(at(crossing.entered)) * 4) + static_cast<int>(crossing.heading);
        return static_cast<Node>((edge * m_side) + coordinate - (divided(coordinate) * m_side));
    }
    [[nodiscard]] Crossing crossingOf(Node number) const;
    /// The cells of a sector that a move with this heading can enter it at.
    [[nodiscard]] Box edgeOf(SectorId sector, Direction heading) const;

    friend bool operator==(const Sectors&, const Sectors&) = default;

private:
    static constexpr int kReciprocalBits = 19;

    [[nodiscard]] int divided(int coordinate) const {
        return static_cast<int>((std::int64_t{coordinate} * m_reciprocal) >> kReciprocalBits);
    }

    Box m_map;
    int m_side = 0;
    int m_reciprocal = 0;
    int m_columns = 0;
    std::size_t m_count = 0;
};

} // namespace polku
