#include "core/algorithms/catalogue.h"
#include "core/trace/narration.h"
#include "tests/support/oracle.h"
#include "tests/support/scenes.h"

#include <QTest>

using namespace polku;
using namespace polku::test;

namespace {

/// Depth-first search as textbooks write it.
bool visitRecursively(const Scene& scene, Cell cell, std::vector<Cell>& visited) { // NOLINT(misc-no-recursion)
    visited.push_back(cell);
    bool isFound = cell == scene.goal();
    for (const Cell offset : kOffsets) {
        const Cell next = cell + offset;
        if (!isFound && costOfMove(scene, cell, next) && std::ranges::count(visited, next) == 0) {
            isFound = visitRecursively(scene, next, visited);
        }
    }
    return isFound;
}

std::vector<Scene> scenesFor(const QString& id, int count) {
    Random random(11);
    std::vector<Scene> scenes(count);
    std::ranges::generate(scenes, [&] { return randomScene(random, algorithmById(id), 18); });
    return scenes;
}

} // namespace

/// What is particular to each algorithm and parameter.
class TestAlgorithms : public QObject {
    Q_OBJECT

private slots:
    static void breadthFirstTakesTheFewestMoves() {
        for (const Scene& scene : scenesFor("bfs", 300)) {
            const auto moves = static_cast<double>(std::ssize(solve(scene, "bfs").path) - 1);
            QCOMPARE(moves, bestOf(scene, Counting::Moves).value_or(-1));
        }
    }

    static void depthFirstVisitsCellsAsTheRecursionDoes() {
        for (const Scene& scene : scenesFor("dfs", 200)) {
            std::vector<Cell> expected;
            visitRecursively(scene, scene.start(), expected);
            QVERIFY(cellsOfSteps(*traceOf(scene, "dfs")) == expected);
        }
    }

    static void westFirstRunsToTheEdgeAndThenNorth() {
        const Scene scene = sketch(".G../..../..S./....", Moves::Four);
        const Path expected{{2, 2}, {1, 2}, {0, 2}, {0, 1}, {0, 0}, {1, 0}};
        QVERIFY(solve(scene, "dfs:order=wnes:goal-test=generated").path == expected);
    }

    static void neighboursAreTriedInTheChosenOrder() {
        const Scene scene = sketch("...../..S../....G", Moves::Four);
        const auto firstNeighbours = [&](const QString& setup) {
            const std::vector<Cell> cells = cellsOfSteps(*traceOf(scene, setup));
            return std::vector(cells.begin() + 1, cells.begin() + 5);
        };
        QVERIFY(firstNeighbours("bfs") == (std::vector<Cell>{{2, 0}, {3, 1}, {2, 2}, {1, 1}}));
        QVERIFY(firstNeighbours("bfs:order=wnes") == (std::vector<Cell>{{1, 1}, {2, 0}, {3, 1}, {2, 2}}));
        QVERIFY(firstNeighbours("dijkstra") == (std::vector<Cell>{{2, 0}, {1, 1}, {3, 1}, {2, 2}}));
        QVERIFY(firstNeighbours("dijkstra:ties=first-in") == firstNeighbours("bfs"));
        QVERIFY(firstNeighbours("dijkstra:ties=last-in") == (std::vector<Cell>{{1, 1}, {2, 2}, {3, 1}, {2, 0}}));
    }

    static void largerGBreaksTiesTowardsTheGoal() {
        const Scene scene = sketch("S..../...../...../....G", Moves::Four);
        QCOMPARE(solve(scene, "astar").work.expanded, 8);
        QCOMPARE(solve(scene, "astar:ties=first-in").work.expanded, 20);
    }

    static void testingTheGoalEarlyLosesOptimality() {
        Scene scene = sketch("S./.G");
        scene.grid.set(scene.goal(), terrainOfCost(9));
        QCOMPARE(verdictFor(scene, "dijkstra"), "cost 10 · optimal");
        QCOMPARE(verdictFor(scene, "dijkstra:goal-test=generated"),
                 "cost 12.7 · 27% over optimal: it stopped on first seeing the goal");
    }

    static void aWeightBoundsTheCost() {
        for (const Scene& scene : scenesFor("astar", 300)) {
            const double best = bestOf(scene).value_or(0);
            for (const double weight : {0.0, 0.37, 1.1, 2.0, 10.0}) {
                const Result result = solve(scene, QStringLiteral("astar:weight=%1").arg(weight));
                QVERIFY(result.cost.value() <= (std::max(weight, 1.0) * best) + 1e-4);
            }
            QVERIFY(solve(scene, "astar:weight=0").work == solve(scene, "dijkstra").work);
        }
    }

