#include "core/algorithms/catalogue.h"
#include "core/search/agents/streets.h"
#include "tests/support/collisions.h"
#include "tests/support/oracle.h"
#include "tests/support/scenes.h"

#include <QTest>

using namespace polku;
using namespace polku::test;

namespace {

Scene withUnits(const QString& rows, const std::vector<std::pair<Cell, Cell>>& ends, Moves moves = Moves::Four) {
    Scene scene = sketch(rows, moves);
    scene.units.clear();
    for (const auto& [start, goal] : ends) {
        scene.units.append({.start = start, .goal = goal, .group = static_cast<int>(scene.units.size())});
    }
    return scene;
}

qsizetype arrivedIn(const Result& result) {
    return std::ranges::count(result.arrivals, Status::Found, &Arrival::status);
}

/// Each with a goal of its own, mostly, and some in groups.
Scene randomFleet(Random& random, const Algorithm& algorithm) {
    Scene scene = randomScene(random, algorithm, 12);
    addRandomUnits(random, scene, 25);
    const QList<Unit> others = scene.units;
    for (Unit& unit : scene.units) {
        unit.goal = random.chance(80) ? random.pick(others).start : unit.goal;
    }
    dropSharedStarts(scene);
    return scene;
}

std::vector<bool> reachedOver(const Streets& streets, const NodeLayout& layout, Cell from) {
    std::vector<bool> reached(layout.nodeCount());
    for (std::vector stack{from}; !stack.empty();) {
        const Cell cell = stack.back();
        stack.pop_back();
        const std::size_t node = indexOf(layout.nodeAt(cell));
        for (const Direction direction : kStraightDirections) {
            if (!reached[node] && streets[node].contains(direction)) {
                stack.push_back(cell + offsetOf(direction));
            }
        }
        reached[node] = true;
    }
    return reached;
}

} // namespace

class TestManyUnits : public QObject {
    Q_OBJECT

private slots:
    static void theCheckerSeesUnitsThatPassThroughEachOther() {
        const auto collisionOf = [](const Scene& scene) {
            return firstCollisionIn(*traceOf(scene, "knn-lrtastar"), scene);
        };
        QVERIFY(collisionOf(withUnits("S...G", {{{0, 0}, {4, 0}}, {{4, 0}, {0, 0}}})).contains("shares"));
        QVERIFY(collisionOf(withUnits("S..G", {{{0, 0}, {3, 0}}, {{3, 0}, {0, 0}}})).contains("swaps"));
        QVERIFY(collisionOf(withUnits("S./.G", {{{0, 0}, {1, 1}}, {{1, 0}, {0, 1}}}, Moves::Eight)).contains("cross"));
    }

    static void unitsNeverCollide() {
        Random random(11);
        Workspace workspace;
        for (int round = 0; round < 1200; ++round) {
            const Algorithm& algorithm = algorithmById(round % 3 == 0 ? "ma-hehastar" : "bmaastar");
            Scene scene = randomFleet(random, algorithm);
            if (random.chance(50)) {
                addRandomEdits(random, scene);
                addRandomGoalMovesAndThreats(random, scene);
            }
            const Setup setup = randomSetup(random, algorithm);
            const Recording recording = record(scene, setup, workspace);
            const QString collision = firstCollisionIn(*recording.trace, scene);
            QVERIFY2(collision.isEmpty(), collision.toUtf8() + caseText(scene, setup));

            // One that was pushed off its goal has not arrived.
            const Tick last = recording.trace->lastTick();
            for (std::size_t unit = 0; unit < recording.result.arrivals.size(); ++unit) {
                const Pose pose = recording.trace->posesAt(last)[unit];
                QVERIFY2(recording.result.arrivals[unit].status != Status::Found || pose.role() == Role::None ||
                             cellAt(pose.place()) == scene.units[qsizetype(unit)].goalAt(last),
                         caseText(scene, setup));
            }
        }
    }

    static void aSharedStartIsRefusedByName() {
        const Result result = solve(withUnits("S..G", {{{0, 0}, {3, 0}}, {{0, 0}, {2, 0}}}), "bmaastar");
        QCOMPARE(result.status, Status::Invalid);
        QVERIFY(result.reason.startsWith("units 1 and 2"));
    }

    static void aLoneUnitArrivesWithinItsBudgetOfEachTick() {
        Random random(4);
        for (int round = 0; round < 300; ++round) {
            Scene scene = randomScene(random, algorithmById("bmaastar"), 16);
            scene.grid.box().forEachCell(
                [&](Cell cell) { scene.grid.set(cell, std::min(scene.grid.at(cell), terrainOfCost(4))); });
            const QString setup = round % 2 == 0 ? "bmaastar:lookahead=5" : "bmaastar:lookahead=5:flow=on";
            const Result result = solve(scene, setup);
            QVERIFY2((result.status == Status::Found) == bestOf(scene).has_value() &&
                         counterOf(result, setup, "most_move_work") <= 5,
                     caseText(scene, Setup::parse(setup)));
        }
    }

