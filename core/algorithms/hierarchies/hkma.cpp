#include "core/algorithms/algorithm.h"
#include "core/search/hierarchy/wall_script.h"
#include "core/text.h"

namespace polku::hkma {
namespace {

constexpr Parameter<int> kMostClusters{"most-k"};
constexpr Parameter<double> kWeightOfBoxes{"box-weight"};

constexpr Verb kMerge = WallVerbs::kEnd;
constexpr Verb kScore = kMerge + 1;
constexpr Verb kChoose = kMerge + 2;

/// One k.
struct Candidate {
    std::vector<Centres> rounds;
    double score = 0;
};

struct Clustering {
    WallPoints points;
    /// By the number of groups.
    std::vector<Centres> merges;
    std::vector<Candidate> candidates{};
    Centres best{};
    WallRegions regions{};
};

std::shared_ptr<const Clustering> cluster(const Task& task) {
    const WallPoints points(task.scene.grid);
    Clustering clustering{points, mergeDownFrom(task.parameters[kMostClusters], points)};
    // With fewer than two points there is nothing to choose.
    clustering.best = clustering.merges.back();
    double lowest = INFINITY;
    for (std::size_t k = 2; k < clustering.merges.size() && task.goesOnPreparing(k, clustering.merges.size()); ++k) {
        Candidate& candidate =
            clustering.candidates.emplace_back(Candidate{kMeans(points, clustering.merges[k], task)});
        const Centres& centres = candidate.rounds.back();
        candidate.score =
            daviesBouldinOf(points, centres) *
            (1 + (task.parameters[kWeightOfBoxes] * shareInBoxes(task.scene.grid, points.boxesOf(centres))));
        if (candidate.score < lowest) {
            lowest = candidate.score;
            clustering.best = centres;
        }
    }
    std::optional<WallRegions> regions = WallRegions::around(clustering.best, points, task);
    if (!regions) {
        return nullptr;
    }
    clustering.regions = std::move(*regions);
    return std::make_shared<const Clustering>(std::move(clustering));
}

/// Null if it was cancelled.
const Clustering* clusteringFor(const Task& task) {
    return task.workspace.kept<Prepared<Clustering>>().of(
        task.scene, {1.0 * task.parameters[kMostClusters], task.parameters[kWeightOfBoxes]},
        [&] { return cluster(task); });
}

Plot plotOfScores(const Clustering& clustering) {
    Plot plot{.id = "score_by_k",
              .title = Tr::tr("Score by k: the lowest wins"),
              .xTitle = Tr::tr("k"),
              .yTitle = Tr::tr("Score")};
    for (const Candidate& candidate : clustering.candidates) {
        if (candidate.rounds.back() == clustering.best) {
            plot.chosen = plot.dots.size();
        }
        if (std::isfinite(candidate.score)) {
            plot.dots.push_back({static_cast<double>(candidate.rounds.back().size()), candidate.score});
        }
    }
    return plot;
}

/// Gives the plot's dots their steps.
void showChoosing(const Task& task, const Clustering& clustering, WallColours& colours, Plot& plot,
                  Recorder& recorder) {
    for (std::size_t k = clustering.merges.size() - 1; k >= 2 && !task.stop.stop_requested(); --k) {
        recorder.note(kMerge, {}, {}, static_cast<Cost>(k) * kStraight);
        colours.show(clustering.merges[k], recorder);
    }
    auto dot = plot.dots.begin();
    for (const Candidate& candidate : clustering.candidates) {
        if (task.stop.stop_requested()) {
            return;
        }
        recorder.phase();
        colours.showRounds(candidate.rounds, recorder);
        recorder.note(kScore, {}, {}, std::isfinite(candidate.score) ? inUnits(candidate.score) : kInfinite);
        if (std::isfinite(candidate.score)) {
            (dot++)->step = recorder.currentStep();
        }
    }
}

Outcome search(const Task& task, auto& observer) {
    const Clustering& clustering = *clusteringFor(task);
    Plot plot = plotOfScores(clustering);
    observer.note(WallVerbs::kBegin, {}, {}, clustering.points.count() * kStraight);
    showPreprocessing(task, observer, [&]<class Shown>(Shown& shown) {
        WallColours colours(clustering.points, task.grid().layout());
        if constexpr (std::is_same_v<Shown, Recorder>) {
            showChoosing(task, clustering, colours, plot, shown);
        }
        shown.note(kChoose, {}, {}, std::ssize(clustering.best) * kStraight);
        colours.show(clustering.best, shown);
        showRegions(task, clustering.regions, shown);
    });
    Outcome outcome = searchHierarchy(task, clustering.regions.hierarchy(), observer);
    outcome.work.own.insert(outcome.work.own.end(),
                            {static_cast<std::int64_t>(clustering.regions.count()), std::ssize(clustering.best)});
    if (!plot.dots.empty()) {
        outcome.plots = {plot};
    }
    return outcome;
}

Script script(const Task& task) {
    const Hierarchy hierarchy = clusteringFor(task)->regions.hierarchy();
    Script script = scriptOfHierarchy(task, hierarchy);
    script.verbs[kMerge] = {.line = script.addLine(0, Tr::tr("merge the closest groups")),
                            .sentence = Tr::tr("Each wall began as a group, and the two closest are merged again and "
                                               "again. Now {value} are left.")};
    tellKMeans(script, 1, script.addLine(0, Tr::tr("for each k, from k groups")),
               Tr::tr("Try k = {value}. Its first centres are those of the groups, when there were so many."));
    script.verbs[kScore] = {.line = script.addLine(1, Tr::tr("score the clusters")),
                            .sentence = Tr::tr("These clusters score {value}. The tighter and the further apart they "
                                               "are, and the less free ground their boxes take, the lower that is.")};
    script.verbs[kChoose] = {.line = script.addLine(0, Tr::tr("keep the lowest score")),
                             .sentence = Tr::tr("The lowest score is that of k = {value}, so its clusters are kept.")};
    tellRegions(script);
    tellQuery(script, task, hierarchy);
    return script;
}

} // namespace

Algorithm describe() {
    return {
        .id = "hkma",
        .name = Tr::tr("HKMA"),
        .family = Family::Hierarchies,
        .summary = Tr::tr("KM-A* without chance: merging the walls gives the first centres, and a score chooses the "
                          "number of clusters."),
        .origin = "Chen, Li & Li 2011",
        .interpretation = Tr::tr(
            "The linkage, the regions, and the factor that strengthens the Davies–Bouldin index are designed here."),
        .uses = {Use::SavesResources},
        .guarantees = {},
        .moves = {Moves::Four, Moves::Eight},
        .parameters = {{.key = kMostClusters.key,
                        .label = Tr::tr("Most clusters"),
                        .help = Tr::tr("Each k from 2 up to this is tried."),
                        .kind = ParameterSpec::Kind::Integer,
                        .initial = 12,
                        .minimum = 2,
                        .maximum = 40},
                       {.key = kWeightOfBoxes.key,
                        .label = Tr::tr("Weight of boxes"),
                        .help = Tr::tr("The Davies–Bouldin index is multiplied by 1, plus this times the share of the "
                                       "free cells that lie in boxes."),
                        .kind = ParameterSpec::Kind::Real,
                        .initial = 1,
                        .maximum = 10},
                       smoothsSpec(),
                       showsPreparingSpec()},
        .ownCounters =
            hierarchyCounters({regionsCounter(), {"k", Tr::tr("k"), Tr::tr("The number of clusters that it chose")}}),
        .prepare = clusteringFor,
        .search = Procedure([](const Task& task, auto& observer) { return search(task, observer); }),
        .script = script};
}

} // namespace polku::hkma
