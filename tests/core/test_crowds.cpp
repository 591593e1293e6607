#include "core/algorithms/catalogue.h"
#include "core/trace/alignment.h"
#include "tests/support/oracle.h"
#include "tests/support/scenes.h"

#include <QTest>

#include <set>

using namespace polku;
using namespace polku::test;

namespace {

struct Story {
    Scene scene;
    Setup setup;
    Recording recording;
    QByteArray text;
};

/// Seeded crowds on changing maps.
void forEachStory(const QString& id, int count, const std::function<bool(const Story&)>& holds) {
    Random random(static_cast<std::uint64_t>(count));
    Workspace workspace;
    for (int round = 0; round < count; ++round) {
        Scene scene = randomScene(random, algorithmById(id), 14);
        // A jam in the deepest mud takes hours of scene time.
        scene.grid.box().forEachCell(
            [&](Cell cell) { scene.grid.set(cell, std::min(scene.grid.at(cell), terrainOfCost(6))); });
        addRandomUnits(random, scene, 25);
        addRandomEdits(random, scene);
        const Setup setup = randomSetup(random, algorithmById(id));
        const Story story{scene, setup, record(scene, setup, workspace), caseText(scene, setup)};
        QVERIFY2(holds(story), story.text);
    }
}

/// At every tick, of the units that are on the map.
bool everyPose(const Story& story, const std::function<bool(Tick, std::size_t unit, const Pose&)>& holds) {
    const Trace& trace = *story.recording.trace;
    for (Tick tick = 0; tick <= trace.lastTick(); ++tick) {
        for (std::size_t unit = 0; unit < story.recording.result.arrivals.size(); ++unit) {
            if (const Pose pose = trace.posesAt(tick)[unit]; pose.role() != Role::None && !holds(tick, unit, pose)) {
                return false;
            }
        }
    }
    return true;
}

Scene headOnIn(const QString& rows) {
    Scene scene = sketch(rows);
    scene.units.append({.start = scene.goal(), .goal = scene.start(), .group = 1});
    return scene;
}

Scene doorway(int units) {
    Scene scene{.grid = Grid(31, 21), .units = {}};
    for (int y = 0; y < 21; ++y) {
        scene.grid.set({15, y}, y == 10 || y == 11 ? Terrain::Ground : Terrain::Wall);
    }
    for (int unit = 0; unit < units; ++unit) {
        scene.units.append({.start = {10 - (unit / 21), (unit + 10) % 21}, .goal = {28, 10}});
    }
    return scene;
}

} // namespace

class TestCrowds : public QObject {
    Q_OBJECT

private slots:
    static void noUnitIsEverInsideAWall() {
        for (const char* id : {"flow-tiles", "flow-segments", "crowd-flow", "crowd-astar"}) {
            forEachStory(id, 250, [](const Story& story) {
                return everyPose(story, [&](Tick tick, std::size_t unit, const Pose& pose) {
                    const Grid grid = gridAt(story.scene.grid, story.scene.edits, tick);
                    // It stays where a wall fell only if there is no room beside it.
                    const Poses& all = story.recording.trace->posesAt(tick);
                    const bool hasRoom = std::ranges::any_of(kStraightDirections, [&](Direction side) {
                        const Cell beside = cellAt(pose.place()) + offsetOf(side);
                        const auto mayClaimIt = [&](const Pose& other) {
                            return &other != &all[unit] && distanceBetween(other.place(), centreOf(beside)) < 1.5;
                        };
                        return grid.isFree(beside) &&
                               (story.setup.algorithm().id != "crowd-astar" || std::ranges::none_of(all, mayClaimIt));
                    });
                    // One that has arrived may be leaving. Rounding may put a unit on a diagonal on either side of a
                    // corner.
                    const bool isOut = std::ranges::any_of(kOffsets, [&](Cell nudge) {
                        return grid.isFree(cellAt(pose.place() + (centreOf(nudge) * 2e-3)));
                    });
                    return isOut || !hasRoom || pose.role() == Role::Arrived || pose.size() == UnitSize::Large;
                });
            });
        }
    }

    static void aDiscNeverTunnelsOrOutrunsItsLimit() {
        forEachStory("crowd-flow", 200, [](const Story& story) {
            return !story.scene.edits.isEmpty() || everyPose(story, [&](Tick tick, std::size_t unit, const Pose& pose) {
                const Scene way{
                    .grid = story.scene.grid,
                    .units = {{.start = story.scene.units[qsizetype(unit)].start, .goal = cellAt(pose.place())}}};
                return tick % 5 != 0 ||
                       (bestOf(way) &&
                        distanceBetween(pose.place(),
                                        story.recording.trace->posesAt(std::max(tick - 1, 0))[unit].place()) <= 2.8);
            });
        });
    }

