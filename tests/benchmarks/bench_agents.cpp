#include "core/experiment/run.h"
#include "core/text.h"
#include "tests/benchmarks/benchmarks.h"
#include "tests/benchmarks/timing.h"

namespace polku::bench {
namespace {

double medianOf(std::vector<double> values) {
    std::ranges::sort(values);
    return values.empty() ? 0 : values[values.size() / 2];
}

/// A wall falls three cells ahead of the unit, on its route, at a few points of the first half of each walk.
void benchRepairs(const std::vector<Map>& maps) {
    printHeading("Repair after a wall falls three cells ahead, against a fresh A* from the same place: medians",
                 {"Map", "Fresh A*", "D* Lite", "Times as quick", "Expanded", "D*", "Times as quick", "Expanded"});
    for (const Map& map : maps) {
        QStringList row{map.name, {}};
        for (const Setup& setup : {Setup::parse("dstar-lite"), Setup::parse("dstar")}) {
            Workspace workspace;
            std::array<std::vector<double>, 4> samples;
            for (const Unit& query : longestQueriesOf(map, 8)) {
                const Path path = runSilently(map.sceneOf(query), setup, workspace).path;
                for (std::size_t tick = 1; tick + 5 < path.size() / 2; tick += path.size() / 6) {
                    Scene scene = map.sceneOf(query);
                    const Cell wall = path[tick + 3];
                    scene.edits = {{static_cast<Tick>(tick), {{wall.y, wall.x, wall.x}}}};
                    const Repair repair = runSilently(scene, setup, workspace).repairs.at(0);
                    const Scene fresh{.grid = sceneAt(scene, kLatestEdit).grid, .units = {{path[tick], query.goal}}};
                    const Duration anew =
                        measure(fresh, defaultSetup(), workspace, std::chrono::milliseconds(3)).searching;
                    samples[0].push_back(anew.count() / 1e6);
                    samples[1].push_back(repair.time.count());
                    samples[2].push_back(anew / repair.time);
                    samples[3].push_back(static_cast<double>(repair.expanded));
                }
            }
            row[1] = row[1].isEmpty() ? millisecondsText(medianOf(samples[0])) : row[1];
            row << QString::asprintf("%.1f µs", medianOf(samples[1])) << ratioText(medianOf(samples[2]))
                << countText(static_cast<qint64>(medianOf(samples[3])));
        }
        printRow(row);
    }
}

/// The 128² terrain in the corner of a larger map, walled off, so that each size has the very same walk.
Scene sameWalkOn(int side) {
    constexpr int kSmall = 128;
    Scene scene{.grid = terrainGrid(kSmall)};
    placeMissingEnds(scene);
    Grid large = terrainGrid(side);
    Box{{0, 0}, {kSmall, kSmall}}.forEachCell([&](Cell cell) { large.set(cell, scene.grid.at(cell)); });
    scene.grid = large;
    return scene;
}

void benchTimePerMove() {
    printHeading("Time per move on rough terrain: the same walk on each size of map, and a walk across the largest",
                 {"Algorithm", "128²", "512²", "2048²", "2048² ÷ 128²", "Across 2048²", "Its moves"});
    std::vector scenes{sameWalkOn(128), sameWalkOn(512), sameWalkOn(2048), Scene{.grid = terrainGrid(2048)}};
    placeMissingEnds(scenes.back());
    for (const char* id : {"lrtastar", "lrtastar:sensor=3", "rtaastar", "lss-lrtastar",
                           "lss-lrtastar:commit=step:debias=on", "tbastar", "d-lrtastar"}) {
        QStringList row{id};
        std::vector<double> times;
        Tick moves = 0;
        for (const Scene& scene : scenes) {
            Workspace workspace;
            const Result result = measure(scene, Setup::parse(id), workspace, std::chrono::milliseconds(500));
            moves = result.arrivals.front().tick;
            times.push_back(result.searching.count() / moves);
            row.append(result.status == Status::Found ? QString::asprintf("%.2f µs", times.back())
                                                      : idOf(result.status));
        }
        row.insert(4, ratioText(times[2] / times[0]));
        printRow(row << countText(moves));
    }
}

void benchDatabase(const std::vector<Map>& maps) {
    printHeading(
        "kNN LRTA* beside TBA*, on the twenty longest queries: cost over the optimum, time a move, and values stored",
        {"Map", "kNN: records", "Over", "A move", "Stored", "TBA*: over", "A move", "Stored"});
    for (const Map& map : maps) {
        QStringList row{map.name};
        for (const Setup& setup : {Setup::parse("knn-lrtastar"), Setup::parse("tbastar")}) {
            Workspace workspace;
            std::array<std::vector<double>, 3> samples;
            for (const Unit& query : longestQueriesOf(map, 20)) {
                const Scene scene = map.sceneOf(query);
                const Result result = runSilently(scene, setup, workspace);
                if (row.size() == 1) {
                    row.append(QString::asprintf("%.2f s", result.preparing.count() / 1e6));
                }
                const bool isFound = result.status == Status::Found;
                samples[0].push_back(isFound ? result.cost.value() /
                                                   optimumOf(scene, workspace).value_or(result.cost).value()
                                             : INFINITY);
                samples[1].push_back(isFound ? result.searching.count() / result.arrivals.front().tick : INFINITY);
                samples[2].push_back(static_cast<double>(result.work.stored()));
            }
            const bool arrives = std::isfinite(medianOf(samples[0]));
            row << (arrives ? QString::asprintf("%.0f%%", 100 * (medianOf(samples[0]) - 1)) : "gave up")
                << (arrives ? QString::asprintf("%.2f µs", medianOf(samples[1])) : "–")
                << countText(static_cast<qint64>(medianOf(samples[2])));
        }
        printRow(row);
    }
}

} // namespace

void benchAgents(const std::vector<Map>& maps) {
    benchRepairs(maps);
    benchTimePerMove();
    benchDatabase(maps);
}

} // namespace polku::bench