    static void everyAdmissibleHeuristicIsOptimal() {
        for (const Scene& scene : scenesFor("astar", 200)) {
            for (const QString heuristic : {"octile", "euclidean", "chebyshev", "zero"}) {
                for (const QString id : {"astar", "bidirectional-astar"}) {
                    QVERIFY(
                        isNear(solve(scene, id + ":heuristic=" + heuristic).cost.value(), bestOf(scene).value_or(0)));
                }
            }
        }
    }

    static void bidirectionalSearchGoesOnAfterFirstContact() {
        QCOMPARE(solve(sketch("S9G/...", Moves::Four), "bidirectional-astar").cost.value(), 4.0);
    }

    static void idaStarShowsEachBoundAsAPhase() {
        const Scene pocket = sketch("S.#G/.##./....", Moves::Four);
        const auto trace = traceOf(pocket, "idastar");
        QStringList labels;
        for (std::size_t phase = 0; phase < trace->phases().size(); ++phase) {
            labels.append(labelOfPhase(*trace, phase));
        }
        QCOMPARE(labels, (QStringList{"Bound 3", "Bound 5", "Bound 7", "Path"}));
        QCOMPARE(solve(pocket, "idastar").work.own.front(), 3);

        const Frame secondRound(trace, {.step = trace->phases()[1].firstStep});
        QVERIFY(!secondRound.entryAt(1, {1, 0}));
    }

    static void idaStarBlowsUpWithoutItsMemory() {
        const Scene scene = sketch("....#./....#./S...#G/....#./....#./......", Moves::Four);
        QVERIFY(solve(scene, "idastar:remember=off").work.expanded > 3 * solve(scene, "idastar").work.expanded);
        const Result result = solve(scene, "idastar:budget=10");
        QCOMPARE(result.status, Status::GaveUp);
        QCOMPARE(result.work.expanded, 10);
        QCOMPARE(solve(sketch("S#G/..."), "idastar:budget=1").work.expanded, 1);
    }

    static void jumpPointSearchCountsAndShowsItsScans() {
        const Scene scene = sketch("S...#/....G");
        const Result result = solve(scene, "jps");
        QCOMPARE(result.work.expanded, 2);
        QCOMPARE(result.work.own.front(), 8);
        QCOMPARE(solve(sketch("S../..G/..."), "jps:goal-test=generated").work.own.front(), 6);
        const Frame frame(traceOf(scene, "jps"), kEnd);
        QCOMPARE(frame.entryAt(1, {3, 0}).value_or(Entry{}).role, Role::Scanned);
        QCOMPARE(solve(sketch("SG", Moves::EightCut), "jps").reason,
                 "Jump point search does not support the moves 8-cut; choose one of 4, 8");
    }

    static void aFlowFieldKnowsTheBestWayFromEveryCell() {
        for (const Scene& scene : scenesFor("flow-field", 150)) {
            const auto distances = distancesToGoal(scene);
            QCOMPARE(solve(scene, "flow-field").work.expanded, std::ssize(distances));
            const Frame cheapest(traceOf(scene, "flow-field"), kEnd);
            const Frame lowest(traceOf(scene, "flow-field:arrows=lowest"), kEnd);
            for (const auto& [place, distance] : distances) {
                const Cell cell{place.first, place.second};
                QVERIFY(isNear(inCells(cheapest.entryAt(0, cell).value_or(Entry{}).value), distance, 1e-3));
                if (cell == scene.goal()) {
                    continue;
                }
                const Cell next = cheapest.entryAt(1, cell).value_or(Entry{}).target;
                QVERIFY(isNear(costOfMove(scene, cell, next).value_or(-1) + distances.at({next.x, next.y}), distance));
                const Cell low = lowest.entryAt(1, cell).value_or(Entry{}).target;
                QVERIFY(costOfMove(scene, cell, low));
                QVERIFY(distances.at({low.x, low.y}) <= distances.at({next.x, next.y}) + 1e-6);
            }
        }
    }

    static void pointingToTheLowestNeighbourCanCostMore() {
        const Scene scene = sketch("S9G/...", Moves::Four);
        QCOMPARE(solve(scene, "flow-field").cost.value(), 4.0);
        QCOMPARE(solve(scene, "flow-field:arrows=lowest").cost.value(), 10.0);
    }

