#include "core/search/mesh.h"

#include "core/scene/direction.h"

namespace polku {

std::shared_ptr<const Mesh> Mesh::build(const Grid& grid, int longestSide, const std::stop_token& stop,
                                        const Grid& kinds) {
    auto mesh = std::make_shared<Mesh>();
    mesh->m_grid = grid;
    mesh->m_kinds = kinds;
    mesh->m_longestSide = longestSide;
    mesh->m_owners.assign(mesh->indexOf({0, grid.height()}), kUnclaimed);
    // Large rectangles first: taking cells as they come would cut all that lies below a slanting wall into slivers.
    for (int side = longestSide; side >= 1; side /= 2) {
        for (int y = 0; y < grid.height() && !stop.stop_requested(); y += side) {
            const std::span row = grid.row(y);
            for (int x = 0; x < grid.width(); x += side) {
                if (row[x] != Terrain::Wall && mesh->polygonAt({x, y}) == kUnclaimed) {
                    mesh->growPolygon({x, y}, side);
                }
            }
        }
    }
    for (std::size_t index = 0; index < mesh->m_polygons.size() && !stop.stop_requested(); ++index) {
        mesh->m_polygons[index].firstPortal = static_cast<std::uint32_t>(mesh->m_portals.size());
        for (const Cell outwards : std::span(kOffsets).first(4)) {
            mesh->addPortals(static_cast<PolygonId>(index), outwards);
        }
        mesh->m_polygons[index].endPortal = static_cast<std::uint32_t>(mesh->m_portals.size());
    }
    return stop.stop_requested() ? nullptr : mesh;
}

bool Mesh::isClaimable(Cell from, Cell to, Cell like) const {
    const Terrain terrain = m_grid.at(like);
    const Terrain kind = m_kinds.at(like);
    for (Cell cell = from; m_grid.at(cell) == terrain && m_kinds.at(cell) == kind && polygonAt(cell) == kUnclaimed;
         cell = cell + stepTowards(from, to)) {
        if (cell == to) {
            return true;
        }
    }
    return false;
}

/// A column to the right and a row down, in turn, for as long as either fits. One that stays too thin is left for
/// later.
void Mesh::growPolygon(Cell first, int shortestSide) {
    const Terrain terrain = m_grid.at(first);
    Cell last = first;
    for (bool widens = true, deepens = true; widens || deepens;) {
        widens = widens && last.x - first.x + 1 < m_longestSide &&
                 isClaimable({last.x + 1, first.y}, {last.x + 1, last.y}, first);
        last.x += int{widens};
        deepens = deepens && last.y - first.y + 1 < m_longestSide &&
                  isClaimable({first.x, last.y + 1}, {last.x, last.y + 1}, first);
        last.y += int{deepens};
    }
    if (std::min(last.x - first.x, last.y - first.y) + 1 < shortestSide) {
        return;
    }
    for (int y = first.y; y <= last.y; ++y) {
        std::fill_n(&m_owners[indexOf({first.x, y})], last.x - first.x + 1, static_cast<PolygonId>(m_polygons.size()));
    }
    m_polygons.push_back({.first = first, .last = last, .cost = costOf(terrain)});
}

/// Walks the cells just outside one side, from left to right, and makes a portal of each neighbour's stretch.
void Mesh::addPortals(PolygonId id, Cell outwards) {
    const Polygon& own = polygon(id);
    const Cell along{-outwards.y, outwards.x};
    const Cell towardsCorner = outwards - along;
    const Cell corner{towardsCorner.x > 0 ? own.last.x : own.first.x, towardsCorner.y > 0 ? own.last.y : own.first.y};
    const int length = 1 + (along.x != 0 ? own.last.x - own.first.x : own.last.y - own.first.y);
    PolygonId previous = kUnclaimed;
    for (int offset = 0; offset < length; ++offset) {
        const Cell inside = corner + (along * offset);
        const PolygonId other = m_grid.contains(inside + outwards) ? polygonAt(inside + outwards) : kUnclaimed;
        const Point right = centreOf(inside) + (centreOf(outwards + along) * 0.5);
        if (other != kUnclaimed && other == previous) {
            m_portals.back().right = right;
        } else if (other != kUnclaimed) {
            m_portals.push_back({.from = id, .into = other, .left = right - centreOf(along), .right = right});
        }
        previous = other;
    }
}

} // namespace polku
