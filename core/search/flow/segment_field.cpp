#include "core/search/flow/field_steps.h"
#include "core/search/flow/fields.h"
#include "core/search/flow/marching.h"
#include "core/trace/folded.h"

namespace polku {
namespace {

/// The segments along the routes over one graph. A segment is named after the leg that it begins with.
template <class Observer>
class Segments {
public:
    using Cursor = Follower::Cursor;

    Segments(FlowContext& context, const PortalGraph& graph, Cell goal, Observer& observer)
        : m_context(context),
          m_graph(graph),
          m_goal(goal),
          m_tree(graph, goal, {context.settings.merges, context.lowestCost}, context.task.workspace, context.work),
          m_observer(observer) {}

    void findRoutesFrom(const std::vector<Cell>& sources) {
        findRoutes(m_tree, m_graph, sources, m_context.task, m_observer);
    }

    /// Empty for a cell that no route's segment covers.
    std::optional<Way> wayOnRoutes(Cursor& cursor, Cell cell) {
        const Tile* tile = cursor.patch ? tileAfterAdvancing(cursor, cell) : nullptr;
        if (tile == nullptr && m_tree.hasRoutes()) {
            const std::optional<LegId> leg =
                m_graph.map().isFree(cell)
                    ? m_tree.bestLegAt(cell)
                    : m_tree.bestLegIn(m_graph.sectors().at(cell), [](const Leg& /*any*/) { return true; });
            if (leg) {
                enter(cursor, *leg);
                tile = tileAfterAdvancing(cursor, cell);
            }
        }
        if (tile == nullptr) {
            return std::nullopt;
        }
        Way way = wayIn(*tile, cell, m_goal, m_tree.leg(cursor.leg).remaining);
        way.bearing = tile->marks(cell).bearing;
        return way;
    }

    /// Finds a route for a unit that has strayed off them all.
    std::optional<Way> wayOf(Cursor& cursor, Cell cell) {
        Silent silent;
        const std::optional<Way> way = wayOnRoutes(cursor, cell);
        return way || !m_tree.add(cell, silent) ? way : wayOnRoutes(cursor, cell);
    }

    [[nodiscard]] std::size_t bytes() const {
        std::size_t sum = 0;
        for (const auto& [leg, inUse] : m_inUse) {
            const std::shared_ptr<const Patch> patch = inUse.patch.lock();
            sum += patch && leg == inUse.first ? patch->bytes() : 0;
        }
        return sum;
    }

private:
    struct InUse {
        LegId first{};
        std::weak_ptr<Patch> patch;
    };

    [[nodiscard]] std::size_t piecesPerSegment() const {
        switch (m_context.settings.length) {
        case SegmentLength::ThreePieces: return 3;
        case SegmentLength::WholeRoute: return SIZE_MAX;
        case SegmentLength::OnePiece: return 1;
        }
        Q_UNREACHABLE();
    }

    /// A unit leaves a segment on entering its third piece, or the piece beyond it. It keeps the goal's to the end.
    [[nodiscard]] std::optional<LegId> nextSegmentAt(LegId first, PieceId piece) const {
        std::optional<LegId> next;
        LegId leg = first;
        for (std::size_t index = 1;
             index <= piecesPerSegment() && m_context.settings.length != SegmentLength::WholeRoute; ++index) {
            if (leg == LegId::ToGoal) {
                return std::nullopt;
            }
            leg = m_tree.leg(leg).next;
            if (index >= std::min<std::size_t>(piecesPerSegment(), 2) && m_tree.leg(leg).piece == piece) {
                next = leg;
            }
        }
        return next;
    }

    const Tile* tileAfterAdvancing(Cursor& cursor, Cell cell) {
        while (const auto next =
                   m_graph.map().isFree(cell) ? nextSegmentAt(cursor.leg, m_graph.pieceAt(cell)) : std::nullopt) {
            enter(cursor, *next);
        }
        return cursor.patch->tileValuing(cell, m_graph.sectors());
    }

