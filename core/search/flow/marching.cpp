#include "core/search/flow/marching.h"

#include "core/scene/sight.h"
#include "core/search/flow/field_steps.h"
#include "core/search/heap_queue.h"
#include "core/search/node_table.h"
#include "core/trace/folded.h"

namespace polku {
namespace {

/// The table has reached just the cells that belong to the segment, and these have this value until the wave comes.
constexpr Cost kUnmarched = kInfinite - 1;

template <class Observer>
class Marching {
public:
    Marching(FlowContext& context, const PortalGraph& graph, Cell goal, Observer& observer)
        : m_context(context),
          m_graph(graph),
          m_ground(context.graph.grid()),
          m_layout(m_ground.layout()),
          m_goal(goal),
          m_table(context.task.workspace.kept<NodeTable::Storage>(), m_layout),
          m_queue(context.task.workspace.kept<HeapQueue>()),
          m_observer(observer) {
        m_queue.reset(Ties::LargerG);
    }

    std::shared_ptr<Patch> run(const std::vector<Leg>& legs) {
        const Box bounds = admitPieces(legs);
        const bool holdsGoal = legs.back().holdsGoal();
        const bool isLit = holdsGoal && m_context.settings.usesSight && m_graph.map().at(m_goal) == Terrain::Ground;
        m_observer.phase();
        m_observer.note(isLit ? FlowVerbs::kBeginJobInSight : FlowVerbs::kBeginJob, m_layout.nodeAt(bounds.first),
                        m_layout.nodeAt(bounds.last), ++m_context.tiles * kStraight);
        for (const Leg& leg : legs) {
            wipe(m_graph.sectors().boxOf(leg.sector), m_layout, m_observer);
        }
        if (isLit) {
            spreadSightOver(bounds);
        } else if (holdsGoal) {
            open(m_layout.nodeAt(m_goal), 0, FlowVerbs::kWave.begin);
        } else {
            seedBeyond(m_graph.sectors().crossingOf(legs.back().exit));
        }
        marchOn();
        if (m_context.isWide(m_graph)) {
            extend(legs);
            marchOn();
        }
        return m_patch;
    }

private:
    [[nodiscard]] bool belongs(Node node) const { return m_table.isReached(node); }
    [[nodiscard]] bool isSettled(Node node) const { return belongs(node) && m_table.isClosed(node); }
    [[nodiscard]] Cost settledValue(Node node, Direction side) const {
        const Node neighbour = m_layout.neighbour(node, side);
        return isSettled(neighbour) ? m_table.g(neighbour) : kInfinite;
    }
    Tile& tileAt(Cell cell) { return m_patch->tileOf(m_graph.sectors().at(cell), m_graph.sectors()); }

    void admit(Cell cell) { m_table.reach(m_layout.nodeAt(cell), kUnmarched, Direction{}); }

    Box admitPieces(const std::vector<Leg>& legs) {
        Box bounds = m_graph.sectors().boxOf(legs.front().sector);
        for (const Leg& leg : legs) {
            const Box box = m_graph.sectors().boxOf(leg.sector);
            bounds = bounds.including(box.first).including(box.last);
            box.forEachCell([&](Cell cell) {
                if (m_graph.map().isFree(cell) && m_graph.pieceAt(cell) == leg.piece) {
                    admit(cell);
                }
            });
        }
        return bounds;
    }

    void seedBeyond(Crossing exit) {
        m_across = exit.heading;
        m_graph.windowOf(exit).forEachCell([&](Cell cell) {
            admit(cell);
            open(m_layout.nodeAt(cell), 0, FlowVerbs::kSeedWindow);
        });
    }

    /// Only ever away from the goal, so each cell in sight has a lower neighbour.
    void spreadSightOver(const Box& bounds) {
        const SightRegion exact(m_graph.map(), m_goal, bounds, Opaque::WallsAndCostlyGround);
        const auto see = [&](Cell cell) {
            const Node node = m_layout.nodeAt(cell);
            m_table.reach(node, inUnits(distanceBetween(centreOf(cell), centreOf(m_goal))), Direction{});
            settle(node);
            ++m_context.work.generated;
            tileAt(cell).marks(cell).isInSight = true;
            m_patch->noteSeen(cell);
            m_observer.step(FlowVerbs::kSee, node, node, m_table.g(node));
            showInSight(node, m_layout.nodeAt(m_goal), m_table.g(node), m_observer);
        };
        see(m_goal);
        for (std::size_t next = 0; next < m_settled.size(); ++next) { // NOLINT(modernize-loop-convert): it grows
            const Node from = m_settled[next];
            for (const Direction direction : kStraightDirections) {
                const Node node = m_layout.neighbour(from, direction);
                const Cell cell = m_layout.cellOf(node);
                if (belongs(node) && !isSettled(node) && exact.contains(cell) &&
                    squaredDistance(cell, m_goal) > squaredDistance(m_layout.cellOf(from), m_goal)) {
                    see(cell);
                }
            }
        }
        m_observer.phase();
        for (const Node node : m_settled) {
            const auto isWaiting = [&](Direction side) {
                return belongs(m_layout.neighbour(node, side)) && !isSettled(m_layout.neighbour(node, side));
            };
            if (std::ranges::any_of(kStraightDirections, isWaiting)) {
                m_observer.note(FlowVerbs::kLeaveSight, node, node, m_table.g(node));
                offerNeighbours(node);
            }
        }
    }

