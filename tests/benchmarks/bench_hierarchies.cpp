#include "core/experiment/run.h"
#include "core/text.h"
#include "tests/benchmarks/benchmarks.h"
#include "tests/benchmarks/timing.h"

namespace polku::bench {
namespace {

void benchQueries(const std::vector<Map>& maps) {
    const QStringList ids{"hpastar", "hpastar:cluster=20", "hpastar:levels=2", "hpastar:levels=3", "km-astar", "hkma"};
    printHeading("The twenty longest queries: times as quick as A*, and mean cost over the optimum",
                 QStringList{"Map", "A*"} + ids);
    for (const Map& map : maps) {
        const QList<Unit> queries = longestQueriesOf(map, 20);
        std::vector<Workspace> workspaces(static_cast<std::size_t>(ids.size()) + 1);
        std::vector<std::vector<double>> costs(workspaces.size());
        std::vector<Job> jobs;
        for (const QString& id : QStringList{"astar"} + ids) {
            jobs.emplace_back([&, index = jobs.size(), setup = Setup::parse(id)] {
                costs[index].clear();
                for (const Unit& query : queries) {
                    costs[index].push_back(runSilently(map.sceneOf(query), setup, workspaces[index]).cost.value());
                }
            });
            // This run preprocesses.
            jobs.back()();
        }
        const std::vector<double> seconds = medianSeconds(jobs, 5);
        QStringList row{map.name, millisecondsText(seconds.front() / static_cast<double>(queries.size()))};
        for (std::size_t index = 1; index < jobs.size(); ++index) {
            std::vector<double> ratios;
            std::ranges::transform(costs[index], costs.front(), std::back_inserter(ratios), std::divides());
            row << ratioText(seconds.front() / seconds[index]) +
                       QString::asprintf(", %.1f%%", 100 * (geometricMean(ratios) - 1));
        }
        printRow(row);
    }
}

void benchPreprocessing() {
    printHeading("Preprocessing of a city. The largest has 64 times the cells of the smallest.",
                 {"Algorithm", "128²", "256²", "512²", "1024²", "1024² ÷ 128²"});
    for (const char* id : {"hpastar", "hpastar:levels=3", "km-astar", "hkma", "hehastar", "ma-hehastar"}) {
        QStringList row{id};
        std::vector<double> seconds;
        for (const int side : {128, 256, 512, 1024}) {
            Scene scene{.grid = cityGrid(side)};
            placeMissingEnds(scene);
            Workspace workspace;
            seconds.push_back(runSilently(scene, Setup::parse(id), workspace).preparing.count() / 1e6);
            row << millisecondsText(seconds.back());
        }
        printRow(row << ratioText(seconds.back() / seconds.front()));
    }
}

} // namespace

void benchHierarchies(const std::vector<Map>& maps) {
    benchQueries(maps);
    benchPreprocessing();
}

} // namespace polku::bench
