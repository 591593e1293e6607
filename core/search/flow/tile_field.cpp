#include "core/search/flow/field_steps.h"
#include "core/search/flow/fields.h"
#include "core/search/flow/sight_wave.h"
#include "core/search/sectors/tile_wave.h"
#include "core/trace/folded.h"

namespace polku {
namespace {

Cost valueBeyondArrow(const Tile& tile, Cell cell) {
    const Cost value = tile.value(cell + offsetOf(tile.marks(cell).arrow));
    return value < kInfinite ? value : 0;
}

/// Each leg of the routes is a job: to integrate its sector from its exit.
template <class Observer>
class TileField final : public Field {
public:
    TileField(FlowContext& context, Cell goal, Observer& observer)
        : m_context(context),
          m_graph(context.graph),
          m_sectors(m_graph.sectors()),
          m_layout(m_graph.grid().layout()),
          m_goal(goal),
          m_carries(context.settings.mode == TileMode::Carry),
          m_tree(m_graph, goal, {context.settings.merges, context.lowestCost}, context.task.workspace, context.work),
          m_observer(observer) {}

    void plan(std::span<Follower* const> followers) override {
        beginRequest(m_layout.nodeAt(m_goal), followers.size(), m_observer);
        std::vector<Cell> sources;
        std::ranges::transform(followers, std::back_inserter(sources), &Follower::cell);
        findRoutes(m_tree, m_graph, sources, m_context.task, m_observer);
        if (!m_tree.hasRoutes()) {
            return;
        }
        if (m_carries) {
            loadOrIntegrateAll();
        } else {
            doNewJobs();
        }
    }

    std::optional<Way> wayOf(Follower& follower) override {
        const Tile* tile = tileUnder(follower);
        if (Silent silent; tile == nullptr && m_tree.add(follower.cell, silent)) {
            doNewJobs();
            tile = tileUnder(follower);
        }
        if (tile == nullptr) {
            return std::nullopt;
        }
        return wayIn(*tile, follower.cell, m_goal, m_carries ? 0 : m_tree.leg(follower.cursor.leg).remaining);
    }

    [[nodiscard]] std::size_t bytes() const override {
        return m_whole->bytes() + (m_ownTiles.empty() ? 0 : m_ownTiles.size() * m_ownTiles.front()->bytes());
    }

private:
    /// With a tile for each job, a unit keeps to its job until it has crossed that job's window.
    const Tile* tileUnder(Follower& follower) const {
        if (m_carries) {
            const Tile*& last = follower.cursor.tile;
            const bool isStillOnIt =
                last != nullptr && last->box().contains(follower.cell) && last->hasValue(follower.cell);
            return last = isStillOnIt ? last : m_whole->tileValuing(follower.cell, m_sectors);
        }
        const auto tileOf = [&](LegId leg) {
            const auto index = static_cast<std::size_t>(leg);
            follower.cursor.leg = leg;
            return index < m_ownTiles.size() ? m_ownTiles[index]->tileValuing(follower.cell, m_sectors) : nullptr;
        };
        const LegId own = follower.cursor.leg;
        const Tile* tile = own == LegId::ToGoal ? nullptr : tileOf(own);
        tile = tile != nullptr || own == LegId::ToGoal ? tile : tileOf(m_tree.leg(own).next);
        return tile != nullptr ? tile : tileOf(m_tree.bestLegAt(follower.cell).value_or(LegId::ToGoal));
    }

    void loadOrIntegrateAll() {
        TileCache::Key key{.goal = m_goal};
        for (std::size_t leg = 1; leg < m_tree.legCount(); ++leg) {
            key.exits.push_back(m_tree.leg(static_cast<LegId>(leg)).exit);
        }
        std::ranges::sort(key.exits);
        if (const TileCache::Entry* entry = m_context.cache.findCovering(key)) {
            showHit(*entry, m_layout, valueBeyondArrow, m_observer);
            m_whole = entry->patch;
            m_jobsDone = m_tree.legCount();
            return;
        }
        doNewJobs();
        m_observer.note(FlowVerbs::kStore, {}, {}, m_context.cache.store(std::move(key), m_whole) * kStraight);
    }