    /// A segment that another unit is on serves just as well if this is its second leg.
    void enter(Cursor& cursor, LegId leg) {
        const InUse known = m_inUse[leg];
        cursor = {.leg = known.first, .patch = known.patch.lock()};
        if (cursor.patch) {
            return;
        }
        cursor = {.leg = leg, .patch = loadOrMarch(leg)};
        m_inUse[leg] = {leg, cursor.patch};
        if (InUse& second = m_inUse[m_tree.leg(leg).next]; piecesPerSegment() > 1 && second.patch.expired()) {
            second = {leg, cursor.patch};
        }
    }

    std::shared_ptr<Patch> loadOrMarch(LegId first) {
        std::vector<Leg> legs;
        TileCache::Key key{.isForLargeUnits = m_context.isWide(m_graph)};
        for (LegId leg = first; legs.size() < piecesPerSegment() && key.goal == kNowhere; leg = legs.back().next) {
            legs.push_back(m_tree.leg(leg));
            if (leg == LegId::ToGoal) {
                key.goal = m_goal;
            } else {
                key.exits.push_back(legs.back().exit);
            }
        }
        if (const TileCache::Entry* entry = m_context.cache.find(key)) {
            showHit(
                *entry, m_graph.grid().layout(),
                [](const Tile& tile, Cell cell) { return static_cast<Cost>(tile.marks(cell).bearing); }, m_observer);
            return entry->patch;
        }
        std::shared_ptr<Patch> patch = march(m_context, m_graph, legs, key.goal, m_observer);
        m_context.cache.store(std::move(key), patch);
        return patch;
    }

    FlowContext& m_context;
    const PortalGraph& m_graph;
    Cell m_goal;
    RouteTree m_tree;
    Observer& m_observer;
    std::unordered_map<LegId, InUse> m_inUse;
};

/// With large units among them, all follow the route that those fit. A small one has its own only until it gets there.
template <class Observer>
class SegmentField final : public Field {
public:
    SegmentField(FlowContext& context, Cell goal, Observer& observer)
        : m_context(context), m_goal(goal), m_observer(observer) {}

    void plan(std::span<Follower* const> followers) override {
        beginRequest(m_context.graph.grid().layout().nodeAt(m_goal), followers.size(), m_observer);
        const Grid& wideMap = m_context.wideGraph.map();
        m_isWide = std::ranges::count(followers, UnitSize::Large, &Follower::size) > 0 && wideMap.isFree(m_goal);
        const PortalGraph& graph = m_isWide ? m_context.wideGraph : m_context.graph;

        std::vector<Cell> sources;
        for (const Follower* follower : followers) {
            if (graph.map().isFree(follower->cell)) {
                sources.push_back(follower->cell);
            }
        }
        m_shared.emplace(m_context, graph, m_goal, m_observer).findRoutesFrom(sources);
        for (Follower* follower : followers) {
            if (!m_context.task.stop.stop_requested()) {
                wayOf(*follower);
            }
        }
    }

    std::optional<Way> wayOf(Follower& follower) override {
        if (!m_shared || (follower.size == UnitSize::Large && !m_isWide)) {
            return std::nullopt;
        }
        if (!m_isWide || follower.size == UnitSize::Large) {
            return m_shared->wayOf(follower.cursor, follower.cell);
        }
        if (std::optional<Way> way = m_shared->wayOnRoutes(follower.cursor, follower.cell)) {
            return way;
        }
        if (!m_narrow) {
            m_narrow.emplace(m_context, m_context.graph, m_goal, m_silent);
        }
        return m_narrow->wayOf(follower.narrowCursor, follower.cell);
    }

    [[nodiscard]] std::size_t bytes() const override {
        return (m_shared ? m_shared->bytes() : 0) + (m_narrow ? m_narrow->bytes() : 0);
    }

private:
    FlowContext& m_context;
    Cell m_goal;
    Observer& m_observer;
    Silent m_silent;
    bool m_isWide = false;
    std::optional<Segments<Observer>> m_shared;
    std::optional<Segments<Silent>> m_narrow;
};

} // namespace

template <class Observer>
std::unique_ptr<Field> segmentField(FlowContext& context, Cell goal, Observer& observer) {
    return std::make_unique<SegmentField<Observer>>(context, goal, observer);
}

template std::unique_ptr<Field> segmentField(FlowContext&, Cell, Silent&);
template std::unique_ptr<Field> segmentField(FlowContext&, Cell, Recorder&);
template std::unique_ptr<Field> segmentField(FlowContext&, Cell, Folded&);

} // namespace polku
