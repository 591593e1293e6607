#include "core/algorithms/catalogue.h"
#include "core/search/agents/climbing.h"
#include "core/search/agents/sensor.h"
#include "tests/support/oracle.h"
#include "tests/support/scenes.h"

#include <QTest>

#include <ranges>

using namespace polku;
using namespace polku::test;

namespace {

const QString kPocket = "S.#G/.##./....";

struct Lesson {
    Cell cell;
    Cell target;
    double h = 0;
};

/// Each estimate that a run stores, in turn.
std::vector<Lesson> lessonsOf(const std::shared_ptr<const Trace>& trace) {
    std::vector<Lesson> lessons;
    Cell target;
    for (std::size_t index = 0; index < trace->eventCount(); ++index) {
        const Event& event = trace->event(index);
        const Meaning& meaning = trace->meaningOf(event);
        if (meaning.sheet == WalkerSheets::kLearned && meaning.effect == Effect::Clear) {
            target = trace->layout().cellOf(event.target());
        } else if (meaning.role == Role::Learned) {
            const Entry entry{.cell = trace->layout().cellOf(event.node()), .value = event.value(), .aim = target};
            lessons.push_back(
                {entry.cell, target, inCells(trace->script().sheets[meaning.sheet].columns[0].valueOf(entry))});
        }
    }
    return lessons;
}

/// Counted from the trace, and not by the walker's own accounts.
int mostExpansionsInATick(const Trace& trace) {
    std::map<Tick, int> counts{{0, 0}};
    for (Step step = 0; step <= trace.lastStep(); ++step) {
        counts[trace.tickAt(step)] += int{isExamined(trace.meaningOf(trace.detailsOf(step).front().event).role)};
    }
    return std::ranges::max(counts | std::views::values);
}

Scene solvableScene(Random& random, int longestSide = 14) {
    for (;;) {
        if (Scene scene = randomScene(random, algorithmById("lrtastar"), longestSide);
            bestOf(scene) && scene.grid.highestCost() < 255) {
            return scene;
        }
    }
}

} // namespace

class TestRealTime : public QObject {
    Q_OBJECT

private slots:
    static void walksThePocket_data() {
        QTest::addColumn<double>("cost");
        for (const auto& [setup, cost] : {std::pair("tbastar:expansions=1", 9),
                                          {"tbastar:expansions=2", 7},
                                          {"lrtastar", 15},
                                          {"lrtastar:trials=2", 7},
                                          {"rtaastar:lookahead=1", 15},
                                          {"rtaastar:lookahead=2", 11},
                                          {"rtaastar:lookahead=3", 7},
                                          {"lss-lrtastar:lookahead=1", 15},
                                          {"lss-lrtastar:lookahead=2", 7}}) {
            QTest::newRow(setup) << 1.0 * cost;
        }
    }

    static void walksThePocket() {
        QFETCH(const double, cost);
        QCOMPARE(solve(sketch(kPocket, Moves::Four), QTest::currentDataTag()).cost.value(), cost);
    }

    static void learnedValuesNeverOverestimateOrFall() {
        Random random(3);
        std::size_t checked = 0;
        for (int round = 0; round < 150; ++round) {
            const Scene scene = solvableScene(random);
            for (const char* setup : {"lrtastar:trials=3", "lrtastar:sensor=1", "rtaastar:lookahead=5:moves=2",
                                      "lss-lrtastar:lookahead=7:sensor=2",
                                      "lss-lrtastar:lookahead=6:debias=on:commit=step", "knn-lrtastar:records=1"}) {
                const auto distances = distancesToGoal(scene);
                std::map<std::pair<int, int>, double> known;
                for (const Lesson& lesson : lessonsOf(traceOf(scene, setup))) {
                    // In fog a unit may learn of a cell that turns out to be a wall.
                    const auto distance = distances.find({lesson.cell.x, lesson.cell.y});
                    QVERIFY2(distance == distances.end() || lesson.h <= distance->second + 1e-3,
                             caseText(scene, Setup::parse(setup)));
                    QVERIFY(std::exchange(known[{lesson.cell.x, lesson.cell.y}], lesson.h) <= lesson.h);
                    ++checked;
                }
            }
        }
        QVERIFY(checked > 3000);
    }

