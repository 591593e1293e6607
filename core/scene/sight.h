#pragma once

#include "core/scene/grid.h"
#include "core/zeroed_array.h"

#include <cstdlib>
#include <optional>

namespace polku {

/// The sight test: the mean cost along the line between the centres of two free cells, or nothing if it touches a wall.
/// It meets every cell that the line does, and so unlike Bresenham's method it never slips between two walls.
template <class TerrainAt>
std::optional<double> meanCostAlong(Cell from, Cell to, const TerrainAt& terrainAt) {
    const Cell step = stepTowards(from, to);
    const int across = std::abs(to.x - from.x);
    const int down = std::abs(to.y - from.y);
    Terrain current = terrainAt(from);
    double mean = costOf(current);
    // Below 0 the line next crosses a column's border, above 0 a row's, and at 0 a corner.
    int lead = down - across;
    for (Cell cell = from; cell != to;) {
        const bool entersColumn = lead <= 0;
        const bool entersRow = lead >= 0;
        if (lead == 0 && (terrainAt({cell.x + step.x, cell.y}) == Terrain::Wall ||
                          terrainAt({cell.x, cell.y + step.y}) == Terrain::Wall)) {
            return std::nullopt;
        }
        cell = cell + Cell{entersColumn ? step.x : 0, entersRow ? step.y : 0};
        lead += (entersColumn ? 2 * down : 0) - (entersRow ? 2 * across : 0);
        if (const Terrain next = terrainAt(cell); next != current) [[unlikely]] {
            if (next == Terrain::Wall) {
                return std::nullopt;
            }
            const double rest =
                entersColumn ? (std::abs(to.x - cell.x) + 0.5) / across : (std::abs(to.y - cell.y) + 0.5) / down;
            mean += rest * (costOf(next) - costOf(current));
            current = next;
        }
    }
    return mean;
}

/// What stops a line of sight.
enum class Opaque : std::uint8_t { Walls, WallsAndCostlyGround };

/// The cells of a box that pass the sight test from one cell.
class SightRegion {
public:
    /// Casts shadows outwards, so it costs the cells in sight between the eye and the box, where testing each cell
    /// would cost its distance too.
    SightRegion(const Grid& grid, Cell eye, const Box& box, Opaque opaque);
    SightRegion(const Grid& grid, Cell eye) : SightRegion(grid, eye, grid.box(), Opaque::Walls) {}

    /// Only for a cell of the box.
    [[nodiscard]] bool contains(Cell cell) const { return m_isSeen[indexOf(cell)]; }

private:
    [[nodiscard]] std::size_t indexOf(Cell cell) const {
        return static_cast<std::size_t>(((cell.y - m_box.first.y) * m_box.width()) + cell.x - m_box.first.x);
    }

    Box m_box;
    ZeroedArray<bool> m_isSeen;
};

} // namespace polku
