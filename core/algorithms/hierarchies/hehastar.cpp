#include "core/algorithms/algorithm.h"
#include "core/search/hierarchy/clusters.h"
#include "core/search/hierarchy/evolution.h"
#include "core/text.h"

namespace polku::hehastar {
namespace {

constexpr Verb kTrain = ClusterVerbs::kEnd;
constexpr Verb kShowWeight = kTrain + 1;

const Evolution& evolutionFor(const Task& task) {
    auto& evolution = task.workspace.kept<Evolution>();
    evolution.update(task, clustersFor(task).sectors().side());
    return evolution;
}

Hierarchy hierarchyFor(const Task& task) {
    Hierarchy hierarchy = hierarchyOf(clustersFor(task));
    hierarchy.genomeAt = [&evolution = evolutionFor(task)](Cell cell) { return evolution.genomeAt(cell); };
    return hierarchy;
}

/// Four bars in the cluster's middle.
Polyline barsOf(const Genome& genome, const Box& cluster) {
    const double width = std::min(cluster.width(), cluster.height()) / 10.0;
    Point pen = ((centreOf(cluster.first) + centreOf(cluster.last)) * 0.5) + Point{-2 * width, 2 * width};
    Polyline bars{pen};
    for (const double weight : genome.weights) {
        const Point rise{0, -2 * width * weight};
        bars.insert(bars.end(), {pen + rise, pen + rise + Point{width, 0}, pen + Point{width, 0}});
        pen = bars.back();
    }
    bars.push_back(bars.front());
    return bars;
}

void showTraining(const Task& task, const Evolution& evolution, auto& observer) {
    const NodeLayout& layout = task.grid().layout();
    observer.phase();
    for (std::size_t index = 0; index < evolution.trainings().size(); ++index) {
        if (const Evolution::Training& training = evolution.trainings()[index]; !training.bestFitness.empty()) {
            const Box box = evolution.sectors().boxOf(static_cast<SectorId>(index));
            observer.note(kTrain, layout.nodeAt(box.first), layout.nodeAt(box.last),
                          inUnits(training.bestFitness.back()));
            observer.draw(Rank::Change, kShowWeight, {}, 0, [&] { return barsOf(training.genome, box); });
        }
    }
}

/// Of the whole training, which is no part of the query.
void reportTraining(const Evolution& evolution, int generations, Outcome& outcome) {
    Plot plot{.id = "fitness_by_generation",
              .title = Tr::tr("Fitness: lower is better, A* has 1"),
              .xTitle = Tr::tr("Generation"),
              .yTitle = Tr::tr("Fitness"),
              .dots = std::vector<Plot::Dot>(static_cast<std::size_t>(generations) + 1),
              .chosen = generations};
    const auto trained = static_cast<double>(
        std::ranges::count_if(evolution.trainings(), [](const auto& any) { return !any.bestFitness.empty(); }));
    std::int64_t expanded = 0;
    double unseen = 0;
    for (const Evolution::Training& training : evolution.trainings()) {
        expanded += training.expanded;
        unseen += training.bestFitness.empty() ? 0 : training.unseenFitness / trained;
        for (std::size_t generation = 0; generation < training.bestFitness.size(); ++generation) {
            plot.dots[generation].x = static_cast<double>(generation);
            plot.dots[generation].y += training.bestFitness[generation] / trained;
        }
    }
    const auto permilleOf = [&](double fitness) {
        return trained > 0 ? std::llround(1000 * fitness) : CounterSpec::kNone;
    };
    outcome.work.own.insert(outcome.work.own.end(), {expanded, permilleOf(plot.dots.back().y), permilleOf(unseen)});
    if (trained > 0) {
        outcome.plots = {plot};
    }
}

Outcome search(const Task& task, auto& observer) {
    const Hierarchy hierarchy = hierarchyFor(task);
    const Evolution& evolution = evolutionFor(task);
    showClusters(evolution.sectors(), task.grid().layout(), observer);
    showPreprocessing(task, observer, [&](auto& shown) {
        showGraph(task, hierarchy.graph, shown);
        showTraining(task, evolution, shown);
    });
    Outcome outcome = searchHierarchy(task, hierarchy, observer);
    const Stopwatch reporting;
    reportTraining(evolution, task.parameters[kGenerations], outcome);
    outcome.uncounted = reporting.elapsed();
    return outcome;
}

Script script(const Task& task) {
    const Evolution& evolution = evolutionFor(task);
    auto genomes = std::make_shared<std::vector<Genome>>();
    std::ranges::transform(evolution.trainings(), std::back_inserter(*genomes), &Evolution::Training::genome);
    const auto evolved = [genomes, sectors = evolution.sectors(),
                          lowest = task.scene.grid.lowestCost()](const Entry& entry) {
        return (*genomes)[indexOf(sectors.at(entry.cell))].estimate(entry.cell - entry.aim, lowest);
    };
    const Hierarchy hierarchy = hierarchyFor(task);
    Script script = scriptOfHierarchy(task, hierarchy, evolved);
    tellClusters(script);
    script.labels[Role::Footprint] = Tr::tr("Weights");
    script.verbs[kTrain] = {
        Effect::Indicate,
        HierarchySheets::kRegions,
        Role::None,
        script.addLine(0, Tr::tr("breed a heuristic for each")),
        Tr::tr("Bred on eight queries, this cluster's heuristic has a fitness of {value}. The bars are its "
               "weights of the Manhattan, octile, Euclidean and Chebyshev distances."),
        Tr::tr("Evolution")};
    script.verbs[kShowWeight] = {Effect::Draw, HierarchySheets::kRegions, Role::Footprint};
    tellQuery(script, task, hierarchy);
    return script;
}

} // namespace

Algorithm describe() {
    return {.id = "hehastar",
            .name = Tr::tr("HEHA*"),
            .family = Family::Hierarchies,
            .summary = Tr::tr("HPA* with a heuristic of its own in each cluster, which a genetic algorithm has bred. "
                              "Its legs expand fewer cells, and can cost a little more."),
            .origin = "Yiu, Du & Mahapatra 2019",
            .interpretation = Tr::tr("The genome, the fitness and the breeding are designed here."),
            .uses = {Use::SavesResources},
            .saves = {Resource::Time},
            .guarantees = {},
            .moves = {Moves::Four, Moves::Eight},
            .parameters = {clusterSideSpec(), generationsSpec(), smoothsSpec(), showsPreparingSpec()},
            .ownCounters = hierarchyCounters(
                {preparingCounter(),
                 {"trained_fitness_percent", Tr::tr("Trained"),
                  Tr::tr("The heuristics' mean fitness on the queries that they were bred on, against plain A*'s"),
                  CounterSpec::Kind::Permille, true},
                 {"unseen_fitness_percent", Tr::tr("Unseen"),
                  Tr::tr("The heuristics' mean fitness on other queries, against plain A*'s. Lower is better."),
                  CounterSpec::Kind::Permille}}),
            .prepare = evolutionFor,
            .search = Procedure([](const Task& task, auto& observer) { return search(task, observer); }),
            .script = script};
}

} // namespace polku::hehastar
