#include "core/search/flow/requests.h"

#include "core/scene/areas.h"
#include "core/text.h"

#include <ranges>

namespace polku {
namespace {

constexpr int kOfLargeUnits = 1;

bool hasLargeUnits(const Scene& scene) {
    return std::ranges::count(scene.units, UnitSize::Large, &Unit::size) > 0;
}

std::vector<SectorId> updateGraphs(const Task& task, int sectorSide, bool heedsSizes) {
    const Scene& scene = task.scene;
    if (heedsSizes && hasLargeUnits(scene)) {
        task.workspace.kept<PortalGraph>(kOfLargeUnits)
            .update(groundForLargeUnits(scene.grid), scene.moves, sectorSide, task.goesOn());
    }
    return task.workspace.kept<PortalGraph>().update(scene.grid, scene.moves, sectorSide, task.goesOn());
}

} // namespace

void Requests::prepareGraphs(const Task& task, int sectorSide, bool heedsSizes) {
    updateGraphs(task, sectorSide, heedsSizes);
}

Requests::Requests(Journey& journey, const FlowSettings& settings, Method method)
    : m_journey(journey),
      m_method(std::move(method)),
      m_context{.task = journey.task(),
                .settings = settings,
                .graph = journey.task().workspace.kept<PortalGraph>(),
                .wideGraph = journey.task().workspace.kept<PortalGraph>(kOfLargeUnits),
                .cache = TileCache(static_cast<std::size_t>(settings.cachedTiles)),
                .lowestCost = journey.task().scene.lowestCost()} {
    std::map<std::vector<int>, std::size_t> known;
    for (const Unit& unit : journey.units()) {
        // A whole map's field is the same whoever asks for it.
        std::vector key{m_method.usesPortals ? unit.group : 0, unit.goal.x, unit.goal.y};
        for (const auto& [tick, goal] : unit.goalMoves) {
            key.insert(key.end(), {tick, goal.x, goal.y});
        }
        const auto [request, isNew] = known.try_emplace(key, m_firstUnits.size());
        if (isNew) {
            m_firstUnits.push_back(m_requestOf.size());
        }
        m_requestOf.push_back(request->second);
    }
}

const PortalGraph& Requests::shownGraph() const {
    const auto isLargeOfFirst = [](const Follower& follower) {
        return follower.request == 0 && follower.size == UnitSize::Large;
    };
    return m_method.heedsSizes && std::ranges::any_of(followers(), isLargeOfFirst) ? m_context.wideGraph
                                                                                   : m_context.graph;
}

const Grid& Requests::groundOf(UnitSize size) const {
    return size == UnitSize::Large ? m_context.wideGraph.map() : m_journey.grid();
}

std::vector<Follower> Requests::followers() const {
    std::vector<Follower> all;
    for (const Unit& unit : m_journey.units()) {
        all.push_back({.cell = unit.start,
                       .size = m_method.heedsSizes ? unit.size : UnitSize::Small,
                       .request = m_requestOf[all.size()]});
    }
    return all;
}

void Requests::followEdits(const std::vector<Change>& changes) {
    m_fields.clear();
    if (m_method.usesPortals) {
        m_dirty = updateGraphs(m_context.task, m_context.settings.sectorSide, m_method.heedsSizes);
        m_rebuilt += std::ssize(m_dirty);
        m_context.cache.dropAffectedBy(changes);
    }
}

void Requests::plan(const std::vector<Follower*>& followers) {
    constexpr std::size_t kMostBytes = std::size_t{1} << 30U;
    m_fields.clear();
    m_fields.resize(m_firstUnits.size());
    if (m_context.task.stop.stop_requested()) {
        return;
    }
    if (!m_dirty.empty()) {
        m_method.onRebuilt(shownGraph(), std::exchange(m_dirty, {}));
    }
    std::vector<std::vector<Follower*>> ofRequest(m_firstUnits.size());
    for (Follower* follower : followers) {
        follower->cursor = follower->narrowCursor = {};
        ofRequest[follower->request].push_back(follower);
    }

    // The first unit's comes last, so that it is the one left on show.
    std::size_t bytes = 0;
    for (std::size_t request = m_firstUnits.size(); request-- > 0 && !m_context.task.stop.stop_requested();) {
        if (bytes > kMostBytes) {
            m_journey.giveUp(Tr::tr("the fields of so many goals need more than 1 GB"));
            return;
        }
        if (const Cell goal = m_journey.unit(m_firstUnits[request]).goal;
            !ofRequest[request].empty() && m_journey.grid().isFree(goal)) {
            m_fields[request] = m_method.fieldOf(m_context, goal, request == 0);
            m_fields[request]->plan(ofRequest[request]);
            bytes += m_fields[request]->bytes();
            ++m_made;
        }
    }
}

std::optional<Way> Requests::wayOf(Follower& follower) {
    const std::unique_ptr<Field>& field = m_fields[follower.request];
    return field && !m_context.task.stop.stop_requested() ? field->wayOf(follower) : std::nullopt;
}

ParameterSpec sectorSideSpec() {
    return {.key = kSectorSide.key,
            .label = Tr::tr("Sector"),
            .help =
                Tr::tr("The side of a sector, in cells. Large ones give better paths, and more cells to integrate."),
            .kind = ParameterSpec::Kind::Integer,
            .initial = static_cast<double>(FlowSettings().sectorSide),
            .minimum = Sectors::kShortestSide,
            .maximum = Sectors::kLongestSectorSide};
}

ParameterSpec usesSightSpec() {
    return {.key = kUsesSight.key,
            .label = Tr::tr("Line of sight"),
            .help =
                Tr::tr("Cells that see the goal over plain ground need no arrow: a unit there heads straight for it."),
            .kind = ParameterSpec::Kind::Switch,
            .initial = 1};
}

CounterSpec cacheHitsCounter() {
    return {.id = "cache_hits",
            .label = Tr::tr("Cache hits"),
            .help = Tr::tr("How often the cache had what was needed"),
            .isGain = true};
}

CounterSpec rebuiltSectorsCounter() {
    return {"rebuilt_sectors", Tr::tr("Rebuilt"), Tr::tr("Sectors that scheduled edits made dirty")};
}

} // namespace polku
