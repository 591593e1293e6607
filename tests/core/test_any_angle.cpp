#include "core/algorithms/catalogue.h"
#include "core/scene/sight.h"
#include "core/search/mesh.h"
#include "core/trace/narration.h"
#include "tests/support/oracle.h"
#include "tests/support/scenes.h"

#include <QTest>

using namespace polku;
using namespace polku::test;

namespace {

std::vector<Scene> randomScenes(int count, int longestSide = 20) {
    Random random(21);
    std::vector<Scene> scenes(count);
    std::ranges::generate(scenes, [&] { return randomScene(random, algorithmById("thetastar"), longestSide); });
    return scenes;
}

std::vector<Cell> cellsOf(const Grid& grid) {
    std::vector<Cell> cells(static_cast<std::size_t>(grid.width()) * grid.height());
    for (int index = 0; index < std::ssize(cells); ++index) {
        cells[index] = {index % grid.width(), index / grid.width()};
    }
    return cells;
}

/// By geometry: the line touches no wall's square.
bool isClear(const Grid& grid, Point from, Point to) {
    return std::ranges::none_of(cellsOf(grid),
                                [&](Cell cell) { return !grid.isFree(cell) && shareInside(from, to, cell, 1e-7); });
}

std::optional<double> sightOf(const Grid& grid, Cell from, Cell to) {
    return meanCostAlong(from, to, [&](Cell cell) { return grid.at(cell); });
}

} // namespace

class TestAnyAngle : public QObject {
    Q_OBJECT

private slots:
    static void theSightTestAgreesWithGeometry() {
        for (Scene scene : randomScenes(60, 12)) {
            const Cell eye = scene.start();
            for (const Cell cell : cellsOf(scene.grid)) {
                if (!scene.grid.isFree(cell)) {
                    continue;
                }
                const Polyline line{centreOf(eye), centreOf(cell)};
                const std::optional<double> mean = sightOf(scene.grid, eye, cell);
                QCOMPARE(mean.has_value(), isClear(scene.grid, line[0], line[1]));
                QVERIFY(isNear(mean.value_or(-1), sightOf(scene.grid, cell, eye).value_or(-1), 1e-9));
                scene.units.first().goal = cell;
                QVERIFY(!mean ||
                        isNear(*mean * distanceBetween(line[0], line[1]), costOfGliding(scene, line).value_or(-1)));
            }
        }
    }

    static void theSightRegionIsWhatPassesTheTest() {
        std::vector<Scene> scenes = randomScenes(400, 30);
        Random random(5);
        for (int map = 0; map < 20; ++map) {
            Scene sparse{.grid = Grid(120, 90), .units = {{.start = {random.below(120), random.below(90)}}}};
            for (int wall = 0; wall < 100; ++wall) {
                sparse.grid.set({random.below(120), random.below(90)}, Terrain::Wall);
            }
            sparse.grid.set(sparse.start(), Terrain::Ground);
            scenes.push_back(sparse);
        }
        for (const Scene& scene : scenes) {
            const SightRegion region(scene.grid, scene.start());
            const QByteArray text = caseText(scene, defaultSetup());
            for (const Cell cell : cellsOf(scene.grid)) {
                QVERIFY2(region.contains(cell) == (scene.grid.isFree(cell) && sightOf(scene.grid, scene.start(), cell)),
                         text);
            }
        }
    }

    static void thetaStarMeetsItsFixtures() {
        QCOMPARE(solve(sketch("#.S/G.#"), "thetastar").cost.value(), 3.0);
        QCOMPARE(solve(sketch("S#/#G"), "thetastar").status, Status::Unreachable);
        QCOMPARE(solve(sketch("S#/.G"), "thetastar").cost.value(), 2.0);
        QVERIFY(isNear(solve(sketch("S3./..G"), "thetastar").cost.value(), 1 + std::numbers::sqrt2));
        QVERIFY(isNear(priceOf(Polyline{{0, 0}, {2, 1}}, sketch("S3./..G").grid).value_or(0), 3.3541));
    }

    static void openGroundTakesOneStraightLine() {
        for (const Cell goal : cellsOf(Grid(30, 17))) {
            const Scene scene{.grid = Grid(30, 17), .units = {{.start = {3, 2}, .goal = goal}}};
            for (const QString id : {"thetastar", "lazy-thetastar", "c-thetastar"}) {
                QVERIFY2(solve(scene, id).corners.size() <= 2, qPrintable(id + cellText(goal)));
            }
        }
    }

    static void everySegmentIsClearAndNoDearerThanTheGrid() {
        for (const Scene& scene : randomScenes(400)) {
            // With no sight tests it is A* on the grid, at the same segment costs.
            const Result onGrid = solve(scene, "c-thetastar:threshold=0");
            QCOMPARE(onGrid.work.own.front(), 0);
            QVERIFY(scene.grid.highestCost() > 1 || isNear(onGrid.cost.value(), bestOf(scene).value_or(0)));
            for (const QString id : {"thetastar", "c-thetastar:cluster=4", "lazy-thetastar"}) {
                const Result result = solve(scene, id);
                for (std::size_t corner = 1; corner < result.corners.size(); ++corner) {
                    QVERIFY(isClear(scene.grid, result.corners[corner - 1], result.corners[corner]));
                }
                QVERIFY2(id.startsWith("lazy") || result.cost.value() <= onGrid.cost.value() + 2e-3,
                         caseText(scene, Setup::parse(id)));
            }
        }
    }

