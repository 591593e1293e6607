#include "core/search/sectors/portal_graph.h"

#include "core/search/sectors/tile_wave.h"

#include <numeric>

namespace polku {

std::vector<SectorId> PortalGraph::update(const Grid& map, Moves moves, int side, const GoesOn& goesOn,
                                          Placement placement) {
    const std::optional<std::vector<SectorId>> relabelled = m_pieces.update(map, side);
    std::vector<SectorId> changed;
    if (moves != m_moves || placement != m_placement || !relabelled) {
        m_moves = moves;
        m_placement = placement;
        m_parts.assign(sectors().count(), {});
        m_needsEdges.assign(sectors().count(), true);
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
        if (goesOn && index % 16 == 0 && !goesOn(index, m_parts.size())) {
            return changed;
        }
        if (m_needsEdges[index]) {
            m_needsEdges[index] = false;
            findPortals(static_cast<SectorId>(index));
            joinPortals(static_cast<SectorId>(index));
        }
    }
    assemble(m_parts, [this](Cell cell) { return indexOf(sectors().at(cell)); });
    findIslands();
    m_isWhole = true;
    return changed;
}

void PortalGraph::markForRebuilding(SectorId sector) {
    m_isWhole = false;
    m_needsEdges[indexOf(sector)] = true;
    for (const Direction heading : kStraightDirections) {
        if (const Cell beyond = sectors().edgeOf(sector, heading).first - offsetOf(heading); map().contains(beyond)) {
            m_needsEdges[indexOf(sectors().at(beyond))] = true;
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
                placePortals(window, heading, entries);
            }
        });
    }
}

/// The choice is the same from either side.
void PortalGraph::placePortals(const Box& window, Direction heading, std::vector<Crossing>& entries) const {
    const Cell middle{(window.first.x + window.last.x) / 2, (window.first.y + window.last.y) / 2};
    const auto first = std::ssize(entries);
    if (m_placement.wideWindow == 0) {
        window.forEachCell([&](Cell cell) { entries.push_back({cell, heading}); });
    } else if (window.width() * window.height() >= std::max(m_placement.wideWindow, 2)) {
        entries.insert(entries.end(), {{window.first, heading}, {window.last, heading}});
    } else {
        entries.push_back({middle, heading});
    }
    if (!m_placement.avoidsCostlyGround || map().highestCost() == 1) {
        return;
    }
    const auto priceOf = [this](Crossing crossing) {
        return costOf(map().at(crossing.entered)) + costOf(map().at(crossing.left()));
    };
    const auto rankOf = [&](Cell cell) { return std::pair(priceOf({cell, heading}), squaredDistance(cell, middle)); };
    Cell cheapest = middle;
    window.forEachCell([&](Cell cell) { cheapest = rankOf(cell) < rankOf(cheapest) ? cell : cheapest; });
    if (std::all_of(entries.begin() + first, entries.end(),
                    [&](Crossing own) { return priceOf(own) > priceOf({cheapest, heading}); })) {
        entries.push_back({cheapest, heading});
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
