#include "core/algorithms/algorithm.h"
#include "core/search/best_first_script.h"
#include "core/search/flow/field_script.h"
#include "core/search/flow/fields.h"
#include "core/search/flow/graph_show.h"
#include "core/search/flow/requests.h"
#include "core/search/walking/walk.h"
#include "core/text.h"

namespace polku::flow_tiles {
namespace {

constexpr Parameter<bool> kMerges{"merge"};
constexpr Parameter<TileMode> kMode{"cache"};
constexpr Parameter<int> kCachedTiles{"tiles"};

constexpr Verb kShowShortcut = FlowVerbs::kEnd;

/// Units that take one arrow a tick, and pass through each other.
class ArrowFollowers {
public:
    /// Where the first unit came into sight of its goal, and what it had paid by then.
    struct Shortcut {
        Cell from;
        Cost paid = 0;
    };

    ArrowFollowers(Journey& journey, Requests& requests)
        : m_journey(journey), m_requests(requests), m_followers(requests.followers()), m_ways(m_followers.size()) {
        for (std::size_t unit = 0; unit < m_followers.size(); ++unit) {
            stand(unit, m_followers[unit].cell);
        }
    }

    void plan() {
        std::vector<Follower*> followers;
        for (std::size_t unit = 0; unit < m_followers.size(); ++unit) {
            if (!m_journey.hasLongArrived(unit)) {
                followers.push_back(&m_followers[unit]);
            }
        }
        m_requests.plan(followers);
        m_shortcut = m_journey.hasArrived(0) ? m_shortcut : std::nullopt;
        for (std::size_t unit = 0; unit < m_followers.size() && m_journey.goesOn(true); ++unit) {
            askTheWay(unit);
        }
    }

    void move() {
        for (std::size_t unit = 0; unit < m_followers.size(); ++unit) {
            if (const std::optional<Way> way = m_ways[unit]) {
                m_paid += unit == 0 ? lengthOf(directionOf(way->next - m_followers[0].cell)) *
                                          costOf(m_journey.grid().at(way->next))
                                    : 0;
                stand(unit, way->next);
                askTheWay(unit);
            }
        }
    }

    void followEdits(const std::vector<Change>& changes) {
        m_requests.followEdits(changes);
        for (std::size_t unit = 0; unit < m_followers.size(); ++unit) {
            if (const Cell cell = m_followers[unit].cell; !m_journey.hasArrived(unit)) {
                stand(unit, m_journey.asideFrom(cell, m_journey.grid()));
            }
        }
    }

    [[nodiscard]] bool isUnderWay() const { return std::ranges::any_of(m_ways, &std::optional<Way>::has_value); }

    [[nodiscard]] Poses poses() const {
        Poses poses;
        poses.reserve(m_followers.size());
        for (std::size_t unit = 0; unit < m_followers.size(); ++unit) {
            const Role role = m_journey.hasArrived(unit) ? Role::Arrived : Role::Walking;
            poses.emplace_back(centreOf(m_followers[unit].cell), m_journey.hasLongArrived(unit) ? Role::None : role,
                               m_journey.unit(unit).group);
        }
        return poses;
    }

    [[nodiscard]] Shortcut shortcut() const { return m_shortcut.value_or(Shortcut{m_followers[0].cell, m_paid}); }

private:
    void stand(std::size_t unit, Cell cell) {
        m_followers[unit].cell = cell;
        m_journey.stepTo(unit, cell);
        if (cell == m_journey.unit(unit).goal && m_journey.grid().isFree(cell)) {
            m_journey.arrive(unit);
        }
    }

    void askTheWay(std::size_t unit) {
        std::optional<Way>& way = m_ways[unit];
        way.reset();
        if (!m_journey.hasArrived(unit)) {
            way = m_requests.wayOf(m_followers[unit]);
            m_journey.setCutOff(unit, !way);
        }
        if (unit == 0 && way && way->seesGoal && !m_shortcut) {
            m_shortcut = {m_followers[0].cell, m_paid};
        }
    }

