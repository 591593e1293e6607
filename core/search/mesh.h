#pragma once

#include "core/scene/polyline.h"

#include <memory>
#include <stop_token>

namespace polku {

/// A navigation mesh: the free cells as rectangles of one cost each, joined by portals.
class Mesh {
public:
    enum class PolygonId : std::uint32_t {};

    struct Polygon {
        Cell first;
        Cell last;
        int cost = 1;
        /// Its portals follow one another in `portals`.
        std::uint32_t firstPortal = 0;
        std::uint32_t endPortal = 0;
    };

    /// A shared border, crossed in one direction. Left and right are as seen on the map by one who crosses it.
    struct Portal {
        PolygonId from;
        PolygonId into;
        Point left;
        Point right;

        [[nodiscard]] Point middle() const { return (left + right) * 0.5; }
    };

    /// No rectangle has cells that differ in `kinds` either, if that is given. Null if it was stopped.
    static std::shared_ptr<const Mesh> build(const Grid& grid, int longestSide, const std::stop_token& stop,
                                             const Grid& kinds = {});

    [[nodiscard]] bool isBuiltFrom(const Grid& grid, int longestSide) const {
        return longestSide == m_longestSide && grid == m_grid;
    }
    [[nodiscard]] const std::vector<Polygon>& polygons() const { return m_polygons; }
    [[nodiscard]] const std::vector<Portal>& portals() const { return m_portals; }
    [[nodiscard]] const Polygon& polygon(PolygonId id) const { return m_polygons[static_cast<std::size_t>(id)]; }
    /// Only for a free cell.
    [[nodiscard]] PolygonId polygonAt(Cell cell) const { return m_owners[indexOf(cell)]; }

private:
    static constexpr PolygonId kUnclaimed{~std::uint32_t{0}};

    [[nodiscard]] std::size_t indexOf(Cell cell) const {
        return (static_cast<std::size_t>(cell.y) * m_grid.width()) + cell.x;
    }
    [[nodiscard]] bool isClaimable(Cell from, Cell to, Cell like) const;
    void growPolygon(Cell first, int shortestSide);
    void addPortals(PolygonId id, Cell outwards);

    Grid m_grid;
    Grid m_kinds;
    int m_longestSide = 0;
    std::vector<PolygonId> m_owners;
    std::vector<Polygon> m_polygons;
    std::vector<Portal> m_portals;
};

} // namespace polku
