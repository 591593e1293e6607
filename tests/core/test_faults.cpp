#include "core/algorithms/catalogue.h"
#include "core/scene/sight.h"
#include "tests/support/scenes.h"

#include <QTest>

using namespace polku;
using namespace polku::test;

namespace {

/// Those that promise the cheapest path on this scene.
QStringList optimalOn(const Scene& scene) {
    QStringList ids;
    for (const Algorithm& algorithm : catalogue()) {
        if (algorithm.supports(scene.moves) && algorithm.guarantees.optimal &&
            (algorithm.guarantees.respectsCosts || scene.grid.highestCost() == 1)) {
            ids.append(algorithm.id);
        }
    }
    return ids;
}

void expectOptimum(const Scene& scene, double cost) {
    for (const QString& id : optimalOn(scene)) {
        const Result result = solve(scene, id);
        QVERIFY2(result.status == Status::Found && isNear(result.cost.value(), cost), qPrintable(id));
    }
}

void expectUnreachable(const Scene& scene) {
    for (const Algorithm& algorithm : catalogue()) {
        if (algorithm.supports(scene.moves)) {
            QVERIFY2(solve(scene, algorithm.id).status == Status::Unreachable, qPrintable(algorithm.id));
        }
    }
}

} // namespace

/// Faults that other pathfinders have shipped.
class TestFaults : public QObject {
    Q_OBJECT

private slots:
    static void theEstimateIgnoresTheCurrentCellsCost() { expectOptimum(sketch("S2.G/....", Moves::Four), 4); }

    static void theEstimateIsScaledByTheCheapestCost() {
        Scene scene = sketch("S222G/11111", Moves::Four);
        scene.grid.set(scene.start(), terrainOfCost(2));
        scene.grid.set(scene.goal(), terrainOfCost(2));
        expectOptimum(scene, 7);
    }

    static void theDiagonalEstimateKeepsToTheRow() {
        const Scene scene = sketch("......../S......G/........");
        expectOptimum(scene, 7);
        for (const QString& id : optimalOn(scene)) {
            QVERIFY2(std::ranges::all_of(solve(scene, id).path, [](Cell cell) { return cell.y == 1; }), qPrintable(id));
        }
        QCOMPARE(solve(scene, "astar").work.expanded, 8);
    }

    static void oneWallBesideADiagonal() {
        expectOptimum(sketch("S#/.G", Moves::Four), 2);
        expectOptimum(sketch("S#/.G", Moves::Eight), 2);
        expectOptimum(sketch("S#/.G", Moves::EightCut), std::numbers::sqrt2);
        expectOptimum(sketch("S#/.G", Moves::EightSqueeze), std::numbers::sqrt2);
    }

    static void twoWallsBesideADiagonal() {
        for (const Moves moves : {Moves::Four, Moves::Eight, Moves::EightCut}) {
            expectUnreachable(sketch("S#/#G", moves));
        }
        expectOptimum(sketch("S#/#G", Moves::EightSqueeze), std::numbers::sqrt2);
    }

    static void anAlgorithmThatIgnoresCostsStillPaysThem() {
        const Scene scene = sketch("...../S999G/.....");
        expectOptimum(scene, 4.8284);
        QCOMPARE(solve(scene, "jps").cost.value(), 28.0);
        QCOMPARE(solve(scene, "bfs").cost.value(), 28.0);
    }

    static void theStartMayBeTheGoal() {
        const Scene scene{.grid = Grid(1, 1), .units = {{.start = {0, 0}, .goal = {0, 0}}}};
        for (const Algorithm& algorithm : catalogue()) {
            const Result result = solve(scene, algorithm.id);
            QVERIFY2(result.status == Status::Found && result.path.size() + result.corners.size() == 1,
                     qPrintable(algorithm.id));
            QCOMPARE(result.cost.exact(), 0);
        }
    }

    static void aStartOnAWallIsRefused() {
        Scene scene = sketch("#..G");
        scene.units.first().start = {0, 0};
        for (const Algorithm& algorithm : catalogue()) {
            const Result result = solve(scene, algorithm.id);
            QCOMPARE(result.status, Status::Invalid);
            QVERIFY(result.reason.startsWith("the start is on a wall"));
        }
    }

    static void aWalledInGoalEndsEverySearch() {
        const Scene scene = sketch("......./..###../..#G#.S/..###../.......", Moves::Four);
        expectUnreachable(scene);
        QCOMPARE(solve(scene, "dijkstra").work.expanded, 26);
        QCOMPARE(solve(scene, "idastar:remember=off").status, Status::Unreachable);
        QCOMPARE(solve(scene, "idastar:budget=1").status, Status::Unreachable);
    }

    static void aWallsCornerIsNotSeenThrough() {
        const Scene scene = sketch("S#./..G");
        expectOptimum(scene, 3);
        QVERIFY(!SightRegion(scene.grid, scene.start()).contains(scene.goal()));
        QCOMPARE(solve(scene, "thetastar").cost.value(), 3.0);
    }

    static void aSecondRunRepeatsTheFirst() {
        Random random(3);
        Workspace workspace;
        for (const Algorithm& algorithm : catalogue()) {
            const Scene scene = randomScene(random, algorithm);
            const Result first = runSilently(scene, Setup(algorithm), workspace);
            const Result second = runSilently(scene, Setup(algorithm), workspace);
            QVERIFY2(first.path == second.path && first.work == second.work, qPrintable(algorithm.id));
        }
    }
};

QTEST_GUILESS_MAIN(TestFaults)
#include "test_faults.moc"