    static void aUnitIsCutOffExactlyWhenItHasNoPath() {
        for (const char* id : {"flow-tiles", "flow-segments", "crowd-flow", "crowd-astar"}) {
            forEachStory(id, 200, [](const Story& story) {
                const Trace& trace = *story.recording.trace;
                for (std::size_t unit = 0; unit < story.recording.result.arrivals.size(); ++unit) {
                    const Pose pose = trace.posesAt(trace.lastTick())[unit];
                    const Status status = story.recording.result.arrivals[unit].status;
                    const Scene rest{
                        .grid = gridAt(story.scene.grid, story.scene.edits, trace.lastTick()),
                        .moves = story.scene.moves,
                        .units = {{.start = cellAt(pose.place()), .goal = story.scene.units[qsizetype(unit)].goal}}};
                    if (status != Status::Found && pose.size() == UnitSize::Small &&
                        (status == Status::Unreachable) == (!faultOfEnds(rest) && bestOf(rest))) {
                        return false;
                    }
                }
                return true;
            });
        }
    }

    static void noCellHasTwoClaimants() {
        forEachStory("crowd-astar", 400, [](const Story& story) {
            std::set<std::array<int, 3>> taken;
            return everyPose(story, [&](Tick tick, std::size_t /*unit*/, const Pose& pose) {
                const Point place = pose.place();
                const Cell nearest = cellAt(place);
                const bool isLeaving = pose.role() == Role::Arrived && !story.setup.text().contains("gather");
                return isLeaving || distanceBetween(place, centreOf(nearest)) > 0.49 ||
                       taken.insert({tick, nearest.x, nearest.y}).second;
            });
        });
    }

    static void withOneGoalStopAndWaitNeverDeadlocks() {
        Random random(1);
        for (int round = 0; round < 300; ++round) {
            Scene scene = randomScene(random, algorithmById("crowd-astar"), 14);
            addRandomUnits(random, scene, 40);
            for (Unit& unit : scene.units) {
                unit.goal = scene.goal();
            }
            QVERIFY2(solve(scene, "crowd-astar").status != Status::GaveUp,
                     caseText(scene, Setup::parse("crowd-astar")));
        }
    }

    static void headOnInACorridorIsADeadlock() {
        const Scene scene = headOnIn("S......G");
        const auto trace = traceOf(scene, "crowd-astar");
        QCOMPARE(solve(scene, "crowd-astar").reason, "deadlocked");
        QCOMPARE(std::ranges::count(trace->posesAt(trace->lastTick()), Role::Deadlocked, &Pose::role), 2);
        QVERIFY(trace->lastTick() < 50);
    }

    static void headOnInTheOpenIsPassedByPushingOrReplanning() {
        const Scene scene = headOnIn("......../S......G/........");
        QCOMPARE(solve(scene, "crowd-astar").status, Status::GaveUp);
        QCOMPARE(solve(scene, "crowd-astar:replan=on").status, Status::Found);
        QCOMPARE(solve(scene, "crowd-flow").status, Status::Found);
    }

    static void aLoneUnitMakesFourCellsASecondOverTheCost() {
        for (const char* setup : {"crowd-astar", "crowd-flow", "crowd-flow:field=plain", "crowd-flow:field=segments"}) {
            const Scene scene{.grid = Grid(41, 1, terrainOfCost(2)), .units = {{.start = {0, 0}, .goal = {40, 0}}}};
            QVERIFY(isNear(counterOf(solve(scene, setup), setup, "last_arrival_s"), 20, 0.26));
        }
    }

    static void aDiscKeepsOutOfMudThatItsWayOnlyPasses() {
        Random random(2);
        double cost = 0;
        double best = 0;
        for (int round = 0; round < 100; ++round) {
            Scene scene{.grid = Grid(16, 16), .units = {{.start = {0, 0}, .goal = {15, 15}}}};
            Box{{1, 1}, {14, 14}}.forEachCell(
                [&](Cell cell) { scene.grid.set(cell, terrainOfCost(random.chance(25) ? 200 : 1)); });
            cost += solve(scene, round % 2 == 0 ? "crowd-flow" : "flow-segments").cost.value();
            best += bestOf(scene).value_or(0);
        }
        QVERIFY2(cost < 1.3 * best, QByteArray::number(cost / best));
    }

    static void unitsOnOneSpotAllGetAway() {
        Scene scene = doorway(1);
        scene.units = QList<Unit>(60, scene.units.first());
        for (const char* setup : {"crowd-astar", "crowd-flow", "flow-segments"}) {
            QCOMPARE(solve(scene, setup).status, Status::Found);
        }
    }

    static void aGatheringCrowdComesToRestAroundItsGoal() {
        const Scene scene = doorway(30);
        for (const char* setup :
             {"crowd-astar:arrival=gather", "crowd-flow:arrival=gather", "flow-segments:arrival=gather"}) {
            const auto trace = traceOf(scene, setup);
            QCOMPARE(std::ranges::count(trace->posesAt(trace->lastTick()), Role::Arrived, &Pose::role), 30);
        }
    }