    static void valuesAreForgottenWhenAWayOpens() {
        Scene scene = sketch("......./.####../...S#.G/.####../.......", Moves::Four);
        scene.edits = {{6, {{2, 4, 4}, Terrain::Ground}}};
        const auto trace = traceOf(scene, "lrtastar");
        const auto learnedAt = [&](Step step) {
            return Frame(trace, {.step = step}).entryAt(WalkerSheets::kLearned, scene.start());
        };
        QVERIFY(learnedAt(trace->stepOfTick(6)).has_value());
        QVERIFY(!learnedAt(trace->stepOfTick(7)).has_value());
    }

    static void trialsConvergeOnTheOptimum() {
        Random random(4);
        for (int round = 0; round < 150; ++round) {
            const Scene scene = solvableScene(random);
            for (const QString id : {"lrtastar", "rtaastar", "lss-lrtastar"}) {
                const Result result = solve(scene, id + ":trials=10000");
                QVERIFY2(isNear(result.cost.value(), bestOf(scene).value_or(-1)), caseText(scene, Setup::parse(id)));
                QVERIFY(isNear(result.plots.front().dots.front().y, solve(scene, id).cost.value()));
                QVERIFY(isNear(result.plots.front().dots.back().y, result.cost.value()));
            }
        }
    }

    static void aTrialThatMetAChangeIsNotTheLast() {
        Scene scene{.grid = Grid(20, 1), .units = {{.start = {9, 0}, .goal = {19, 0}}}};
        scene.units.first().moveGoal(7, {0, 0});
        QCOMPARE(solve(scene, "lrtastar:trials=50").cost.value(), 9);
    }

    static void eachTickKeepsToItsBudget() {
        Random random(5);
        for (int round = 0; round < 150; ++round) {
            Scene scene = solvableScene(random);
            addRandomEdits(random, scene);
            const int budget = random.between(1, 12);
            for (const QString id : {"tbastar:expansions", "rtaastar:lookahead", "lss-lrtastar:lookahead",
                                     "lss-lrtastar:debias=on:lookahead"}) {
                const QString setup = id + '=' + QString::number(budget);
                const int most = mostExpansionsInATick(*traceOf(scene, setup));
                QVERIFY2(most <= budget, caseText(scene, Setup::parse(setup)));
                QCOMPARE(counterOf(solve(scene, setup), setup, "most_move_work"), most);
            }
            QVERIFY(counterOf(solve(scene, "lrtastar"), "lrtastar", "most_move_work") <= 1);
        }
    }

    static void withNoLimitTheyWalkTheOptimum() {
        Random random(6);
        for (int round = 0; round < 300; ++round) {
            const Scene scene = solvableScene(random);
            for (const char* setup :
                 {"tbastar:expansions=999:trace-steps=999", "rtaastar:lookahead=999", "lss-lrtastar:lookahead=999"}) {
                QVERIFY2(isNear(solve(scene, setup).cost.value(), bestOf(scene).value_or(-1)),
                         caseText(scene, Setup::parse(setup)));
            }
        }
    }

    static void timeBoundedSearchExpandsInTheOrderOfAStar() {
        Random random(7);
        const auto expandedBy = [](const Trace& trace) {
            std::vector<Node> nodes;
            for (std::size_t index = 0; index < trace.eventCount(); ++index) {
                if (trace.meaningOf(trace.event(index)).role == Role::Closed) {
                    nodes.push_back(trace.event(index).node());
                }
            }
            return nodes;
        };
        for (int round = 0; round < 200; ++round) {
            const Scene scene = solvableScene(random);
            const std::vector<Node> sliced = expandedBy(*traceOf(scene, "tbastar:expansions=3:trace-steps=2"));
            const std::vector<Node> whole = expandedBy(*traceOf(scene, "astar"));
            QVERIFY(sliced.size() + 1 >= whole.size() && std::ranges::mismatch(sliced, whole).in1 == sliced.end());
        }
    }

