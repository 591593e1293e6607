#include "core/algorithms/catalogue.h"
#include "core/search/hierarchy/evolution.h"
#include "core/search/hierarchy/wall_clusters.h"
#include "tests/support/oracle.h"
#include "tests/support/scenes.h"

#include <QTest>

#include <numbers>
#include <set>

using namespace polku;
using namespace polku::test;

namespace {

/// Seeded scenes that have a path.
void forEachScene(int count, int longestSide, const std::function<bool(const Scene&)>& holds) {
    Random random(static_cast<std::uint64_t>(count));
    for (int round = 0; round < count;) {
        if (const Scene scene = randomScene(random, algorithmById("hpastar"), longestSide); bestOf(scene)) {
            QVERIFY2(holds(scene), caseText(scene, defaultSetup()));
            ++round;
        }
    }
}

double costOf(const Scene& scene, const QString& setup) {
    return solve(scene, setup).cost.value();
}

double countOf(const Scene& scene, const QString& setup, const QString& id) {
    return counterOf(solve(scene, setup), setup, id);
}

/// Three square heaps of walls, far apart.
Scene heaps() {
    Scene scene{.grid = Grid(50, 50), .units = {{.start = {0, 0}, .goal = {49, 49}}}};
    for (const Cell centre : {Cell{10, 10}, Cell{40, 14}, Cell{22, 40}}) {
        Box{centre, centre}.grown(2).forEachCell([&](Cell cell) { scene.grid.set(cell, Terrain::Wall); });
    }
    return scene;
}

} // namespace

class TestHierarchies : public QObject {
    Q_OBJECT

private slots:
    static void aTransitionCanBeALongDetour() {
        const Scene scene{.grid = Grid(20, 10), .moves = Moves::Four, .units = {{.start = {9, 5}, .goal = {10, 5}}}};
        QCOMPARE(costOf(scene, "hpastar:smooth=off"), 9);
        QCOMPARE(costOf(scene, "hpastar"), 1);
    }

    static void leavingTheClusterCanBeCheaper() {
        const Scene scene = sketch("S99G/.##./.##./.##./....", Moves::Four);
        QCOMPARE(costOf(scene, "hpastar:cluster=4:smooth=off"), 11);
    }

    static void theRefinedPathCostsWhatTheAbstractOneDoes() {
        for (const QString id : {"hpastar:cluster=5", "hpastar:cluster=4:levels=3", "km-astar", "hkma:most-k=4"}) {
            forEachScene(200, 40, [&](const Scene& scene) {
                const Result rough = solve(scene, id + ":smooth=off");
                return isNear(rough.cost.value(), counterOf(rough, id, "rough_cost"), 0.01) &&
                       costOf(scene, id) <= rough.cost.value() + 1e-6;
            });
        }
    }

    static void furtherLevelsChangeTheWorkButNotTheCost() {
        forEachScene(60, 100, [](const Scene& scene) {
            const double flat = costOf(scene, "hpastar:cluster=4:smooth=off");
            return isNear(costOf(scene, "hpastar:cluster=4:smooth=off:levels=2"), flat) &&
                   isNear(costOf(scene, "hpastar:cluster=4:smooth=off:levels=3"), flat);
        });
        Scene comb{.grid = Grid(256, 256), .units = {{.start = {0, 0}, .goal = {255, 0}}}};
        Box{{200, 0}, {200, 250}}.forEachCell([&](Cell cell) { comb.grid.set(cell, Terrain::Wall); });
        QVERIFY(countOf(comb, "hpastar:levels=2:cluster=8", "abstract_expanded") <
                countOf(comb, "hpastar:cluster=8", "abstract_expanded"));
    }

    static void withEveryCrossingItIsOptimal() {
        forEachScene(300, 30, [](Scene scene) {
            scene.moves = Moves::Four;
            return isNear(costOf(scene, "hpastar:cluster=5:window=0:smooth=off"), bestOf(scene).value_or(0));
        });
    }

    static void afterEditsItIsAsIfPreparedAnew() {
        Random random(3);
        for (const char* text : {"hpastar:cluster=4:levels=2", "hehastar:cluster=6:generations=2", "km-astar"}) {
            const Setup setup = Setup::parse(text);
            forEachScene(20, 36, [&](Scene scene) {
                Workspace used;
                bool agrees = true;
                for (int round = 0; round < 6; ++round) {
                    const Result updated = runSilently(scene, setup, used);
                    const Result fresh = solve(scene, text);
                    agrees = agrees && updated.path == fresh.path && updated.work == fresh.work;
                    addRandomEdits(random, scene);
                    scene = sceneAt(scene, kLatestEdit);
                    scene.edits.clear();
                }
                return agrees;
            });
        }
    }

