#include "core/search/sectors/portal_graph.h"

#include "core/search/sectors/tile_wave.h"

#include <numeric>

namespace polku {

std::vector<SectorId> PortalGraph::update(const Grid& map, Moves moves, int side, const std::stop_token& stop) {
    const std::optional<std::vector<SectorId>> relabelled = m_pieces.update(map, side);
    std::vector<SectorId> changed;
    if (std::exchange(m_moves, moves) != moves || !relabelled) {
        m_parts.assign(sectors().count(), {});
        m_isWhole = false;
    } else {
        changed = *relabelled;
        std::ranges::for_each(changed, [this](SectorId sector) { markForRebuilding(sector); });
    }
    m_grid.update(map, moves);
    if (m_isWhole) {
        return changed;
    }

    for (std::size_t index = 0; index < m_parts.size(); ++index) {
        if (stop.stop_requested()) {
            return changed;
        }
        if (std::exchange(m_parts[index].needsEdges, false)) {
            findPortals(static_cast<SectorId>(index));
            joinPortals(static_cast<SectorId>(index));
        }
    }
    assemble();
    findIslands();
    m_isWhole = true;
    return changed;
}

void PortalGraph::markForRebuilding(SectorId sector) {
    m_isWhole = false;
    m_parts[indexOf(sector)].needsEdges = true;
    for (const Direction heading : kStraightDirections) {
        if (const Cell beyond = sectors().edgeOf(sector, heading).first - offsetOf(heading); map().contains(beyond)) {
            m_parts[indexOf(sectors().at(beyond))].needsEdges = true;
        }
    }
}

Box PortalGraph::windowOf(Crossing crossing) const {
    const Box edge = sectors().edgeOf(sectors().at(crossing.entered), crossing.heading);
    const Cell across = offsetOf(crossing.heading);
    const auto endTowards = [&](Cell end) {
        const Cell step = stepTowards(crossing.entered, end);
        Cell cell = crossing.entered;
        while (cell != end && map().isFree(cell + step) && map().isFree(cell + step - across)) {
            cell = cell + step;
        }
        return cell;
    };
    return {endTowards(edge.first), endTowards(edge.last)};
}

void PortalGraph::findPortals(SectorId sector) {
    std::vector<Crossing>& entries = m_parts[indexOf(sector)].entries;
    entries.clear();
    for (const Direction heading : kStraightDirections) {
        Box window{kNowhere, kNowhere};
        sectors().edgeOf(sector, heading).forEachCell([&](Cell cell) {
            if (!window.contains(cell) && m_grid.movesFrom(m_grid.layout().nodeAt(cell)).contains(opposite(heading))) {
                window = windowOf({cell, heading});
                const Cell middle{(window.first.x + window.last.x) / 2, (window.first.y + window.last.y) / 2};
                entries.push_back({middle, heading});
            }
        });
    }
}

void PortalGraph::joinPortals(SectorId sector) {
    Part& part = m_parts[indexOf(sector)];
    const Terrain evenGround = m_pieces.evenGroundOf(sector);
    part.edges.clear();
    for (std::uint32_t from = 0; from < part.entries.size() && part.entries.size() > 1; ++from) {
        // Across even ground, the heuristic is the cost.
        const Cell entered = part.entries[from].entered;
        const Estimate straightCost(entered, Heuristic::Exact, m_moves, costOf(evenGround));
        std::optional<Tile> costs;
        if (evenGround == Terrain::Wall) {
            costs = costsWithin<Charge::CellEntered>(sectors().boxOf(sector), entered, m_grid);
        }
        for (std::uint32_t to = 0; to < part.entries.size(); ++to) {
            const Crossing exit = part.entries[to].reversed();
            if (const Cost across = costs ? costs->value(exit.left()) : straightCost(exit.left());
                to != from && across < kInfinite) {
                part.edges.push_back({from, to, across + (kStraight * costOf(map().at(exit.entered)))});
            }
        }
    }
}

void PortalGraph::assemble() {
    std::size_t portals = 0;
    for (Part& part : m_parts) {
        part.firstPortal = static_cast<std::uint32_t>(std::exchange(portals, portals + part.entries.size()));
    }
    const auto portalAt = [this](Crossing crossing) {
        const Part& part = m_parts[indexOf(sectors().at(crossing.entered))];
        return static_cast<Node>(part.firstPortal + (std::ranges::find(part.entries, crossing) - part.entries.begin()));
    };

    m_portals.clear();
    m_edges.clear();
    m_dearestEdge = 0;
    for (const Part& part : m_parts) {
        for (const auto& [entered, heading] : part.entries) {
            m_portals.push_back({.reverse = portalAt(Crossing{entered, heading}.reversed()),
                                 .x = static_cast<std::int16_t>(entered.x),
                                 .y = static_cast<std::int16_t>(entered.y),
                                 .heading = heading});
        }
        auto edge = part.edges.begin();
        for (std::uint32_t from = 0; from < part.entries.size(); ++from) {
            m_portals[part.firstPortal + from].firstEdge = static_cast<std::uint32_t>(m_edges.size());
            for (; edge != part.edges.end() && edge->from == from; ++edge) {
                m_edges.emplace_back(m_portals[part.firstPortal + edge->to].reverse, edge->cost);
                m_dearestEdge = std::max(m_dearestEdge, edge->cost);
            }
        }
    }
    m_portals.push_back({.firstEdge = static_cast<std::uint32_t>(m_edges.size())});
}

void PortalGraph::findIslands() {
    const auto pieces = static_cast<std::uint32_t>(m_pieces.count());
    int clearCells = 0;
    for (std::size_t index = 0; index < m_parts.size(); ++index) {
        const Box box = sectors().boxOf(static_cast<SectorId>(index));
        clearCells +=
            m_pieces.evenGroundOf(static_cast<SectorId>(index)) == Terrain::Ground ? box.width() * box.height() : 0;
    }
    m_clearShare = clearCells / std::max<double>((map().width() * map().height()) - map().count(Terrain::Wall), 1);

    // Union and find. An island is named after its lowest piece.
    std::vector<std::uint32_t> roots(pieces);
    std::iota(roots.begin(), roots.end(), 0);
    const auto rootOf = [&](std::uint32_t piece) {
        for (; roots[piece] != piece; piece = roots[piece]) {
            roots[piece] = roots[roots[piece]];
        }
        return piece;
    };
    for (std::size_t index = 0; index < portalCount(); ++index) {
        if (const auto portal = static_cast<Node>(index); portal < reverseOf(portal)) {
            const std::uint32_t one = rootOf(static_cast<std::uint32_t>(pieceAt(crossingOf(portal).entered)));
            const std::uint32_t other = rootOf(static_cast<std::uint32_t>(pieceAt(crossingOf(portal).left())));
            roots[std::max(one, other)] = std::min(one, other);
        }
    }
    m_islands.resize(pieces);
    for (std::uint32_t piece = 0; piece < pieces; ++piece) {
        m_islands[piece] = static_cast<IslandId>(rootOf(piece));
    }
}

} // namespace polku