    /// From the goal outwards, so that each job finds values beyond its exit.
    void doNewJobs() {
        std::vector<LegId> jobs;
        for (; m_jobsDone < m_tree.legCount(); ++m_jobsDone) {
            jobs.push_back(static_cast<LegId>(m_jobsDone));
        }
        std::ranges::stable_sort(jobs, {}, [this](LegId job) { return m_tree.leg(job).remaining; });
        if (!m_carries) {
            m_ownTiles.resize(m_jobsDone);
            for (const LegId job : jobs) {
                m_ownTiles[static_cast<std::size_t>(job)] = ownTileOf(job);
            }
            return;
        }
        std::vector<SectorId> changed;
        for (const LegId job : jobs) {
            if (!m_context.task.stop.stop_requested() && integrate(job, *m_whole)) {
                changed.push_back(m_tree.leg(job).sector);
            }
        }
        m_observer.phase();
        std::unordered_set<SectorId> pointed;
        for (const SectorId sector : changed) {
            if (pointed.insert(sector).second) {
                pointArrows(*m_whole, sector, std::nullopt);
            }
        }
    }

    std::shared_ptr<Patch> ownTileOf(LegId job) {
        const Leg& leg = m_tree.leg(job);
        TileCache::Key key =
            job == LegId::ToGoal ? TileCache::Key{.goal = m_goal} : TileCache::Key{.exits = {leg.exit}};
        if (const TileCache::Entry* entry = m_context.cache.find(key)) {
            showHit(*entry, m_layout, valueBeyondArrow, m_observer);
            return entry->patch;
        }
        auto patch = std::make_shared<Patch>();
        integrate(job, *patch);
        m_observer.phase();
        pointArrows(*patch, leg.sector,
                    job == LegId::ToGoal ? std::nullopt : std::optional(m_sectors.crossingOf(leg.exit).heading));
        m_observer.note(FlowVerbs::kStore, {}, {}, m_context.cache.store(std::move(key), patch) * kStraight);
        return patch;
    }

    /// A cell that the waves begin at, and the cell beyond the window that it has its value from.
    struct Seed {
        Cell cell;
        Cell partner;
        Cost value = 0;
        bool maySeeGoal = false;
    };

    [[nodiscard]] std::vector<Seed> seedsOf(LegId job, const Patch& patch) const {
        if (job == LegId::ToGoal) {
            return {{.cell = m_goal,
                     .partner = m_goal,
                     .maySeeGoal = m_context.settings.usesSight && m_graph.map().at(m_goal) == Terrain::Ground}};
        }
        const Crossing exit = m_sectors.crossingOf(m_tree.leg(job).exit);
        const Tile* beyond = m_carries ? patch.tileValuing(exit.entered, m_sectors) : nullptr;
        std::vector<Seed> seeds;
        m_graph.windowOf(exit).forEachCell([&](Cell partner) {
            Seed& seed = seeds.emplace_back(Seed{.cell = partner - offsetOf(exit.heading), .partner = partner});
            if (beyond != nullptr) {
                seed.value = beyond->value(partner) + (kStraight * m_graph.grid().costAt(m_layout.nodeAt(partner)));
                seed.maySeeGoal = beyond->marks(partner).isInSight;
            }
        });
        return seeds;
    }

    /// Returns whether it changed any value.
    bool integrate(LegId job, Patch& patch) {
        const SectorId sector = m_tree.leg(job).sector;
        const std::vector<Seed> seeds = seedsOf(job, patch);
        Tile& tile = patch.tileOf(sector, m_sectors);
        m_observer.phase();
        m_observer.note(
            std::ranges::any_of(seeds, &Seed::maySeeGoal) ? FlowVerbs::kBeginJobInSight : FlowVerbs::kBeginJob,
            m_layout.nodeAt(tile.box().first), m_layout.nodeAt(tile.box().last), ++m_context.tiles * kStraight);

        if (!m_carries) {
            wipe(tile.box(), m_layout, m_observer);
        }

        TileWave<Charge::CellLeft, Observer> wave(m_graph.grid(), tile, m_observer);
        std::vector<Cell> lit;
        for (const Seed& seed : seeds) {
            if (seed.value < tile.value(seed.cell)) {
                wave.open(seed.cell, seed.value, job == LegId::ToGoal ? FlowVerbs::kWave.begin : FlowVerbs::kSeedWindow,
                          seed.partner);
            }
            if (seed.maySeeGoal) {
                lit.push_back(seed.cell);
            }
        }

        const std::int64_t seeded = wave.generated();
        const std::vector<Cell> seen = spreadSight(m_graph, m_goal, patch, sector, lit, m_observer);
        if (!lit.empty()) {
            m_observer.phase();
        }
        for (const Cell cell : seen) {
            if (const DirectionSet neighbours = wave.improvedBy(cell); !neighbours.isEmpty()) {
                m_observer.note(FlowVerbs::kLeaveSight, m_layout.nodeAt(cell), m_layout.nodeAt(cell), tile.value(cell));
                wave.improve(cell, neighbours);
            }
        }
        wave.run();

        const std::int64_t settled = wave.expanded() + std::ssize(seen);
        m_context.work.expanded += settled;
        m_context.work.generated += wave.generated() + std::max<std::int64_t>(std::ssize(seen) - seeded, 0);
        m_context.cells += settled;
        return settled > 0;
    }

