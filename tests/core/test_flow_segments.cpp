#include "core/algorithms/catalogue.h"
#include "core/scene/areas.h"
#include "core/search/flow/field_script.h"
#include "core/search/flow/marching.h"
#include "tests/support/oracle.h"
#include "tests/support/scenes.h"

#include <QTest>

using namespace polku;
using namespace polku::test;

namespace {

/// The frame just before the units set off.
Frame plannedFrame(const Scene& scene, const QString& setup) {
    const auto trace = traceOf(scene, setup);
    return Frame(trace, trace->lastTick() > 0 ? Position{.step = trace->stepOfTick(1) - 1} : kEnd);
}

double valueAt(const Frame& frame, Cell cell) {
    return inCells(frame.entryAt(FlowSheet::Values, cell).value_or(Entry{.value = -kStraight}).value);
}

/// A wall with a gap that only small units fit in the middle, and a wide one at the bottom.
Scene twoGaps() {
    Scene scene{.grid = Grid(30, 20), .units = {{.start = {3, 5}, .goal = {26, 5}}}};
    for (int y = 0; y < 16; ++y) {
        scene.grid.set({15, y}, y == 5 ? Terrain::Ground : Terrain::Wall);
    }
    return scene;
}

double lowestPointOf(const Trace& trace, std::size_t unit) {
    double lowest = 0;
    for (Tick tick = 0; tick <= trace.lastTick(); ++tick) {
        lowest = std::max(lowest, trace.posesAt(tick)[unit].place().y);
    }
    return lowest;
}

} // namespace

class TestFlowSegments : public QObject {
    Q_OBJECT

private slots:
    static void theUpdateNeverTakesTheRootOfInfinity() {
        QCOMPARE(marchedValue(100, kInfinite, kStraight), 100 + kStraight);
        QVERIFY(marchedValue(kInfinite, kInfinite, kStraight) >= kInfinite);
        QVERIFY(isNear(inCells(marchedValue(0, 0, kStraight)), std::sqrt(0.5), 1e-3));
    }

    static void theAxesAreExactAndTheFrontIsRound() {
        const Scene scene{.grid = Grid(41, 41), .units = {{.start = {0, 0}, .goal = {20, 20}}}};
        const Frame marched = plannedFrame(scene, "flow-segments:sector=41:sight=off");
        QCOMPARE(valueAt(marched, {20, 3}), 17);
        QCOMPARE(valueAt(marched, {39, 20}), 19);
        QVERIFY(isNear(valueAt(marched, {21, 21}), 1.7071, 1e-3));
        // An octagon would have 23.3 here.
        QVERIFY(isNear(valueAt(marched, {40, 28}), std::hypot(20, 8), 0.8));

        const Point way =
            wayOf(static_cast<Bearing>(marched.entryAt(FlowSheet::Arrows, Cell{40, 28}).value_or(Entry{}).value));
        QVERIFY(dot(way, Point{-20, -8} * (1 / std::hypot(20, 8))) > 0.995);
        QVERIFY(isNear(valueAt(plannedFrame(scene, "flow-segments:sector=41"), {21, 21}), 1.4142, 1e-3));
    }

    static void marchingReachesTheSameCellsAsDijkstra() {
        Random random(1);
        for (int round = 0; round < 300; ++round) {
            const Scene scene = randomScene(random, algorithmById("flow-segments"));
            if (!bestOf(scene) || scene.start() == scene.goal()) {
                continue;
            }
            const Frame frame = plannedFrame(scene, random.chance(50) ? "flow-segments:sector=24"
                                                                      : "flow-segments:sector=24:sight=off");
            const auto reached = distancesToGoal(scene);
            bool agrees = true;
            scene.grid.box().forEachCell([&](Cell cell) {
                const Entry arrow = frame.entryAt(FlowSheet::Arrows, cell).value_or(Entry{});
                agrees = agrees && (valueAt(frame, cell) >= 0) == reached.contains({cell.x, cell.y}) &&
                         (arrow.role != Role::Flow || valueAt(frame, arrow.target) < valueAt(frame, cell));
            });
            QVERIFY2(agrees, caseText(scene, Setup::parse("flow-segments")));
        }
    }