    static void streetsKeepEveryCellInReach() {
        Random random(6);
        for (int round = 0; round < 300; ++round) {
            const Scene scene = randomScene(random, algorithmById("bmaastar"), 20);
            SearchGrid grid;
            grid.update(scene.grid, scene.moves);
            const std::vector<bool> reached = reachedOver(layStreets(grid), grid.layout(), scene.goal());
            QCOMPARE(std::ranges::count(reached, true), std::ssize(distancesToGoal(scene)));
        }
        const Scene open{.grid = Grid(9, 9), .moves = Moves::Four, .units = {{.start = {6, 4}, .goal = {2, 4}}}};
        QVERIFY(solve(open, "bmaastar:flow=on").cost.value() > 4);
    }

    static void onlyAPushGetsPastAUnitOnItsGoal() {
        const Scene scene = withUnits("S...G/##.##", {{{0, 0}, {4, 0}}, {{2, 0}, {2, 0}}});
        QCOMPARE(solve(scene, "bmaastar").arrivals.at(0).status, Status::GaveUp);
        const Result pushing = solve(scene, "bmaastar:push=on:vision=0");
        QCOMPARE(arrivedIn(pushing), 2);
        QVERIFY(pushing.arrivals.at(1).tick > 0);
    }

    static void aCorridorJamsWhateverTheVariant() {
        const Scene scene = withUnits("S......G", {{{0, 0}, {7, 0}}, {{7, 0}, {0, 0}}});
        for (const char* setup : {"bmaastar", "bmaastar:push=on", "bmaastar:flow=on", "bmaastar:push=on:flow=on"}) {
            QVERIFY2(arrivedIn(solve(scene, setup)) < 2, setup);
        }
    }

    static void aUnitBeyondItsVisionIsNotInItsPlan() {
        const Scene scene = withUnits("........./S.......G/.........", {{{0, 1}, {8, 1}}, {{5, 1}, {5, 1}}});
        const auto rowAtTick4 = [&](const char* setup) { return solve(scene, setup).path.at(4).y; };
        QCOMPARE(rowAtTick4("bmaastar"), 1);
        QVERIFY(solve(scene, "bmaastar:vision=9").arrivals.at(0).tick < solve(scene, "bmaastar").arrivals.at(0).tick);
    }

    static void theFarthestHasRightOfWay() {
        const Scene scene = withUnits("###.###/###.###/###.###/S.....G/###.###", {{{3, 0}, {3, 4}}, {{0, 3}, {6, 3}}});
        const Result result = solve(scene, "ma-hehastar");
        QCOMPARE(result.arrivals.at(1).tick, 6);
        QCOMPARE(result.arrivals.at(0).tick, 5);
        QCOMPARE(counterOf(result, "ma-hehastar", "makespan"), 6);
        QCOMPARE(counterOf(result, "ma-hehastar", "summed_cost"), 11);
        QCOMPARE(counterOf(result, "ma-hehastar", "solo_optimal_percent"), 50);
        QCOMPARE(counterOf(result, "ma-hehastar", "arrived_percent"), 100);
    }

    static void aSwapWithOnePocketCanFailInBothOrders() {
        const Scene scene = withUnits("S...G/##.##", {{{0, 0}, {4, 0}}, {{4, 0}, {0, 0}}});
        Workspace workspace;
        const Recording recording = record(scene, Setup::parse("ma-hehastar"), workspace);
        QVERIFY(arrivedIn(recording.result) < 2);
        QVERIFY(counterOf(recording.result, "ma-hehastar", "restarts") >= 2);
        QCOMPARE(firstCollisionIn(*recording.trace, scene), "");
    }

    static void bothFollowADoorAndAMovingGoal() {
        Scene scene = withUnits("S......G/........", {{{0, 0}, {7, 0}}, {{0, 1}, {7, 1}}});
        scene.edits = {{2, {{0, 4, 4}, Terrain::Wall}}};
        scene.units.first().moveGoal(3, {6, 0});
        for (const char* setup : {"bmaastar", "ma-hehastar"}) {
            const Result result = solve(scene, setup);
            QCOMPARE(arrivedIn(result), 2);
            QCOMPARE(result.path.back(), (Cell{6, 0}));
            QCOMPARE(std::ranges::count(result.path, Cell{4, 0}), 0);
        }
    }
};

QTEST_GUILESS_MAIN(TestManyUnits)
#include "test_many_units.moc"