    static void allSparseClustersMakeThetaStar() {
        for (const Scene& scene : randomScenes(200)) {
            const Result plain = solve(scene, "thetastar");
            const Result clustered = solve(scene, "c-thetastar:threshold=1");
            QVERIFY(plain.corners == clustered.corners && plain.work == clustered.work);
        }
    }

    static void clustersAndMeshesKeepUpWithEdits() {
        Random random(2);
        Workspace workspace;
        for (Scene scene : randomScenes(20, 40)) {
            for (int edit = 0; edit < 40; ++edit) {
                scene.grid.set({random.below(scene.grid.width()), random.below(scene.grid.height())},
                               terrainOfCost(random.below(2)));
                for (const QString setup : {"c-thetastar:cluster=3", "navmesh"}) {
                    QVERIFY(runSilently(scene, Setup::parse(setup), workspace).work == solve(scene, setup).work);
                }
            }
        }
    }

    static void lazyThetaStarTestsSightOnceAnExpansion() {
        for (const Scene& scene : randomScenes(100)) {
            const Work work = solve(scene, "lazy-thetastar").work;
            QCOMPARE(work.own.front(), work.expanded - 1);
        }
    }

    static void eachSightTestIsShown() {
        const Scene scene = sketch("S..#../....#./.#...G");
        const auto trace = traceOf(scene, "thetastar");
        std::map<Role, std::int64_t> lines;
        for (std::size_t index = 0; index < trace->eventCount(); ++index) {
            ++lines[trace->meaningOf(trace->event(index)).role];
        }
        QVERIFY(lines[Role::ClearLine] > 0 && lines[Role::BlockedLine] > 0);
        QCOMPARE(lines[Role::ClearLine] + lines[Role::BlockedLine], solve(scene, "thetastar").work.own.front());
    }

    static void aLineIsJudgedAgainstTheGridsBest() {
        QCOMPARE(verdictFor(sketch("S../..G"), "thetastar"), "cost 2.2 · 7.4% under the grid");
        // By its moves the grid's path costs 10, but as a line it costs the same as this one.
        Scene scene = sketch("S.G");
        scene.grid.set(scene.goal(), terrainOfCost(9));
        QCOMPARE(verdictFor(sketch("S9./#9G"), "c-thetastar:threshold=0"), "cost 11 · equals the grid");
        QCOMPARE(verdictFor(scene, "thetastar"), "cost 6 · equals the grid");
    }

    static void rectanglesCoverEachFreeCellOnce() {
        for (const Scene& scene : randomScenes(200)) {
            const auto mesh = Mesh::build(scene.grid, 5, {});
            for (const Cell cell : cellsOf(scene.grid)) {
                const auto holds = [&](const Mesh::Polygon& polygon) {
                    return QRect::span({polygon.first.x, polygon.first.y}, {polygon.last.x, polygon.last.y})
                        .contains(cell.x, cell.y);
                };
                QCOMPARE(std::ranges::count_if(mesh->polygons(), holds), int{scene.grid.isFree(cell)});
                QVERIFY(!scene.grid.isFree(cell) ||
                        mesh->polygon(mesh->polygonAt(cell)).cost == costOf(scene.grid.at(cell)));
            }
            for (const Mesh::Portal& portal : mesh->portals()) {
                const auto isReverse = [&](const Mesh::Portal& other) {
                    return other.from == portal.into && other.left == portal.right && other.right == portal.left;
                };
                QCOMPARE(std::ranges::count_if(mesh->portals(), isReverse), 1);
                QVERIFY(distanceBetween(portal.left, portal.right) >= 1 &&
                        distanceBetween(portal.left, portal.right) <= 5);
            }
        }
    }

    static void theFunnelNeverMakesAPathDearer() {
        for (const Scene& scene : randomScenes(500)) {
            QVERIFY(solve(scene, "navmesh:cap=4").cost.value() <=
                    solve(scene, "navmesh:cap=4:funnel=off").cost.value() + 1e-6);
            // On even ground it is never turned down, so its line never enters a wall.
            const auto trace = traceOf(scene, "navmesh:cap=4");
            const QString beforeLast = sentenceOf(Frame(trace, {.step = trace->lastStep() - 1}));
            QVERIFY2(scene.grid.highestCost() > 1 || !beforeLast.contains("Keep the path"),
                     caseText(scene, defaultSetup()));
        }
    }

    static void theFunnelTurnsAtCorners() {
        const Polyline expected{{0, 0}, {1.5, 1.5}, {2.5, 1.5}, {4, 0}};
        QVERIFY(solve(sketch("S.#.G/..#../....."), "navmesh").corners == expected);
        QVERIFY(solve(sketch("G.#.S/..#../....."), "navmesh").corners == Polyline(expected.rbegin(), expected.rend()));
        QCOMPARE(solve(sketch("S..../....G"), "navmesh").corners.size(), 2);
    }
};

QTEST_GUILESS_MAIN(TestAnyAngle)
#include "test_any_angle.moc"