    Journey& m_journey;
    Requests& m_requests;
    std::vector<Follower> m_followers;
    std::vector<std::optional<Way>> m_ways;
    Cost m_paid = 0;
    std::optional<Shortcut> m_shortcut;
};

FlowSettings settingsOf(const Task& task) {
    return {.sectorSide = task.parameters[kSectorSide],
            .usesSight = task.parameters[kUsesSight],
            .merges = task.parameters[kMerges],
            .mode = task.parameters[kMode],
            .cachedTiles = task.parameters[kCachedTiles]};
}

Outcome search(const Task& task, auto& observer) {
    Journey journey(task);
    Requests requests(
        journey, settingsOf(task),
        {.fieldOf = [&](FlowContext& context, Cell goal,
                        bool /*isFirst*/) { return tileField(context, goal, observer); },
         .onRebuilt = [&](const PortalGraph& graph, const auto& sectors) { showRebuilt(graph, sectors, observer); }});
    const FlowContext& context = requests.context();
    const double clearShare = context.graph.clearShare();
    showGraph(context.graph, task.scene.goal(), task.stop, observer);

    ArrowFollowers units(journey, requests);
    walk(journey, units, observer);

    const auto [from, paid] = units.shortcut();
    const Polyline shortcut{centreOf(from), centreOf(task.scene.goal())};
    const Cost bySight =
        journey.hasArrived(0) ? paid + inUnits(distanceBetween(shortcut[0], shortcut[1])) : CounterSpec::kNone;
    if (journey.hasArrived(0) && from != task.scene.goal()) {
        observer.draw(Rank::Step, kShowShortcut, task.grid().layout().nodeAt(from), bySight,
                      [&] { return Polyline(shortcut); });
    }

    Work work = context.work;
    work.own = {context.tiles, context.cache.hits(),           requests.rebuiltSectors(), context.cells,
                bySight,       std::llround(1000 * clearShare)};
    return journey.outcome(work, {});
}

Script script(const Task& task) {
    const bool carries = task.parameters[kMode] == TileMode::Carry;
    Script script = scriptOfField(task, task.parameters[kSectorSide], Arrows::Flow);
    if (!carries) {
        script.labels[Role::Settled] = Tr::tr("Cost to the tile's end");
    }
    tellGraph(script);
    tellPortalSearch(script, task, task.parameters[kSectorSide]);
    const int job = script.addLine(0, Tr::tr("for each sector, from the goal"));
    const int sight = script.addLine(1, Tr::tr("flag the cells that see the goal"));
    const int corner = script.addLine(2, Tr::tr("draw a line from each corner"));
    const int wave = script.addLine(1, Tr::tr("spread costs over the rest"));
    const int point = script.addLine(0, Tr::tr("point the arrows; cache it all"));
    const int follow = script.addLine(0, Tr::tr("each tick, follow an arrow"));
    const int edit = script.addLine(1, Tr::tr("on edits, redo dirty sectors"));

    const QString costWave = Tr::tr("Cost wave");
    tellFrontier(
        script, FlowSheet::Values,
        {.begin = {job, Tr::tr("The waves begin at the goal, {cell}, whose cost to the goal, D, is 0.")},
         .take = {wave, Tr::tr("Settle {cell}: no open cell of this sector has a lower D than its {d}.")},
         .open = {wave, Tr::tr("The wave reaches {cell}. Open it with D = {d}, by way of {target}.")},
         .improve = {wave, Tr::tr("The way through {target} is cheaper: the D of {cell} falls to {d}.")},
         .keepOpen = {wave, Tr::tr("{cell} already has D = {d}, and the way through {target} is no better.")},
         .keepClosed = {wave, Tr::tr("{cell} already has D = {d}, and the way through {target} is no better.")},
         .closedRole = Role::Settled});
    const QString beginJob = Tr::tr("Job {value}: integrate the sector from {cell} to {target}. Of those left, its way "
                                    "out is nearest to the goal.");
    script.verbs[FlowVerbs::kBeginJob] = {Effect::Indicate, FlowSheet::Sectors, Role::None, job, beginJob, costWave};
    script.verbs[FlowVerbs::kBeginJobInSight] = {Effect::Indicate, FlowSheet::Sectors,  Role::None, job,
                                                 beginJob,         Tr::tr("Sight wave")};
    script.verbs[FlowVerbs::kSeedWindow] = {
        Effect::Mark, FlowSheet::Values, Role::Open, job,
        carries
            ? Tr::tr("Carry the cost over the border: {cell} gets D = {d} from {target}.")
            : Tr::tr(
                  "The window's cell {cell} begins at D = 0, so this tile serves any goal that lies beyond {target}.")};
    tellIntegration(script, {.sight = sight, .wave = wave, .cache = point, .rebuild = edit});

    script.verbs[FlowVerbs::kMissSight] = {Effect::Line, FlowSheet::Sight, Role::BlockedLine, sight,
                                           Tr::tr("No Bresenham line stopped the wave before {cell}, but the exact "
                                                  "test finds that it does not see the goal.")};
    script.verbs[FlowVerbs::kMeetCorner] = {Effect::Draw, FlowSheet::Sight, Role::ShadowLine, corner,
                                            Tr::tr("The line from the goal grazes a corner here. Draw it on from "
                                                   "{cell} by Bresenham's method: its cells stop the sight wave.")};
    script.verbs[FlowVerbs::kCarryLine] = {
        Effect::Draw, FlowSheet::Sight, Role::ShadowLine, corner,
        Tr::tr("A corner's line comes over the border at {cell}. Draw it on through this sector.")};
    script.verbs[FlowVerbs::kMarkLine] = {Effect::Mark, FlowSheet::Sight, Role::ShadowEdge};
    script.verbs[FlowVerbs::kPoint] = {
        Effect::Mark,
        FlowSheet::Arrows,
        Role::Flow,
        point,
        Tr::tr("Point {cell} {towards}: the move to {target} plus its D of {value} is the cheapest way on."),
        Tr::tr("Arrows")};
    script.verbs[FlowVerbs::kStore] = {
        Effect::Say,
        FlowSheet::Notices,
        Role::None,
        point,
        carries
            ? Tr::tr("The request is ready, and is cached under the id {value}. Sectors off its routes stay empty.")
            : Tr::tr("The tile is ready, and is cached under the id {value}, for any route that leaves by its window."),
        Tr::tr("Arrows")};
    script.verbs[kShowShortcut] = {
        Effect::Draw, FlowSheet::Routes, Role::SightRoute, follow,
        Tr::tr("From {cell} the goal is in sight. A unit that heads straight for it from there pays {value} in all.")};

    tellWalk(script, task.scene.units.size() > 1,
             {.moveLine = follow,
              .move = task.scene.units.size() > 1
                          ? Tr::tr("Each unit takes the arrow under it. Arrived so far: {value}.")
                          : Tr::tr("The unit takes the arrow under it."),
              .editLine = edit,
              .found = Tr::tr("The way along the arrows costs {value}. The portals chose its sectors, so a cheaper one "
                              "may pass elsewhere."),
              .unitRoles = {Role::Walking}});
    return script;
}

} // namespace

Algorithm describe() {
    using Kind = ParameterSpec::Kind;
    return {.id = "flow-tiles",
            .name = Tr::tr("Flow field tiles"),
            .family = Family::Flow,
            .summary = Tr::tr(
                "The pathfinder of Supreme Commander 2. It searches a graph of portals between sectors, and builds "
                "a flow field only in the sectors on the way. Cells that see the goal need no arrow."),
            .origin = "Emerson 2013",
            .interpretation =
                Tr::tr("Emerson spreads costs over four neighbours. The Dijkstra waves, the exact sight test and "
                       "the precise rule for corners are designed here."),
            .uses = {Use::ManyUnits, Use::ChangingTerrain},
            .saves = {Resource::Time},
            .guarantees = {},
            .motion = Motion::WalksAllUnits,
            .moves = {Moves::Four, Moves::Eight},
            .parameters =
                {sectorSideSpec(),
                 usesSightSpec(),
                 {.key = kMerges.key,
                  .label = Tr::tr("Merging"),
                  .help = Tr::tr("A later source's search stops at the first portal of an earlier route. That saves "
                                 "work and keeps a group together, but may lengthen the way."),
                  .kind = Kind::Switch,
                  .initial = 1},
                 {.key = kMode.key,
                  .label = Tr::tr("Cache"),
                  .help = Tr::tr("Costs that are carried from tile to tile make a smooth field, which is cached whole. "
                                 "Tiles that begin at 0 in their windows have kinks, but other goals can share them."),
                  .options = {{"carry", Tr::tr("carried costs")}, {"shared", Tr::tr("shared tiles")}},
                  .optionsSayAll = true},
                 {.key = kCachedTiles.key,
                  .label = Tr::tr("Cache size"),
                  .help = Tr::tr("In tiles. What was used least recently goes first, and the latest always stays."),
                  .kind = Kind::Integer,
                  .initial = static_cast<double>(FlowSettings().cachedTiles),
                  .minimum = 1,
                  .maximum = 4096}},
            .ownCounters = {{"tiles", Tr::tr("Tiles"),
                             Tr::tr("Jobs integrated: one for each way out of a sector that a route takes")},
                            cacheHitsCounter(),
                            rebuiltSectorsCounter(),
                            {.id = "integrated_cells",
                             .label = Tr::tr("Cells integrated"),
                             .help = Tr::tr("The expansions that were not portals"),
                             .isMinor = true},
                            {"sight_cost", Tr::tr("Cost by sight"),
                             Tr::tr("Of the path that goes straight once it sees the goal"),
                             CounterSpec::Kind::Distance, true},
                            {"clear_percent", Tr::tr("In clear sectors"),
                             Tr::tr("The share of the free cells in sectors that are all plain ground"),
                             CounterSpec::Kind::Permille, true}},
            .prepare = [](const Task& task) { Requests::prepareGraphs(task, task.parameters[kSectorSide], false); },
            .search = Procedure([](const Task& task, auto& observer) { return search(task, observer); }),
            .script = script};
}

} // namespace polku::flow_tiles