    static void theDearestPathOfTheLargestMapDoesNotOverflow() {
        // A serpentine through half of the cells, all at the highest cost.
        Scene scene{.grid = Grid(kLongestSide, kLongestSide, terrainOfCost(kHighestCost))};
        for (int y = 1; y < kLongestSide; y += 2) {
            const int gapOnLeft = (y / 2) % 2;
            scene.grid.fill({.y = y, .first = gapOnLeft, .last = kLongestSide - 2 + gapOnLeft}, Terrain::Wall);
        }
        scene.units = {{.start = {0, 0}, .goal = {0, kLongestSide - 1}}};
        const double expected = 255 * ((kLongestSide / 2.0 * (kLongestSide + 1)) - 1);
        Workspace workspace;
        for (const QString setup : {"dijkstra", "astar:weight=10", "bidirectional-astar", "flow-field"}) {
            QCOMPARE(runSilently(scene, Setup::parse(setup), workspace).cost.value(), expected);
        }
    }

    static void badSetupsAreExplained() {
        const auto errorFor = [](const QString& text) { return errorOf([&] { Setup::parse(text); }); };
        QVERIFY(errorFor("astra").contains("astar"));
        QVERIFY(errorFor("bfs:weight=2").contains("order, goal-test"));
        QVERIFY(errorFor("astar:weight=11").contains("from 0 to 10"));
        QVERIFY(errorFor("astar:weight=nan").contains("from 0 to 10"));
        QVERIFY(errorFor("idastar:budget=1.5").contains("whole number"));
        QCOMPARE(Setup::parse("AStar:Heuristic=Euclidean").text(), "astar:heuristic=euclidean");
    }

    static void titlesTellRunsApart() {
        QCOMPARE(titlesOf({Setup::parse("astar:order=wnes:weight=2"), Setup::parse("bfs:order=wnes")}),
                 (QStringList{"A* (weight 2)", "Breadth-first search"}));
        QCOMPARE(titlesOf({Setup::parse("astar"), Setup::parse("astar:ties=last-in")}),
                 (QStringList{"A*", "A* (ties last in)"}));
    }

    static void directionMissesTheCheapestPath() {
        QCOMPARE(solve(sketch("S9G/...", Moves::Four), "direction").cost.value(), 10);
        QVERIFY(isNear(solve(sketch("S.#G./..#../....."), "direction").cost.value(), 7.83, 0.01));
        QCOMPARE(solve(sketch("S#G/...", Moves::Four), "direction").cost.value(), 4);
        QCOMPARE(solve(sketch("S#G/...", Moves::Four), "direction:fallback=off").status, Status::GaveUp);
    }

    static void directionIsOptimalInTheOpenAndTakesNoCellThrice() {
        Random random(21);
        for (int round = 0; round < 300; ++round) {
            Scene scene = randomScene(random, algorithmById("direction"));
            const Work work = solve(scene, "direction").work;
            QVERIFY(work.expanded <= 2 * work.generated);
            scene.grid = Grid(scene.grid.width(), scene.grid.height());
            QVERIFY(isNear(solve(scene, "direction").cost.value(), bestOf(scene).value_or(-1)));
        }
    }

    static void centaStarStepsIntoThePocket() {
        const Scene pocket = sketch("S.#G/.##./....", Moves::Four);
        QCOMPARE(solve(pocket, "centastar").cost.value(), 9);
        QCOMPARE(solve(pocket, "centastar:seal=on").status, Status::GaveUp);
    }

    static void centaStarLosesAtMostItsConnectingMoves() {
        Random random(22);
        for (int round = 0; round < 500; ++round) {
            const Scene scene = randomScene(random, algorithmById("centastar"));
            const Result result = solve(scene, "centastar");
            const Path& path = result.path;
            if (path.size() > 1) {
                const auto bothWays = [&](Cell a, Cell b) {
                    return costOfMove(scene, a, b).value_or(0) + costOfMove(scene, b, a).value_or(0);
                };
                QVERIFY(result.cost.value() <= bestOf(scene).value_or(0) + bothWays(path[0], path[1]) +
                                                   bothWays(path.back(), path[path.size() - 2]) + 1e-3);
            }
        }
    }
};

QTEST_GUILESS_MAIN(TestAlgorithms)
#include "test_algorithms.moc"
