#include "core/algorithms/catalogue.h"
#include "core/formats/polku_file.h"
#include "core/search/stealth/cover_mesh.h"
#include "tests/support/oracle.h"
#include "tests/support/scenes.h"

#include <QTest>

#include <numbers>

using namespace polku;
using namespace polku::test;

namespace {

/// The default cone, a little narrower and shorter, with every wall a little larger.
bool isPlainlyWatched(const Scene& scene, const Guard& guard, Cell cell, double range) {
    const Point gap = centreOf(cell) - centreOf(guard.post);
    const double turn = std::remainder((std::atan2(gap.y, gap.x) * 180 / std::numbers::pi) - guard.facing, 360);
    bool isClear = lengthOf(gap) < range - 1e-6 && std::abs(turn) < 29.99;
    Box::spanning(cell, guard.post).forEachCell([&](Cell other) {
        isClear =
            isClear && (scene.grid.isFree(other) || !shareInside(centreOf(guard.post), centreOf(cell), other, 1e-6));
    });
    return isClear;
}

/// A yard with a wall along its top, 50 cells wide so that no radius shrinks.
Scene yard() {
    Scene scene{.grid = Grid(50, 50), .units = {{.start = {2, 6}, .goal = {47, 6}}}};
    scene.grid.fill({.y = 0, .first = 0, .last = 49}, Terrain::Wall);
    return scene;
}

int ticksAs(const Trace& trace, Role role) {
    int ticks = 0;
    for (Tick tick = 0; tick <= trace.lastTick(); ++tick) {
        ticks += int{trace.posesAt(tick).front().role() == role};
    }
    return ticks;
}

} // namespace

class TestStealth : public QObject {
    Q_OBJECT

private slots:
    static void noRectangleMixesCoverAndOpenGround() {
        Random random(1);
        for (int round = 0; round < 100; ++round) {
            const Scene scene = randomScene(random, algorithmById("stealth"));
            Workspace workspace;
            workspace.grid().update(scene.grid, scene.moves);
            const CoverMesh& cover = *coverMeshFor({scene, defaultSetup().parameters(), workspace, {}});
            for (const Mesh::Polygon& polygon : cover.mesh->polygons()) {
                const Box box{polygon.first, polygon.last};
                QVERIFY(box.width() <= 4 && box.height() <= 4);
                box.forEachCell([&](Cell cell) {
                    const bool isByAWall = std::ranges::any_of(kOffsets, [&](Cell offset) {
                        return scene.grid.contains(cell + offset) && !scene.grid.isFree(cell + offset);
                    });
                    QCOMPARE(cover.isCover(polygon.first), isByAWall);
                });
            }
        }
    }

    static void motionlessGuardsNeverSeeIt() {
        Random random(2);
        int arrivals = 0;
        for (int round = 0; round < 150; ++round) {
            Scene scene = yard();
            const auto anyCell = [&] { return Cell{random.between(8, 42), random.between(3, 25)}; };
            for (int block = 0; block < 12; ++block) {
                const Cell centre = anyCell();
                Box{centre, centre}.grown(1).forEachCell([&](Cell cell) { scene.grid.set(cell, Terrain::Wall); });
            }
            while (scene.guards.size() <= round % 5) {
                if (const Guard guard{anyCell(), random.below(360)};
                    scene.grid.isFree(guard.post) && !isPlainlyWatched(scene, guard, scene.start(), 13)) {
                    scene.guards.append(guard);
                }
            }
            const QByteArray text = caseText(scene, Setup::parse("stealth"));
            Workspace workspace;
            const Recording recording = record(scene, Setup::parse("stealth"), workspace);
            QVERIFY2(!recording.result.reason.startsWith("seen") || recording.trace->lastTick() == 0, text);
            for (Tick tick = 1; tick <= recording.trace->lastTick(); ++tick) {
                const Cell cell = cellAt(recording.trace->posesAt(tick).front().place());
                QVERIFY2(std::ranges::none_of(scene.guards,
                                              [&](const Guard& any) { return isPlainlyWatched(scene, any, cell, 12); }),
                         text);
            }
            arrivals += int{recording.result.status == Status::Found};
        }
        QVERIFY2(arrivals > 110, qPrintable(QString::number(arrivals)));
    }

    static void itKeepsToCoverUnlessExposureIsFree() {
        const auto topOf = [](const char* setup) {
            return std::ranges::min(solve(yard(), setup).corners, {}, &Point::y).y;
        };
        QVERIFY(topOf("stealth") < 2);
        QVERIFY(topOf("stealth:exposure=0") > 4);
    }

    static void itRunsInTheOpenWalksInCoverAndSneaksByGuards() {
        Scene scene = yard();
        QVERIFY(ticksAs(*traceOf(scene, "stealth:exposure=0"), Role::Walking) == 0);
        const auto alone = traceOf(scene, "stealth");
        QVERIFY(ticksAs(*alone, Role::Walking) > ticksAs(*alone, Role::Running));
        QCOMPARE(ticksAs(*alone, Role::Sneaking), 0);
        scene.guards = {{{25, 5}, 90}};
        QVERIFY(ticksAs(*traceOf(scene, "stealth:risk=0:approach=0"), Role::Sneaking) > 0);
    }

    static void aGuardWalksToANoise() {
        Scene scene = yard();
        scene.guards = {{{25, 8}, 90}};
        const auto strays = [&](const char* setup) {
            const auto trace = traceOf(scene, setup);
            return cellAt(trace->posesAt(trace->lastTick()).at(1).place()) != scene.guards.first().post;
        };
        QVERIFY(!strays("stealth"));
        QVERIFY(strays("stealth:quiet=off"));
    }

    static void aWatchedGateIsRejectedAndNotWalked() {
        Scene scene = yard();
        Box{{25, 1}, {25, 49}}.forEachCell(
            [&](Cell cell) { scene.grid.set(cell, cell.y == 6 ? Terrain::Ground : Terrain::Wall); });
        scene.guards = {{{30, 6}, 180}};
        const Result result = solve(scene, "stealth");
        QCOMPARE(result.status, Status::GaveUp);
        QVERIFY2(!result.reason.startsWith("seen"), qPrintable(result.reason));
        QVERIFY(counterOf(result, "stealth", "bans") > 0);
    }

    static void aPatrolVisitsItsStopsAndComesBack() {
        Scene scene = yard();
        scene.guards = {{{25, 45}, 0, {{29, 45}}}};
        const auto trace = traceOf(scene, "stealth");
        std::vector<int> columns;
        for (Tick tick = 0; tick <= trace->lastTick(); ++tick) {
            columns.push_back(cellAt(trace->posesAt(tick).at(1).place()).x);
        }
        const auto stop = std::ranges::max_element(columns);
        QCOMPARE(*stop, 29);
        QCOMPARE(*std::min_element(stop, columns.end()), 25);
    }

    static void guardsAreSavedAndChecked() {
        Scene scene = sketch("S..#/...G");
        scene.guards = {{{1, 0}, 135, {{2, 0}, {2, 1}}}, {{0, 1}}};
        const QString text = writePolkuFile({.scene = scene});
        QVERIFY(readPolkuFile({.name = "a.polku", .text = text}).scene == scene);
        scene.guards.first().post = {3, 0};
        QCOMPARE(solve(scene, "stealth").status, Status::Invalid);
        scene.guards.first().post = {9, 0};
        const QString outside = writePolkuFile({.scene = scene});
        QVERIFY(errorOf([&] { readPolkuFile({.name = "a.polku", .text = outside}); }).contains("within the map"));
    }
};

QTEST_GUILESS_MAIN(TestStealth)
#include "test_stealth.moc"