    static void movingTheEndsPreparesNothing() {
        for (const char* id : {"hpastar:levels=2", "km-astar", "hkma", "hehastar"}) {
            const Setup setup = Setup::parse(id);
            Scene scene = heaps();
            Workspace workspace;
            int jobs = 0;
            const auto prepare = [&] {
                jobs = 0;
                workspace.grid().update(scene.grid, scene.moves);
                setup.algorithm().prepare({scene, setup.parameters(), workspace, {}, [&](double) { ++jobs; }});
            };
            prepare();
            QVERIFY2(jobs > 0, id);
            scene.units = {{.start = {30, 2}, .goal = {1, 44}}};
            prepare();
            QVERIFY2(jobs == 0, id);
        }
    }

    static void theErrorOfKMeansNeverRises() {
        forEachScene(150, 50, [](const Scene& scene) {
            const WallPoints points(scene.grid);
            Workspace workspace;
            const Task task{scene, defaultSetup().parameters(), workspace, {}};
            double before = INFINITY;
            return std::ranges::all_of(kMeans(points, randomCentres(points, 5, 1), task), [&](const Centres& centres) {
                double error = 0;
                for (std::int64_t point = 0; point < points.count(); ++point) {
                    double least = INFINITY;
                    for (const Point centre : centres) {
                        least = std::min(least, distanceBetween(centre, centreOf(points.at(point))));
                    }
                    error += least * least;
                }
                return isNear(points.errorOf(centres), error, 1e-3) && error <= std::exchange(before, error) + 1e-6;
            });
        });
    }

    static void theDaviesBouldinIndexIsSpreadOverDistance() {
        const WallPoints points(sketch("S............/.#.#...#...#./............G").grid);
        QVERIFY(isNear(daviesBouldinOf(points, {centreOf(Cell{2, 1}), centreOf(Cell{9, 1})}), (1 + 2) / 7.0));
    }

    static void hkmaFindsTheHeapsWhateverTheSeed() {
        Scene scene = heaps();
        const Result first = solve(scene, "hkma:box-weight=0");
        QCOMPARE(counterOf(first, "hkma", "k"), 3);
        const Plot& scores = first.plots.at(0);
        QCOMPARE(scores.dots.size(), 11);
        QCOMPARE(std::ranges::min(scores.dots, {}, &Plot::Dot::y).x, 3);
        std::set<std::int64_t> worksOfKm;
        for (scene.seed = 1; scene.seed <= 30; ++scene.seed) {
            const Result other = solve(scene, "hkma:box-weight=0");
            QVERIFY(other.path == first.path && other.work == first.work);
            worksOfKm.insert(solve(scene, "km-astar").work.expanded);
        }
        QVERIFY(worksOfKm.size() > 1);
    }

    static void decAStarIsOptimalForAnyBlockAndSlack() {
        Random random(5);
        forEachScene(600, 30, [&](const Scene& scene) {
            return isNear(costOf(scene, randomSetup(random, algorithmById("dec-astar")).text()),
                          bestOf(scene).value_or(-1));
        });
    }

    static void decAStarNeverOverestimatesAndVersion2IsBetterInformed() {
        forEachScene(200, 24, [](const Scene& scene) {
            const auto estimateOf = [&](const char* version) {
                const auto trace = traceOf(scene, QString("dec-astar:block=4:version=") + version);
                for (Step step = 1; step <= trace->lastStep(); ++step) {
                    const Frame frame(trace, {.step = step});
                    if (const std::vector<Entry> head = frame.queue(0, 1).head; !head.empty()) {
                        return inCells(head.front().companions[0].value_or(-1));
                    }
                }
                return -1.0;
            };
            const double first = estimateOf("1");
            const double second = estimateOf("2");
            return first >= 0 && first <= second + 1e-4 && second <= bestOf(scene).value_or(-1) + 1e-3;
        });
    }

    static void moreSlackMeansFewerRounds() {
        const Scene scene = heaps();
        QVERIFY(countOf(scene, "dec-astar:slack=100", "rounds") < countOf(scene, "dec-astar:slack=0", "rounds"));
        QVERIFY(countOf(scene, "dec-astar", "messages") > 0);
    }

    static void evolutionNeverLosesItsBestAndBoundsEachLeg() {
        int improved = 0;
        forEachScene(40, 30, [&](const Scene& scene) {
            Workspace workspace;
            const Result result = runSilently(scene, Setup::parse("hehastar:smooth=off"), workspace);
            double stretch = 1;
            bool holds = true;
            for (const Evolution::Training& training : workspace.kept<Evolution>().trainings()) {
                const auto [manhattan, octile, euclidean, chebyshev] = training.genome.weights;
                const double scale = scene.moves == Moves::Four ? 1 : std::numbers::sqrt2;
                stretch = std::max(stretch, (manhattan * scale) + octile + euclidean + chebyshev);
                holds = holds && std::ranges::is_sorted(training.bestFitness, std::greater()) &&
                        (training.bestFitness.empty() || training.bestFitness.front() <= 1);
                improved += int{!training.bestFitness.empty() && training.bestFitness.back() < 1};
            }
            return holds && result.cost.value() <= (stretch * counterOf(result, "hehastar", "rough_cost")) + 0.01;
        });
        QVERIFY(improved > 0);
    }
};

QTEST_GUILESS_MAIN(TestHierarchies)
#include "test_hierarchies.moc"
