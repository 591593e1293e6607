#include "core/search/sectors/portal_graph.h"

#include "core/search/sectors/tile_wave.h"

#include <numeric>

namespace polku {

std::vector<SectorId> PortalGraph::update(const Grid& map, Moves moves, int side, const std::stop_token& stop) {
    std::vector<SectorId> changed;
    if (const Sectors sectors(map, side); sectors != m_sectors || moves != m_moves) {
        m_sectors = sectors;
        m_moves = moves;
        m_parts.assign(sectors.count(), {});
        m_portals = ZeroedArray<Portal>(sectors.crossingCount());
        m_labels = ZeroedArray<std::uint16_t>(NodeLayout(map).nodeCount());
        m_dearestEdge = 0;
        m_isWhole = false;
    } else if (!map.sharesAllRows(m_map)) {
        changed = markChanges(map);
        m_isWhole = m_isWhole && changed.empty();
    }
    m_map = map;
    m_grid.update(map, moves);
    if (m_isWhole) {
        return changed;
    }

    for (std::size_t index = 0; index < m_parts.size(); ++index) {
        if (stop.stop_requested()) {
            return changed;
        }
        if (std::exchange(m_parts[index].needsPieces, false)) {
            labelPieces(static_cast<SectorId>(index));
        }
        if (std::exchange(m_parts[index].needsEdges, false)) {
            findPortals(static_cast<SectorId>(index));
            joinPortals(static_cast<SectorId>(index));
        }
    }
    findIslands();
    m_isWhole = true;
    return changed;
}

std::vector<SectorId> PortalGraph::markChanges(const Grid& map) {
    std::vector<SectorId> changed;
    for (const Change& change : changesBetween(m_map, map)) {
        std::ranges::copy(m_sectors.meeting(change.run.box()), std::back_inserter(changed));
    }
    std::ranges::sort(changed);
    changed.erase(std::ranges::unique(changed).begin(), changed.end());

    for (const SectorId sector : changed) {
        m_parts[indexOf(sector)].needsPieces = true;
        m_parts[indexOf(sector)].needsEdges = true;
        for (const Direction heading : kStraightDirections) {
            if (const Cell beyond = m_sectors.edgeOf(sector, heading).first - offsetOf(heading); map.contains(beyond)) {
                m_parts[indexOf(m_sectors.at(beyond))].needsEdges = true;
            }
        }
    }
    return changed;
}

void PortalGraph::labelPieces(SectorId sector) {
    const Box box = m_sectors.boxOf(sector);
    const NodeLayout& layout = m_grid.layout();
    const auto labelOf = [&](Cell cell) -> std::uint16_t& { return m_labels[indexOf(layout.nodeAt(cell))]; };
    const auto terrainOf = [&](Cell cell) { return m_grid.terrain()[indexOf(layout.nodeAt(cell))]; };

    Part& part = m_parts[indexOf(sector)];
    part.evenGround = terrainOf(box.first);
    box.forEachCell(
        [&](Cell cell) { part.evenGround = terrainOf(cell) == part.evenGround ? part.evenGround : Terrain::Wall; });
    part.pieces = int{part.evenGround != Terrain::Wall};
    box.forEachCell([&](Cell cell) { labelOf(cell) = static_cast<std::uint16_t>(part.pieces); });

    std::vector<Cell> pending;
    const auto claim = [&](Cell cell) {
        labelOf(cell) = static_cast<std::uint16_t>(part.pieces);
        pending.push_back(cell);
    };
    const auto isUnclaimed = [&](Cell cell) {
        return terrainOf(cell) != Terrain::Wall && box.contains(cell) && labelOf(cell) == 0;
    };
    box.forEachCell([&](Cell seed) {
        if (isUnclaimed(seed)) {
            ++part.pieces;
            claim(seed);
        }
        while (!pending.empty()) {
            const Cell cell = pending.back();
            pending.pop_back();
            for (const Direction direction : kStraightDirections) {
                if (isUnclaimed(cell + offsetOf(direction))) {
                    claim(cell + offsetOf(direction));
                }
            }
        }
    });
}

Box PortalGraph::windowOf(Crossing crossing) const {
    const Box edge = m_sectors.edgeOf(m_sectors.at(crossing.entered), crossing.heading);
    const Cell across = offsetOf(crossing.heading);
    const auto endTowards = [&](Cell end) {
        const Cell step = stepTowards(crossing.entered, end);
        Cell cell = crossing.entered;
        while (cell != end && m_map.isFree(cell + step) && m_map.isFree(cell + step - across)) {
            cell = cell + step;
        }
        return cell;
    };
    return {endTowards(edge.first), endTowards(edge.last)};
}

void PortalGraph::findPortals(SectorId sector) {
    std::vector<Node>& portals = m_parts[indexOf(sector)].portals;
    portals.clear();
    for (const Direction heading : kStraightDirections) {
        Box window{kNowhere, kNowhere};
        m_sectors.edgeOf(sector, heading).forEachCell([&](Cell cell) {
            if (!window.contains(cell) && m_grid.movesFrom(m_grid.layout().nodeAt(cell)).contains(opposite(heading))) {
                window = windowOf({cell, heading});
                const Cell middle{(window.first.x + window.last.x) / 2, (window.first.y + window.last.y) / 2};
                portals.push_back(m_sectors.numberOf({middle, heading}));
            }
        });
    }
}

void PortalGraph::joinPortals(SectorId sector) {
    Part& part = m_parts[indexOf(sector)];
    std::vector<Crossing> entries;
    std::ranges::transform(part.portals, std::back_inserter(entries),
                           [&](Node portal) { return m_sectors.crossingOf(portal); });

    part.edges.clear();
    std::vector<std::size_t> firstEdges{0};
    for (const Crossing& entry : entries) {
        // Across even ground, the heuristic is the cost.
        const Estimate straightCost(entry.entered, Heuristic::Exact, m_moves, costOf(part.evenGround));
        std::optional<Tile> costs;
        if (part.evenGround == Terrain::Wall && entries.size() > 1) {
            costs = costsWithin<Charge::CellEntered>(m_sectors.boxOf(sector), entry.entered, m_grid, m_queue);
        }
        for (const Crossing& other : entries) {
            const Crossing exit = other.reversed();
            if (const Cost across = costs ? costs->value(exit.left()) : straightCost(exit.left());
                &other != &entry && across < kInfinite) {
                part.edges.push_back({.to = m_sectors.numberOf(exit),
                                      .x = static_cast<std::int16_t>(exit.entered.x),
                                      .y = static_cast<std::int16_t>(exit.entered.y),
                                      .cost = across + (kStraight * costOf(m_map.at(exit.entered)))});
                m_dearestEdge = std::max(m_dearestEdge, part.edges.back().cost);
            }
        }
        firstEdges.push_back(part.edges.size());
    }
    for (std::size_t index = 0; index < entries.size(); ++index) {
        m_portals[indexOf(part.portals[index])] = {
            .firstEdge = part.edges.data() + firstEdges[index],
            .edgeCount = static_cast<std::uint32_t>(firstEdges[index + 1] - firstEdges[index]),
            .reverse = m_sectors.numberOf(entries[index].reversed()),
            .sector = sector};
    }
}

PieceId PortalGraph::pieceAt(Cell cell) const {
    return static_cast<PieceId>(m_parts[indexOf(m_sectors.at(cell))].firstPiece +
                                m_labels[indexOf(m_grid.layout().nodeAt(cell))] - 1);
}

void PortalGraph::findIslands() {
    std::uint32_t pieces = 0;
    int clearCells = 0;
    for (std::size_t index = 0; index < m_parts.size(); ++index) {
        m_parts[index].firstPiece = std::exchange(pieces, pieces + static_cast<std::uint32_t>(m_parts[index].pieces));
        const Box box = m_sectors.boxOf(static_cast<SectorId>(index));
        clearCells += m_parts[index].evenGround == Terrain::Ground ? box.width() * box.height() : 0;
    }
    m_clearShare = clearCells / std::max<double>((m_map.width() * m_map.height()) - m_map.count(Terrain::Wall), 1);

    // Union and find. An island is named after its lowest piece.
    std::vector<std::uint32_t> roots(pieces);
    std::iota(roots.begin(), roots.end(), 0);
    const auto rootOf = [&](std::uint32_t piece) {
        for (; roots[piece] != piece; piece = roots[piece]) {
            roots[piece] = roots[roots[piece]];
        }
        return piece;
    };
    for (const Part& part : m_parts) {
        for (const Node portal : part.portals) {
            if (portal < m_portals[indexOf(portal)].reverse) {
                const Crossing crossing = m_sectors.crossingOf(portal);
                const std::uint32_t one = rootOf(static_cast<std::uint32_t>(pieceAt(crossing.entered)));
                const std::uint32_t other = rootOf(static_cast<std::uint32_t>(pieceAt(crossing.left())));
                roots[std::max(one, other)] = std::min(one, other);
            }
        }
    }
    m_islands.resize(pieces);
    for (std::uint32_t piece = 0; piece < pieces; ++piece) {
        m_islands[piece] = static_cast<IslandId>(rootOf(piece));
    }
}

} // namespace polku