    void extend(const std::vector<Leg>& legs) {
        m_observer.phase();
        m_observer.note(FlowVerbs::kExtend, {}, {}, 0);
        for (const Leg& leg : legs) {
            m_graph.sectors().boxOf(leg.sector).forEachCell([&](Cell cell) {
                if (m_context.graph.map().isFree(cell) && !m_graph.map().isFree(cell) &&
                    !belongs(m_layout.nodeAt(cell))) {
                    admit(cell);
                    offer(m_layout.nodeAt(cell));
                }
            });
        }
    }

    /// Until no cell is open, and then the arrows of those that it settled.
    void marchOn() {
        while (m_queue.hasLive([this](Node node) { return m_table.isClosed(node); }) &&
               !m_context.task.isCancelledAt(m_context.cells)) {
            const Node node = m_queue.top();
            m_queue.pop();
            settle(node);
            m_observer.step(FlowVerbs::kWave.take, node, node, m_table.g(node));
            offerNeighbours(node);
        }
        m_observer.phase();
        std::ranges::sort(m_settled);
        for (const Node node : std::exchange(m_settled, {})) {
            point(node);
        }
    }

    void settle(Node node) {
        m_table.close(node);
        m_settled.push_back(node);
        ++m_context.work.expanded;
        ++m_context.cells;
    }

    void offerNeighbours(Node node) {
        for (const Direction direction : kStraightDirections) {
            if (const Node next = m_layout.neighbour(node, direction); belongs(next) && !m_table.isClosed(next)) {
                offer(next);
            }
        }
    }

    void offer(Node node) {
        const Cost value =
            marchedValue(std::min(settledValue(node, Direction::West), settledValue(node, Direction::East)),
                         std::min(settledValue(node, Direction::North), settledValue(node, Direction::South)),
                         kStraight * m_ground.costAt(node));
        if (value < m_table.g(node)) {
            open(node, value, m_table.g(node) == kUnmarched ? FlowVerbs::kWave.open : FlowVerbs::kWave.improve);
        }
    }

    void open(Node node, Cost value, Verb verb) {
        m_context.work.generated += std::int64_t{m_table.g(node) == kUnmarched};
        m_table.reach(node, value, Direction{});
        m_queue.push(node, value, value);
        m_observer.detail(verb, node, node, value);
    }

    void point(Node node) {
        const Cell cell = m_layout.cellOf(node);
        Tile& tile = tileAt(cell);
        const Cost value = tile.value(cell) = m_table.g(node);
        const auto valueAt = [&](Direction side) { return settledValue(node, side); };
        const auto fallAlong = [&](Direction back, Direction forth) {
            const Cost fall = std::max<Cost>(value - std::min(valueAt(back), valueAt(forth)), 0);
            return static_cast<double>(valueAt(back) < valueAt(forth) ? -fall : fall);
        };
        const Point slope{fallAlong(Direction::West, Direction::East), fallAlong(Direction::North, Direction::South)};
        const Cell diagonal{int{slope.x > 0} - int{slope.x < 0}, int{slope.y > 0} - int{slope.y < 0}};

        // Where the ways round both sides of a wall's corner meet, the slope would lead straight into it.
        Tile::Marks& marks = tile.marks(cell);
        marks.arrow = value == 0 ? m_across : std::ranges::min(kStraightDirections, {}, valueAt);
        marks.bearing = bearingOf(
            value > 0 && isSettled(m_layout.nodeAt(cell + diagonal)) ? slope : centreOf(offsetOf(marks.arrow)));
        if (!marks.isInSight && cell != m_goal) {
            m_observer.note(FlowVerbs::kPoint, node, m_layout.neighbour(node, marks.arrow),
                            static_cast<Cost>(marks.bearing));
        }
    }

    FlowContext& m_context;
    const PortalGraph& m_graph;
    const SearchGrid& m_ground;
    NodeLayout m_layout;
    Cell m_goal;
    NodeTable m_table;
    HeapQueue& m_queue;
    Observer& m_observer;
    std::shared_ptr<Patch> m_patch = std::make_shared<Patch>();
    /// Those that have no arrow yet.
    std::vector<Node> m_settled;
    Direction m_across{};
};

} // namespace

Cost marchedValue(Cost horizontal, Cost vertical, Cost cost) {
    const Cost gap = std::abs(horizontal - vertical);
    if (gap >= cost) {
        return std::min(horizontal, vertical) + cost;
    }
    return (horizontal + vertical + 1 +
            static_cast<Cost>(std::sqrt(static_cast<double>((2 * cost * cost) - (gap * gap))))) /
           2;
}

template <class Observer>
std::shared_ptr<Patch> march(FlowContext& context, const PortalGraph& graph, const std::vector<Leg>& legs, Cell goal,
                             Observer& observer) {
    return Marching(context, graph, goal, observer).run(legs);
}

template std::shared_ptr<Patch> march(FlowContext&, const PortalGraph&, const std::vector<Leg>&, Cell, Silent&);
template std::shared_ptr<Patch> march(FlowContext&, const PortalGraph&, const std::vector<Leg>&, Cell, Recorder&);
template std::shared_ptr<Patch> march(FlowContext&, const PortalGraph&, const std::vector<Leg>&, Cell, Folded&);

} // namespace polku