    static void planningIsFlatForAFieldAndGrowsForAStar() {
        QCOMPARE(solve(doorway(200), "crowd-flow:field=plain").work.expanded,
                 solve(doorway(1), "crowd-flow:field=plain").work.expanded);
        QVERIFY(solve(doorway(200), "crowd-astar").work.expanded >
                100 * solve(doorway(1), "crowd-astar").work.expanded);
        for (const char* setup : {"crowd-flow", "crowd-flow:field=plain", "crowd-flow:field=segments", "crowd-astar"}) {
            QCOMPARE(solve(doorway(200), setup).status, Status::Found);
        }
    }

    static void unitsWaitForADoorAndPayForTheMapOfTheirTime() {
        Scene scene = sketch("S...G");
        scene.edits = {{1, {{0, 2, 2}, Terrain::Wall}}, {100, {{0, 2, 2}, terrainOfCost(5)}}};
        for (const char* setup : {"flow-tiles", "flow-segments", "crowd-flow", "crowd-astar"}) {
            const Result result = solve(scene, setup);
            QVERIFY(result.status == Status::Found && result.metEdits && result.arrivals.front().tick > 100);
            QVERIFY(isNear(result.cost.value(), 8, 1e-3));
        }
        scene.edits.removeLast();
        QCOMPARE(solve(scene, "crowd-flow").status, Status::Unreachable);
        QVERIFY(isNear(solve(scene, "astar").cost.value(), 4));
    }

    static void aFallingWallNeverSetsAUnitBeyondAnOldOne() {
        Scene scene = sketch("....S..../#########/....G....");
        scene.edits = {{1, {{0, 2, 6}, Terrain::Wall}}};
        for (const char* setup : {"flow-tiles", "flow-segments", "crowd-flow", "crowd-astar"}) {
            QCOMPARE(solve(scene, setup).status, Status::Unreachable);
        }
    }

    static void largeUnitsDoNotJamAtTheirGoal() {
        const Scene scene{.grid = Grid(21, 15),
                          .units = {{{2, 4}, {17, 7}, UnitSize::Large}, {{2, 10}, {17, 7}, UnitSize::Large}}};
        for (const char* setup : {"crowd-flow:field=segments", "flow-segments", "flow-segments:formation=off"}) {
            QCOMPARE(solve(scene, setup).status, Status::Found);
        }
        QCOMPARE(solve({.grid = Grid(9, 9), .units = {{{4, 4}, {0, 0}, UnitSize::Large}}}, "flow-segments").reason,
                 "a large unit does not fit");
    }

    static void aLaterUnitOnAWallIsNamed() {
        Scene scene = sketch("S#G");
        scene.units.append({.start = {1, 0}, .goal = {2, 0}});
        QCOMPARE(solve(scene, "crowd-flow").reason, "unit 2: the start is on a wall, at (1, 0)");
    }

    static void runsThatAllWalkShareEachTick() {
        const Scene scene = doorway(5);
        const std::vector traces{traceOf(scene, "flow-segments:sector=5"), traceOf(scene, "crowd-astar"),
                                 traceOf(scene, "flow-tiles")};
        const Alignment alignment(traces);
        std::vector<Step> reached(traces.size(), -1);
        for (Step step = 0; step <= alignment.lastStep(); ++step) {
            const Tick tick =
                std::ranges::max(traces, {}, &Trace::lastTick)
                    ->tickAt(alignment.within(*std::ranges::max(traces, {}, &Trace::lastTick), {.step = step}).step);
            for (std::size_t run = 0; run < traces.size(); ++run) {
                const Step own = alignment.within(*traces[run], {.step = step}).step;
                QVERIFY(own == reached[run] ||
                        (own == reached[run] + 1 && alignment.sharedStepOf(*traces[run], own) == step));
                QCOMPARE(traces[run]->tickAt(own), std::min(tick, traces[run]->lastTick()));
                reached[run] = own;
            }
        }
        for (std::size_t run = 0; run < traces.size(); ++run) {
            QVERIFY(reached[run] >= traces[run]->lastStep());
        }
        QCOMPARE(Alignment({traces[0], traceOf(scene, "astar")}).within(*traces[0], {.step = 777}).step, 777);
    }

    static void aCrowdThatOutgrowsTheMemoryStillGivesItsResult() {
        const Scene scene = doorway(200);
        Workspace workspace;
        const Recording cut = record(scene, Setup::parse("crowd-astar"), workspace, {},
                                     {.sharedBytes = recordingBytesInUse() + Chunk::kBytes + 20'000});
        QVERIFY(cut.trace->unrecordedSteps() > 0 && cut.trace->lastTick() > 3 && cut.trace->lastTick() < 20);
        QVERIFY(cut.result.arrivals == solve(scene, "crowd-astar").arrivals);
        QCOMPARE(Frame(cut.trace, kEnd).tick(), cut.trace->lastTick());
    }
};

QTEST_GUILESS_MAIN(TestCrowds)
#include "test_crowds.moc"
