#include "core/search/flow/sight_wave.h"

#include "core/scene/sight.h"
#include "core/search/flow/field_steps.h"
#include "core/trace/folded.h"

namespace polku {
namespace {

int longerPartOf(Cell way) {
    return std::max(std::abs(way.x), std::abs(way.y));
}

/// The offset from the goal of the cell where the line has got to: Bresenham's choice, the one nearest to the line.
Cell headOf(const ShadowLine& line) {
    const int longer = longerPartOf(line.way);
    const auto nearest = [&](int part) {
        return ((2 * line.distance * part) + (part < 0 ? -longer : longer)) / (2 * longer);
    };
    return {nearest(line.way.x), nearest(line.way.y)};
}

template <class Observer>
class SightWave {
public:
    SightWave(const PortalGraph& graph, Cell goal, Patch& patch, SectorId sector, Observer& observer)
        : m_graph(graph),
          m_layout(graph.grid().layout()),
          m_goal(goal),
          m_patch(patch),
          m_tile(patch.tiles.at(sector)),
          m_observer(observer) {
        while (auto carried = m_patch.unfinishedLines.extract(sector)) {
            drawLine(carried.mapped(), FlowVerbs::kCarryLine);
        }
    }

    std::vector<Cell> run(std::vector<Cell> queue) {
        std::erase_if(queue, [this](Cell seed) { return !claim(seed); });
        if (queue.empty()) {
            return {};
        }
        const SightRegion exact(m_graph.map(), m_goal, m_tile.box(), Opaque::WallsAndCostlyGround);
        std::vector<Cell> seen;
        seen.reserve(static_cast<std::size_t>(m_tile.box().width()) * static_cast<std::size_t>(m_tile.box().height()));
        queue.reserve(seen.capacity());
        for (std::size_t next = 0; next < queue.size(); ++next) {
            const Cell cell = queue[next];
            if (m_tile.marks(cell).isOnLine) {
                continue;
            }
            // The lines only come near the shadows' edges, so the exact test has the last word.
            if (!exact.contains(cell)) {
                m_observer.note(FlowVerbs::kMissSight, m_layout.nodeAt(cell), m_layout.nodeAt(m_goal), 0);
                continue;
            }
            flag(cell);
            seen.push_back(cell);
            lookForCorners(cell);
            for (const Direction direction : kStraightDirections) {
                if (claim(cell + offsetOf(direction))) {
                    queue.push_back(cell + offsetOf(direction));
                }
            }
        }
        return seen;
    }

private:
    [[nodiscard]] bool isClear(Cell cell) const { return m_graph.grid().costAt(m_layout.nodeAt(cell)) == 1; }

    bool claim(Cell cell) {
        if (!m_tile.box().contains(cell) || !isClear(cell) || m_tile.marks(cell).isTestedForSight) {
            return false;
        }
        m_tile.marks(cell).isTestedForSight = true;
        return true;
    }

    void flag(Cell cell) {
        const Node node = m_layout.nodeAt(cell);
        const DirectionSet moves = m_graph.grid().movesFrom(node) & movesWithin(m_tile.box(), cell);
        Cost& value = m_tile.value(cell);
        forEachDirection([&](auto direction) {
            const Cost move = lengthOf(direction) * m_graph.grid().costAt(m_layout.neighbour(node, direction));
            value =
                moves.contains(direction) ? std::min(value, move + m_tile.value(cell + offsetOf(direction))) : value;
        });
        m_tile.marks(cell).isInSight = true;
        m_tile.marks(cell).isQueued = false;
        m_patch.noteSeen(cell);
        m_observer.step(FlowVerbs::kSee, node, node, value);
        showInSight(node, m_layout.nodeAt(m_goal), value, m_observer);
    }

    /// At a corner, the line from the goal passes from one clear cell to the opposite one, and grazes an opaque one.
    void lookForCorners(Cell cell) {
        bool isInTheOpen = true;
        forEachDirection([&](auto direction) { isInTheOpen &= isClear(cell + offsetOf(direction)); });
        if (isInTheOpen) {
            return;
        }
        for (const Cell diagonal : std::span(kOffsets).last(4)) {
            const Cell way = ((cell - m_goal) * 2) + diagonal;
            const Cell onwards = stepTowards({}, way);
            const Cell beyond = m_goal + Cell{(way.x + onwards.x) / 2, (way.y + onwards.y) / 2};
            const bool grazes = !isClear(beyond - Cell{onwards.x, 0}) || !isClear(beyond - Cell{0, onwards.y});
            if (grazes && isClear(beyond - onwards) && isClear(beyond) && m_tile.box().contains(beyond) &&
                !m_tile.marks(beyond).beginsLine) {
                m_tile.marks(beyond).beginsLine = true;
                drawLine({.way = way, .distance = longerPartOf(beyond - m_goal)}, FlowVerbs::kMeetCorner);
            }
        }
    }

    void drawLine(ShadowLine line, Verb verb) {
        const auto head = [&] { return m_goal + headOf(line); };
        const auto tip = [&] {
            return centreOf(m_goal) + (centreOf(line.way) * ((line.distance - 0.5) / longerPartOf(line.way)));
        };
        const Point tail = tip();
        std::vector<Cell> cells;
        for (; isClear(head()) && m_tile.box().contains(head()); ++line.distance) {
            cells.push_back(head());
        }
        if (isClear(head())) {
            m_patch.unfinishedLines.emplace(m_graph.sectors().at(head()), line);
        }

        m_patch.drawnLines.push_back({tail, tip()});
        m_observer.draw(Rank::Detail, verb, m_layout.nodeAt(cells.front()), 0,
                        [&] { return m_patch.drawnLines.back(); });
        for (const Cell cell : cells) {
            if (!m_tile.marks(cell).isInSight) {
                m_tile.marks(cell).isOnLine = true;
                m_observer.change(FlowVerbs::kMarkLine, m_layout.nodeAt(cell), m_layout.nodeAt(cell), 0);
            }
        }
    }

    const PortalGraph& m_graph;
    NodeLayout m_layout;
    Cell m_goal;
    Patch& m_patch;
    Tile& m_tile;
    Observer& m_observer;
};

} // namespace

template <class Observer>
std::vector<Cell> spreadSight(const PortalGraph& graph, Cell goal, Patch& patch, SectorId sector,
                              std::vector<Cell> seeds, Observer& observer) {
    return SightWave(graph, goal, patch, sector, observer).run(std::move(seeds));
}

template std::vector<Cell> spreadSight(const PortalGraph&, Cell, Patch&, SectorId, std::vector<Cell>, Silent&);
template std::vector<Cell> spreadSight(const PortalGraph&, Cell, Patch&, SectorId, std::vector<Cell>, Recorder&);
template std::vector<Cell> spreadSight(const PortalGraph&, Cell, Patch&, SectorId, std::vector<Cell>, Folded&);

} // namespace polku
