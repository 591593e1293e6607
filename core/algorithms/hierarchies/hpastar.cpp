#include "core/algorithms/algorithm.h"
#include "core/search/hierarchy/clusters.h"
#include "core/text.h"

namespace polku::hpastar {
namespace {

constexpr Parameter<int> kWideWindow{"window"};
constexpr Parameter<std::size_t> kLevels{"levels"};

constexpr Verb kAddLevel = ClusterVerbs::kEnd;
constexpr Verb kOutlineGroup = kAddLevel + 1;

/// Null if it was cancelled.
const Levels* levelsFor(const Task& task) {
    // A transition for each cell takes some 400 bytes a cell, and the system would end the program before it refused.
    constexpr qint64 kMostCellsWithAllTransitions = 5'000'000;
    if (const Grid& grid = task.scene.grid;
        task.parameters[kWideWindow] == 0 &&
        (qint64{grid.width()} * grid.height()) - grid.count(Terrain::Wall) > kMostCellsWithAllTransitions) {
        throw std::bad_alloc();
    }
    const PortalGraph& clusters = clustersFor(task, task.parameters[kWideWindow]);
    const std::size_t count = task.parameters[kLevels] - 1;
    const std::vector settings{1.0 * clusters.sectors().side(), 1.0 * task.parameters[kWideWindow],
                               static_cast<double>(count)};
    return task.workspace.kept<Prepared<Levels>>().of(task.scene, settings, [&]() -> std::shared_ptr<const Levels> {
        Levels levels;
        while (levels.size() < count && !task.stop.stop_requested()) {
            if (std::optional<Level> level = Level::above(levels.empty() ? nullptr : &levels.back(), clusters, task)) {
                levels.push_back(std::move(*level));
            }
        }
        return levels.size() == count ? std::make_shared<const Levels>(std::move(levels)) : nullptr;
    });
}

Hierarchy hierarchyFor(const Task& task) {
    Hierarchy hierarchy = hierarchyOf(clustersFor(task, task.parameters[kWideWindow]));
    hierarchy.levels = *levelsFor(task);
    return hierarchy;
}

void showLevels(const Task& task, std::span<const Level> levels, auto& observer) {
    const Box map = task.scene.grid.box();
    for (const Level& level : levels) {
        observer.phase();
        observer.note(kAddLevel, {}, {}, level.side() * kStraight);
        Box{{0, 0}, {map.last.x / level.side(), map.last.y / level.side()}}.forEachCell([&](Cell group) {
            observer.draw(Rank::Change, kOutlineGroup, {}, 0,
                          [&] { return outlineOf(level.groupAt(group * level.side()).within(map)); });
        });
    }
}

Outcome search(const Task& task, auto& observer) {
    const Hierarchy hierarchy = hierarchyFor(task);
    showClusters(clustersFor(task, task.parameters[kWideWindow]).sectors(), task.grid().layout(), observer);
    showPreprocessing(task, observer, [&](auto& shown) {
        showGraph(task, hierarchy.graph, shown);
        showLevels(task, hierarchy.levels, shown);
    });
    return searchHierarchy(task, hierarchy, observer);
}

Script script(const Task& task) {
    const Hierarchy hierarchy = hierarchyFor(task);
    Script script = scriptOfHierarchy(task, hierarchy);
    tellClusters(script);
    if (!hierarchy.levels.empty()) {
        script.labels[Role::Subgoal] = Tr::tr("Group");
        script.verbs[kOutlineGroup] = {Effect::Draw, HierarchySheets::kRegions, Role::Subgoal};
        script.verbs[kAddLevel] = {
            .line = script.addLine(0, Tr::tr("group them, 4 × 4, and again")),
            .sentence = Tr::tr("Add a level of groups, {value} cells wide. It keeps only the transitions "
                               "on their borders, joined by searches of the level below."),
            .phase = Tr::tr("Level")};
    }
    tellQuery(script, task, hierarchy);
    return script;
}

} // namespace

Algorithm describe() {
    return {.id = "hpastar",
            .name = Tr::tr("HPA*"),
            .family = Family::Hierarchies,
            .summary = Tr::tr("Searches a small graph of the gaps between clusters, and then each leg of that route "
                              "within its cluster. Long paths come far quicker than by A*, and a little dearer."),
            .origin = "Botea, Müller & Schaeffer 2004",
            .uses = {Use::SavesResources},
            .saves = {Resource::Time},
            .guarantees = {},
            .moves = {Moves::Four, Moves::Eight},
            .parameters = {clusterSideSpec(),
                           {.key = kLevels.key,
                            .label = Tr::tr("Levels"),
                            .help = Tr::tr("Each further level groups 4 × 4 of the one below. The path costs the same "
                                           "before smoothing, and long searches are quicker."),
                            .kind = ParameterSpec::Kind::Integer,
                            .initial = 1,
                            .minimum = 1,
                            .maximum = 3},
                           {.key = kWideWindow.key,
                            .label = Tr::tr("Wide gap"),
                            .help = Tr::tr("A gap at least this wide gets a transition at each end, and a narrower one "
                                           "in its middle. With 0, every cell of it is one."),
                            .kind = ParameterSpec::Kind::Integer,
                            .initial = 6,
                            .maximum = Sectors::kLongestSectorSide + 1},
                           smoothsSpec(),
                           showsPreparingSpec()},
            .ownCounters = hierarchyCounters(),
            .prepare = levelsFor,
            .search = Procedure([](const Task& task, auto& observer) { return search(task, observer); }),
            .script = script};
}

} // namespace polku::hpastar
