#include "core/algorithms/catalogue.h"
#include "tests/support/oracle.h"
#include "tests/support/scenes.h"

#include <QRegularExpression>
#include <QTest>

using namespace polku;
using namespace polku::test;

namespace {

const Algorithm& walkerUnderTest() {
    QFETCH_GLOBAL(const QString, id);
    return algorithmById(id);
}

Cell placeAt(const Trace& trace, Tick tick) {
    return cellAt(trace.posesAt(tick).front().place());
}

/// With edits, moving goals and any parameters, but one trial.
std::pair<Scene, Setup> randomStory(Random& random) {
    Scene scene = randomScene(random, walkerUnderTest(), 12);
    addRandomEdits(random, scene);
    addRandomGoalMovesAndThreats(random, scene);
    const Setup setup = randomSetup(random, walkerUnderTest());
    return {scene, Setup::parse(setup.text().remove(QRegularExpression(":trials=\\d+")))};
}

/// Two halves, and a door between them at (30, 20).
Scene doorScene() {
    Scene scene{.grid = Grid(60, 40), .units = {{.start = {5, 20}, .goal = {55, 20}}}};
    for (int y = 0; y < 40; ++y) {
        scene.grid.set({30, y}, y == 20 ? Terrain::Ground : Terrain::Wall);
    }
    return scene;
}

} // namespace

/// What holds for every unit that thinks on its way.
class TestWalkers : public QObject {
    Q_OBJECT

private slots:
    static void initTestCase_data() {
        QTest::addColumn<QString>("id");
        for (const Algorithm& algorithm : catalogue()) {
            if (algorithm.family == Family::RealTime || algorithm.family == Family::Replanning) {
                QTest::newRow(qPrintable(algorithm.id)) << algorithm.id;
            }
        }
    }

    static void walksLegallyOnTheMapOfEachTickAndPaysForIt() {
        Random random(1);
        Workspace workspace;
        for (int round = 0; round < 1500; ++round) {
            const auto [scene, setup] = randomStory(random);
            const auto [result, trace] = record(scene, setup, workspace);
            const QByteArray text = caseText(scene, setup);
            double cost = 0;
            bool wasSetAside = false;
            for (Tick tick = 1; tick <= trace->lastTick(); ++tick) {
                const Scene before = sceneAt(scene, tick - 1);
                const Cell from = placeAt(*trace, tick - 1);
                const Cell to = placeAt(*trace, tick);
                const std::optional<double> move = from == to ? 0 : costOfMove(before, from, to);
                const bool isNearNewWall = std::ranges::any_of(scene.edits, [&](const ScheduledEdit& edit) {
                    return edit.tick <= tick && edit.change.run.box().grown(1).contains(from) &&
                           std::ranges::binary_search(ticksOfEdits(scene), tick);
                });
                QVERIFY2(move || isNearNewWall, text);
                wasSetAside = wasSetAside || isNearNewWall;
                cost += move.value_or(0);
            }

            Scene last = sceneAt(scene, trace->lastTick());
            last.units.first().start = placeAt(*trace, trace->lastTick());
            if (result.status == Status::Found) {
                QVERIFY2(last.start() == last.goal() ||
                             last.start() == scene.units.first().goalAt(trace->lastTick() - 1),
                         text);
                QVERIFY2(wasSetAside || isNear(cost, result.cost.value()), text);
            } else {
                const bool hasPath = !faultOfEnds(last) && bestOf(last);
                QVERIFY2(hasPath == (result.status == Status::GaveUp), text);
                QVERIFY2(!hasPath || setup.text().contains("sensor"), text);
            }
        }
    }

    static void anEditLeavesThePastAlone() {
        Random random(2);
        Workspace workspace;
        for (int round = 0; round < 300; ++round) {
            auto [scene, setup] = randomStory(random);
            const auto before = record(scene, setup, workspace).trace;
            const Tick tick = random.between(1, 12);
            const Cell cell{random.below(scene.grid.width()), random.below(scene.grid.height())};
            makeChanges(scene.grid, scene.edits, tick, {{{cell.y, cell.x, cell.x}, Terrain::Wall}});
            const auto after = record(scene, setup, workspace).trace;
            // An edit that is replaced may have had the cheapest ground, by which the heuristic is scaled.
            for (Tick past = 0;
                 scene.grid.lowestCost() == 1 && past < std::min({tick, before->lastTick(), after->lastTick()});
                 ++past) {
                QVERIFY2(placeAt(*before, past) == placeAt(*after, past), caseText(scene, setup));
                QCOMPARE(before->stepOfTick(past), after->stepOfTick(past));
            }
        }
    }

    static void aSealedGoalEndsItPromptly() {
        Scene atStart = doorScene();
        atStart.grid.set({30, 20}, Terrain::Wall);
        Scene midway = doorScene();
        midway.edits = {{10, {{20, 30, 30}, Terrain::Wall}}, {kLatestEdit, {{0, 0, 0}, Terrain::Wall}}};
        const QString id = walkerUnderTest().id;
        for (const auto& [scene, ticks] : {std::pair(atStart, 0), std::pair(midway, 10)}) {
            QCOMPARE(solve(scene, id).status, Status::Unreachable);
            QCOMPARE(traceOf(scene, id)->lastTick(), ticks);
            if (std::ranges::count(walkerUnderTest().parameters, "sensor", &ParameterSpec::key) > 0) {
                QCOMPARE(solve(scene, id + ":sensor=2").status, Status::Unreachable);
                QVERIFY(traceOf(scene, id + ":sensor=2")->lastTick() < 200);
            }
        }
    }

    static void waitsForADoorToOpen() {
        Scene scene = doorScene();
        scene.edits = {{10, {{20, 30, 30}, Terrain::Wall}}, {40, {{20, 30, 30}, Terrain::Ground}}};
        const auto trace = traceOf(scene, walkerUnderTest().id);
        QCOMPARE(placeAt(*trace, 40), placeAt(*trace, 10));
        QCOMPARE(trace->posesAt(30).front().role(), Role::Waiting);
        QCOMPARE(solve(scene, walkerUnderTest().id).path.back(), scene.goal());
    }

    static void followsAGoalThatMoves() {
        Scene scene{.grid = Grid(30, 1), .units = {{.start = {5, 0}, .goal = {29, 0}}}};
        scene.units.first().moveGoal(4, {0, 0});
        const Result result = solve(scene, walkerUnderTest().id);
        QCOMPARE(result.path.back(), (Cell{0, 0}));
        QCOMPARE(result.cost.value(), 4 + 9);
        QCOMPARE(counterOf(result, walkerUnderTest().id, "revisits"), 4);
        QCOMPARE(counterOf(result, walkerUnderTest().id, "repairs"), 1);
    }
};

QTEST_GUILESS_MAIN(TestWalkers)
#include "test_walkers.moc"