    static void aSegmentIsBuiltOnlyWhenAUnitGetsToIt() {
        const Scene scene{.grid = Grid(70, 10), .units = {{.start = {0, 4}, .goal = {69, 4}}}};
        const Frame first = plannedFrame(scene, "flow-segments");
        QCOMPARE(valueAt(first, {30, 4}), 0);
        QCOMPARE(valueAt(first, {0, 4}), 30);
        QCOMPARE(valueAt(first, {31, 4}), -1);

        // Of seven pieces: the first to third, the third to fifth, and the fifth to the goal's.
        const auto segmentsOf = [&](const QString& setup) { return counterOf(solve(scene, setup), setup, "segments"); };
        QCOMPARE(segmentsOf("flow-segments"), 3);
        QCOMPARE(segmentsOf("flow-segments:segment=whole"), 1);
        QCOMPARE(segmentsOf("flow-segments:segment=single"), 7);
    }

    static void anotherGroupTakesSegmentsFromTheCache() {
        const Scene scene{
            .grid = Grid(70, 10),
            .units = {{.start = {0, 4}, .goal = {69, 4}}, {.start = {2, 7}, .goal = {66, 1}, .group = 1}}};
        QCOMPARE(counterOf(solve(scene, "flow-segments"), "flow-segments", "cache_hits"), 2);
    }

    static void mixedSizesShareTheRouteThatTheLargeOnesFit() {
        Scene scene = twoGaps();
        QVERIFY(lowestPointOf(*traceOf(scene, "flow-segments"), 0) < 8);

        scene.units.append({.start = {6, 8}, .goal = scene.goal(), .size = UnitSize::Large});
        for (const char* setup : {"flow-segments", "flow-segments:formation=off", "crowd-flow:field=segments"}) {
            const auto trace = traceOf(scene, setup);
            QCOMPARE(solve(scene, setup).status, Status::Found);
            QVERIFY(lowestPointOf(*trace, 0) > 15.5 && lowestPointOf(*trace, 1) > 16.5);
        }
    }

    static void extendingChangesNoValue() {
        Scene scene = twoGaps();
        scene.units.first().size = UnitSize::Large;
        const Frame extended = plannedFrame(scene, "flow-segments:sector=30");
        const Grid wide = groundForLargeUnits(scene.grid);
        const Frame alone = plannedFrame({.grid = wide, .units = {{.start = scene.start(), .goal = scene.goal()}}},
                                         "flow-segments:sector=30");
        bool agrees = true;
        scene.grid.box().forEachCell([&](Cell cell) {
            agrees = agrees && (wide.isFree(cell) ? valueAt(extended, cell) == valueAt(alone, cell)
                                                  : (valueAt(extended, cell) > 0) == scene.grid.isFree(cell));
        });
        QVERIFY(agrees);
    }

    static void aLargeUnitThatFitsNowhereIsCutOff() {
        Scene scene = twoGaps();
        scene.grid.fill({.y = 17, .first = 15, .last = 15}, Terrain::Wall);
        scene.units.append({.start = {6, 8}, .goal = scene.goal(), .size = UnitSize::Large});
        const Result result = solve(scene, "flow-segments");
        QCOMPARE(result.arrivals[0].status, Status::Found);
        QCOMPARE(result.arrivals[1].status, Status::Unreachable);
    }

    static void membersKeepToSlotsThatTurnWithTheLeader() {
        Scene scene{.grid = Grid(60, 60), .units = {}};
        for (int unit = 0; unit < 9; ++unit) {
            scene.units.append({.start = {3 + (2 * (unit % 3)), 3 + (2 * (unit / 3))}, .goal = {55, 55}});
        }
        const auto trace = traceOf(scene, "flow-segments:sector=60");
        const Poses& poses = trace->posesAt(trace->lastTick() / 2);
        QCOMPARE(std::ranges::count(poses, Role::Leader, &Pose::role), 1);
        const std::span<const Pose> places = std::span(poses).last(9);
        for (const Pose& place : places) {
            QCOMPARE(place.role(), Role::FormationSlot);
            QVERIFY(std::ranges::any_of(std::span(poses).first(9), [&](const Pose& unit) {
                return distanceBetween(unit.place(), place.place()) < 0.1;
            }));
        }
        const Point alongRank = places[1].place() - places[0].place();
        QVERIFY(isNear(lengthOf(alongRank), 1, 1e-2) && isNear(dot(alongRank, {1, 1}), 0, 0.05));
    }
};

QTEST_GUILESS_MAIN(TestFlowSegments)
#include "test_flow_segments.moc"