    /// Lends a tile's rim the values of the tiles around it.
    void fillRim(const Patch& patch, Tile& tile) const {
        for (const Cell offset : kOffsets) {
            const Box& own = tile.box();
            const Cell shift = offset * m_sectors.side();
            const Box rim =
                Box{own.first + shift,
                    own.last + shift + Cell{m_sectors.side() - own.width(), m_sectors.side() - own.height()}}
                    .within(own.grown(1))
                    .within(m_graph.map().box());
            const auto other =
                rim.width() > 0 && rim.height() > 0 ? patch.tiles.find(m_sectors.at(rim.first)) : patch.tiles.end();
            if (other != patch.tiles.end()) {
                rim.forEachCell([&](Cell cell) { tile.value(cell) = other->second.value(cell); });
            }
        }
    }

    [[nodiscard]] Direction cheapestWay(const Tile& tile, Cell cell) const {
        // The cost with the direction in its lowest bits, so that the least is found without a branch. Ties go to a
        // diagonal, which gets nearer.
        const SearchGrid& grid = m_graph.grid();
        const Node node = m_layout.nodeAt(cell);
        const DirectionSet moves = grid.movesFrom(node);
        Cost cheapest = std::numeric_limits<Cost>::max();
        forEachDirection([&](auto direction) {
            const Cost move = moves.contains(direction)
                                  ? lengthOf(direction) * grid.costAt(m_layout.neighbour(node, direction))
                                  : kInfinite;
            cheapest = std::min(cheapest, ((move + tile.value(cell + offsetOf(direction))) * 8) +
                                              (7 - static_cast<Cost>(direction())));
        });
        return static_cast<Direction>(7 - (cheapest % 8));
    }

    /// `across` is where the cells of a window that begins at 0 point.
    [[gnu::flatten]] void pointArrows(Patch& patch, SectorId sector, std::optional<Direction> across) {
        Tile& tile = patch.tiles.at(sector);
        fillRim(patch, tile);
        const Box inner = tile.box().grown(-1);
        tile.box().forEachCell([&](Cell cell) {
            if (!tile.hasValue(cell) || (cell == m_goal && !across)) {
                return;
            }
            // The cost wave came the cheapest way within the sector, so only a border can offer a better one.
            Tile::Marks& marks = tile.marks(cell);
            if (marks.isInSight || !inner.contains(cell)) {
                marks.arrow = across && tile.value(cell) == 0 ? *across : cheapestWay(tile, cell);
            }
            if (const Node node = m_layout.nodeAt(cell); !marks.isInSight) {
                m_observer.note(FlowVerbs::kPoint, node, m_layout.neighbour(node, marks.arrow),
                                valueBeyondArrow(tile, cell));
            }
        });
    }

    FlowContext& m_context;
    const PortalGraph& m_graph;
    const Sectors& m_sectors;
    NodeLayout m_layout;
    Cell m_goal;
    bool m_carries;
    RouteTree m_tree;
    Observer& m_observer;
    std::size_t m_jobsDone = 0;
    /// When values are carried, all jobs write to this. Otherwise each has its own, by its leg.
    std::shared_ptr<Patch> m_whole = std::make_shared<Patch>();
    std::vector<std::shared_ptr<Patch>> m_ownTiles;
};

} // namespace

template <class Observer>
std::unique_ptr<Field> tileField(FlowContext& context, Cell goal, Observer& observer) {
    return std::make_unique<TileField<Observer>>(context, goal, observer);
}

template std::unique_ptr<Field> tileField(FlowContext&, Cell, Silent&);
template std::unique_ptr<Field> tileField(FlowContext&, Cell, Recorder&);
template std::unique_ptr<Field> tileField(FlowContext&, Cell, Folded&);

} // namespace polku
