#include "core/algorithms/algorithm.h"
#include "core/search/hierarchy/wall_script.h"
#include "core/text.h"

namespace polku::km_astar {
namespace {

constexpr Parameter<int> kClusters{"k"};

struct Clustering {
    WallPoints points;
    std::vector<Centres> rounds;
    WallRegions regions;
};

/// Null if it was cancelled.
const Clustering* clusteringFor(const Task& task) {
    const int k = task.parameters[kClusters];
    return task.workspace.kept<Prepared<Clustering>>().of(
        task.scene, {1.0 * k, 1.0 * task.scene.seed}, [&]() -> std::shared_ptr<const Clustering> {
            WallPoints points(task.scene.grid);
            std::vector<Centres> rounds = kMeans(points, randomCentres(points, k, task.scene.seed), task);
            std::optional<WallRegions> regions = WallRegions::around(rounds.back(), points, task);
            return regions ? std::make_shared<const Clustering>(
                                 Clustering{std::move(points), std::move(rounds), std::move(*regions)})
                           : nullptr;
        });
}

Outcome search(const Task& task, auto& observer) {
    const Clustering& clustering = *clusteringFor(task);
    observer.note(WallVerbs::kBegin, {}, {}, clustering.points.count() * kStraight);
    showPreprocessing(task, observer, [&](auto& shown) {
        WallColours colours(clustering.points, task.grid().layout());
        if (task.parameters[kShowsPreparing]) {
            colours.showRounds(clustering.rounds, shown);
        } else {
            colours.show(clustering.rounds.back(), shown);
        }
        showRegions(task, clustering.regions, shown);
    });
    Outcome outcome = searchHierarchy(task, clustering.regions.hierarchy(), observer);
    outcome.work.own.push_back(static_cast<std::int64_t>(clustering.regions.count()));
    return outcome;
}

Script script(const Task& task) {
    const Hierarchy hierarchy = clusteringFor(task)->regions.hierarchy();
    Script script = scriptOfHierarchy(task, hierarchy);
    tellKMeans(script, 0, script.addLine(0, Tr::tr("take k random walls as centres")),
               Tr::tr("The scene's seed picks {value} of the walls as centres, and each wall joins the nearest."));
    tellRegions(script);
    tellQuery(script, task, hierarchy);
    return script;
}

} // namespace

Algorithm describe() {
    return {.id = "km-astar",
            .name = Tr::tr("KM-A*"),
            .family = Family::Hierarchies,
            .summary = Tr::tr("Clusters the walls by k-means, so that cluttered ground is set apart from open ground, "
                              "and searches those regions as HPA* does. Its result depends on the seed."),
            .origin = "Chen, Li & Li 2011",
            .interpretation = Tr::tr("The regions and their transitions are designed here."),
            .uses = {Use::SavesResources},
            .guarantees = {},
            .moves = {Moves::Four, Moves::Eight},
            .parameters = {{.key = kClusters.key,
                            .label = Tr::tr("Clusters"),
                            .help = Tr::tr("The k of k-means. The scene's seed chooses their first centres."),
                            .kind = ParameterSpec::Kind::Integer,
                            .initial = 6,
                            .minimum = 1,
                            .maximum = 100},
                           smoothsSpec(),
                           showsPreparingSpec()},
            .ownCounters = hierarchyCounters({regionsCounter()}),
            .prepare = clusteringFor,
            .search = Procedure([](const Task& task, auto& observer) { return search(task, observer); }),
            .script = script};
}

} // namespace polku::km_astar