    static void aSweepLearnsAtLeastAsMuchAsAdapting() {
        Random random(8);
        const auto firstValues = [](const Scene& scene, const QString& setup) {
            const auto trace = traceOf(scene, setup);
            const Frame frame(trace, {.step = trace->stepOfTick(std::min(trace->lastTick(), 1))});
            std::vector<Cost> values;
            scene.grid.box().forEachCell([&](Cell cell) {
                values.push_back(frame.entryAt(WalkerSheets::kLearned, cell).value_or(Entry{}).value);
            });
            return values;
        };
        int higher = 0;
        for (int round = 0; round < 200; ++round) {
            const Scene scene = solvableScene(random);
            const std::vector<Cost> swept = firstValues(scene, "lss-lrtastar");
            const std::vector<Cost> adapted = firstValues(scene, "rtaastar");
            QVERIFY(std::ranges::equal(swept, adapted, std::greater_equal()));
            higher += int{swept != adapted};
        }
        QVERIFY(higher > 10);
    }

    static void oneBlockMakesSubgoalsPlainLearning() {
        Random random(9);
        for (int round = 0; round < 200; ++round) {
            const Scene scene = solvableScene(random);
            if (scene.moves != Moves::EightSqueeze) {
                QVERIFY(solve(scene, "d-lrtastar:block=16").path == solve(scene, "lrtastar").path);
            }
        }
    }

    static void preprocessingSparesScrubbingAndIsReused() {
        Scene scene{.grid = Grid(48, 48), .units = {{.start = {12, 24}, .goal = {44, 24}}}};
        scene.grid.fill({10, 8, 36}, Terrain::Wall);
        scene.grid.fill({38, 8, 36}, Terrain::Wall);
        for (int y = 10; y < 38; ++y) {
            scene.grid.set({36, y}, Terrain::Wall);
        }
        for (const QString id : {"d-lrtastar", "knn-lrtastar"}) {
            QVERIFY(solve(scene, id).cost.value() * 5 < solve(scene, "lrtastar").cost.value());
            QVERIFY(solve(scene, id + ":show-preprocessing=off").path == solve(scene, id).path);
            QVERIFY(traceOf(scene, id + ":show-preprocessing=off")->lastStep() + 30 < traceOf(scene, id)->lastStep());

            Workspace workspace;
            int reports = 0;
            const RecordingOptions counting{.progressInterval = {},
                                            .onPreparing = [&](double /*share*/) { ++reports; }};
            record(scene, Setup::parse(id), workspace, {}, counting);
            QVERIFY(std::exchange(reports, 0) > 0);
            Scene moved = scene;
            moved.units.first() = {.start = {2, 2}, .goal = {45, 25}};
            record(moved, Setup::parse(id), workspace, {}, counting);
            QCOMPARE(reports, 0);
        }
    }

    static void eachCellOfARecordCanBeClimbedTo() {
        Random random(10);
        Workspace workspace;
        const Parameters none;
        std::size_t records = 0;
        for (int round = 0; round < 60; ++round) {
            const Scene scene = solvableScene(random, 30);
            workspace.grid().update(scene.grid, scene.moves);
            const Task task{scene, none, workspace, {}};
            const Climber climber(task.grid(), estimateOfWalk(task));
            const auto solved = solveRecords(task, estimateOfWalk(task), 20);
            for (const Record& stored : solved->all) {
                for (std::size_t index = 1; index < stored.size(); ++index) {
                    Scene leg = scene;
                    leg.units = {{.start = stored[index - 1], .goal = stored[index]}};
                    QVERIFY(costOfWalking(leg, climber.pathOf(leg.start(), leg.goal())).has_value());
                }
                ++records;
            }
        }
        QVERIFY(records > 300);
    }
};

QTEST_GUILESS_MAIN(TestRealTime)
#include "test_real_time.moc"
