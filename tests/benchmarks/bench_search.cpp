#include "core/error.h"
#include "core/experiment/run.h"
#include "tests/benchmarks/benchmarks.h"
#include "tests/benchmarks/peers.h"
#include "tests/benchmarks/timing.h"

namespace polku::bench {
namespace {

/// Solves all of a map's queries, and holds the sum of their costs to that of the jobs before it.
Job solving(const Map& map, std::optional<Cost>& agreed, std::function<Cost(const Unit&)> solve) {
    return [&map, &agreed, solve = std::move(solve)] {
        Cost sum = 0;
        for (const Unit& query : map.queries) {
            sum += solve(query);
        }
        if (agreed.value_or(sum) != sum) {
            throw Error(map.name + ": the solvers disagree on a cost");
        }
        agreed = sum;
    };
}

} // namespace

void benchSearches(const std::vector<Map>& maps) {
    printHeading("Searches, as multiples of Boost.Graph's speed",
                 {"Map", "Boost A*, a query", "A*", "A* recording", "Recording ÷ silent time", "Dijkstra", "JPS"});
    std::vector<std::vector<double>> columns(5);
    for (const Map& map : maps) {
        BoostPeer boost(map.grid);
        Workspace workspace;
        std::optional<Cost> agreed;
        const auto silently = [&](const char* id) {
            return solving(map, agreed, [&, setup = Setup::parse(id)](const Unit& query) {
                return runSilently(map.sceneOf(query), setup, workspace).cost.exact();
            });
        };
        const Job recording = solving(map, agreed, [&, setup = Setup::parse("astar")](const Unit& query) {
            return record(map.sceneOf(query), setup, workspace).result.cost.exact();
        });
        std::vector<Job> jobs{
            solving(map, agreed, [&](const Unit& query) { return boost.aStar(query); }), silently("astar"), recording,
            solving(map, agreed, [&](const Unit& query) { return boost.dijkstra(query); }), silently("dijkstra")};
        if (!map.isWeighted()) {
            jobs.push_back(silently("jps"));
        }
        const std::vector<double> time = medianSeconds(jobs);

        std::vector ratios{time[0] / time[1], time[0] / time[2], time[2] / time[1], time[3] / time[4]};
        if (!map.isWeighted()) {
            ratios.push_back(time[0] / time[5]);
        }
        QStringList row{map.name, millisecondsText(time[0] / static_cast<double>(map.queries.size()))};
        for (std::size_t column = 0; column < columns.size(); ++column) {
            row.append(column < ratios.size() ? ratioText(ratios[column]) : "–");
            if (column < ratios.size()) {
                columns[column].push_back(ratios[column]);
            }
        }
        printRow(row);
    }
    QStringList means{"**geometric mean**", ""};
    for (const std::vector<double>& column : columns) {
        means.append(ratioText(geometricMean(column)));
    }
    printRow(means);
}

void benchFlowField(const std::vector<Map>& maps) {
    printHeading("Whole-map flow field, as a multiple of libtcod's speed",
                 {"Map", "Polku", "Against libtcod, same rule", "Against libtcod, cutting corners"});
    const Setup setup = Setup::parse("flow-field");
    for (const Map& map : maps) {
        if (map.isWeighted()) {
            continue;
        }
        TcodPeer sameRule(map.grid, TcodPeer::Rule::SameAsPolku);
        TcodPeer cutting(map.grid, TcodPeer::Rule::CutsCorners);
        Workspace workspace;
        const QList<Unit> queries = map.queries.mid(std::max<qsizetype>(map.queries.size() - 5, 0));
        const auto forEachGoal = [&](auto compute) {
            return [&, compute] { std::ranges::for_each(queries, compute); };
        };
        const std::vector<double> time =
            medianSeconds({forEachGoal([&](const Unit& query) { runSilently(map.sceneOf(query), setup, workspace); }),
                           forEachGoal([&](const Unit& query) { sameRule.computeField(query.goal); }),
                           forEachGoal([&](const Unit& query) { cutting.computeField(query.goal); })});
        printRow({map.name, millisecondsText(time[0] / static_cast<double>(queries.size())),
                  ratioText(time[1] / time[0]), ratioText(time[2] / time[0])});
    }
}

void benchFlowTiles(const std::vector<Map>& maps) {
    constexpr qsizetype kLongest = 10;
    printHeading("Flow tiles on the ten longest queries, with the graph built and the cache empty",
                 {"Map", "Graph", "A query", "Against libtcod's whole field", "Over optimal", "Cells integrated",
                  "Segments, a query", "Over the grid"});
    const Setup tiles = Setup::parse("flow-tiles");
    const Setup segments = Setup::parse("flow-segments");
    for (const Map& map : maps) {
        Workspace workspace;
        std::multimap<double, Unit, std::greater<>> byOptimum;
        for (const Unit& query : map.queries) {
            byOptimum.emplace(optimumOf(map.sceneOf(query), workspace).value_or(PathCost{}).value(), query);
        }
        byOptimum.erase(std::next(byOptimum.begin(), std::min<qsizetype>(kLongest, map.queries.size())),
                        byOptimum.end());
        const auto count = static_cast<double>(byOptimum.size());
        const Scene first = map.sceneOf(byOptimum.begin()->second);
        const Duration graph = runSilently(first, tiles, workspace).preparing;
        const auto wholeField =
            static_cast<double>(runSilently(first, Setup::parse("flow-field"), workspace).work.expanded);

        TcodPeer peer(map.grid, TcodPeer::Rule::SameAsPolku);
        std::array<double, 2> excess{};
        double cells = 0;
        const auto solving = [&](const Setup& setup, double& over) {
            return [&] {
                over = 0;
                for (const auto& [optimum, query] : byOptimum) {
                    over += ((runSilently(map.sceneOf(query), setup, workspace).cost.value() / optimum) - 1) / count;
                }
            };
        };
        const std::vector<double> time = medianSeconds({solving(tiles, excess[0]), solving(segments, excess[1]),
                                                        [&] {
                                                            for (const auto& [optimum, query] : byOptimum) {
                                                                peer.computeField(query.goal);
                                                            }
                                                        }},
                                                       7);
        const std::vector<CounterSpec>& counters = tiles.algorithm().ownCounters;
        const auto integrated = std::ranges::find(counters, "integrated_cells", &CounterSpec::id) - counters.begin();
        for (const auto& [optimum, query] : byOptimum) {
            cells +=
                static_cast<double>(runSilently(map.sceneOf(query), tiles, workspace).work.own.at(integrated)) / count;
        }
        printRow({map.name, millisecondsText(graph.count() / 1e6), millisecondsText(time[0] / count),
                  map.isWeighted() ? "–" : ratioText(time[2] / time[0]), QString::asprintf("%.1f%%", 100 * excess[0]),
                  QString::asprintf("%.1f%%", 100 * cells / wholeField), millisecondsText(time[1] / count),
                  QString::asprintf("%+.1f%%", 100 * excess[1])});
    }
}

void benchAnyAngle(const std::vector<Map>& maps) {
    printHeading("Any-angle searches: their time as a multiple of A*'s, and their paths' cost against its",
                 {"Map", "A*, a query", "Theta*", "Lazy Theta*", "C-Theta*", "Navigation mesh"});
    constexpr std::array kIds{"astar", "thetastar", "lazy-thetastar", "c-thetastar", "navmesh"};
    for (const Map& map : maps) {
        constexpr qsizetype kEvery = 4;
        Workspace workspace;
        std::array<double, kIds.size()> costs{};
        std::vector<Job> jobs;
        jobs.reserve(kIds.size());
        for (std::size_t index = 0; index < kIds.size(); ++index) {
            jobs.emplace_back([&, &cost = costs[index], setup = Setup::parse(kIds[index])] {
                cost = 0;
                for (qsizetype query = 0; query < map.queries.size(); query += kEvery) {
                    cost += runSilently(map.sceneOf(map.queries[query]), setup, workspace).cost.value();
                }
            });
        }
        const std::vector<double> time = medianSeconds(jobs);
        const qsizetype queries = (map.queries.size() + kEvery - 1) / kEvery;
        QStringList row{map.name, millisecondsText(time[0] / static_cast<double>(queries))};
        for (std::size_t index = 1; index < kIds.size(); ++index) {
            row.append(ratioText(time[index] / time[0]) +
                       QString::asprintf(", %+.1f%%", 100 * ((costs[index] / costs[0]) - 1)));
        }
        printRow(row);
    }
}

} // namespace polku::bench
