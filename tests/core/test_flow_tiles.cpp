#include "core/algorithms/catalogue.h"
#include "core/scene/sight.h"
#include "core/search/flow/field_script.h"
#include "core/trace/silent.h"
#include "tests/support/oracle.h"
#include "tests/support/scenes.h"

#include <QTest>

using namespace polku;
using namespace polku::test;

namespace {

const Algorithm& tiles() {
    return algorithmById("flow-tiles");
}

/// The field as the last step shows it.
class ShownField {
public:
    ShownField(const Scene& scene, const QString& setup) : m_scene(scene), m_frame(traceOf(scene, setup), kEnd) {}

    [[nodiscard]] const Frame& frame() const { return m_frame; }

    [[nodiscard]] std::optional<double> valueAt(Cell cell) const {
        const std::optional<Entry> entry = m_frame.entryAt(FlowSheet::Values, cell);
        return entry ? std::optional(inCells(entry->value)) : std::nullopt;
    }

    [[nodiscard]] Role sightAt(Cell cell) const {
        return m_frame.entryAt(FlowSheet::Sight, cell).value_or(Entry{}).role;
    }
    [[nodiscard]] Cell targetOf(Cell cell) const {
        return m_frame.entryAt(FlowSheet::Arrows, cell).value_or(Entry{.target = kNowhere}).target;
    }

    [[nodiscard]] std::vector<Cell> valuedCells() const {
        std::vector<Cell> cells;
        m_scene.grid.box().forEachCell([&](Cell cell) {
            if (valueAt(cell)) {
                cells.push_back(cell);
            }
        });
        return cells;
    }

private:
    Scene m_scene;
    Frame m_frame;
};

/// By the second solver's geometry: the line touches no cell but plain ground.
bool seesOverPlainGround(const Grid& grid, Cell from, Cell to) {
    bool sees = true;
    Box::spanning(from, to).forEachCell([&](Cell cell) {
        sees = sees && (grid.at(cell) == Terrain::Ground || !shareInside(centreOf(from), centreOf(to), cell, 1e-9));
    });
    return sees;
}

/// All that a graph says, as numbers to compare.
std::vector<std::int64_t> contentOf(const PortalGraph& graph) {
    std::vector<std::int64_t> content{std::llround(graph.clearShare() * 1e6)};
    for (std::size_t sector = 0; sector < graph.sectors().count(); ++sector) {
        for (const Node portal : graph.portalsInto(static_cast<SectorId>(sector))) {
            content.insert(content.end(), {-1, static_cast<int>(graph.sectors().numberOf(graph.crossingOf(portal))),
                                           static_cast<int>(graph.reverseOf(portal))});
            for (const PortalGraph::Edge edge : graph.edgesOf(portal)) {
                content.insert(content.end(), {static_cast<int>(edge.to()), edge.cost()});
            }
        }
    }
    graph.map().box().forEachCell([&](Cell cell) {
        if (graph.map().isFree(cell)) {
            content.insert(content.end(), {static_cast<int>(graph.pieceAt(cell)),
                                           static_cast<int>(graph.islandOf(graph.pieceAt(cell)))});
        }
    });
    return content;
}

Scene withSources(Random& random, Scene scene) {
    addRandomUnits(random, scene, 5);
    for (Unit& unit : scene.units) {
        unit = {.start = unit.start, .goal = scene.goal()};
    }
    return scene;
}

QString setupOfSide(int side, const QString& more = {}) {
    return QStringLiteral("flow-tiles:sector=%1%2").arg(side).arg(more);
}

} // namespace

class TestFlowTiles : public QObject {
    Q_OBJECT

private slots:
    static void aSourceIsServedExactlyWhenItIsReachable() {
        Random random(1);
        for (int round = 0; round < 600; ++round) {
            Scene scene = randomScene(random, tiles());
            addRandomUnits(random, scene, 8);
            const Setup setup = randomSetup(random, tiles());
            const Result result = solve(scene, setup.text());
            for (qsizetype unit = 0; unit < scene.units.size(); ++unit) {
                const bool isReachable =
                    bestOf({.grid = scene.grid, .moves = scene.moves, .units = {scene.units[unit]}}).has_value();
                QVERIFY2(result.arrivals[unit].status == (isReachable ? Status::Found : Status::Unreachable),
                         caseText(scene, setup));
            }
        }
    }

    static void everyArrowLeadsDownhillToTheGoal() {
        Random random(2);
        for (int round = 0; round < 400; ++round) {
            const Scene scene = withSources(random, randomScene(random, tiles()));
            const QString setup = setupOfSide(random.between(2, 8), random.chance(50) ? ":sight=off" : "");
            const QByteArray text = caseText(scene, Setup::parse(setup));
            const ShownField field(scene, setup);
            const auto best = distancesToGoal(scene);
            for (const Cell cell : field.valuedCells()) {
                const double value = field.valueAt(cell).value_or(-1);
                QVERIFY2(value >= best.at({cell.x, cell.y}) - 1e-3, text);
                if (cell != scene.goal() && field.sightAt(cell) != Role::InSight) {
                    // Each arrow costs no more than D falls by, so there is no loop, and the way costs at most D.
                    const Cell next = field.targetOf(cell);
                    QVERIFY2(costOfMove(scene, cell, next).value_or(1e9) + field.valueAt(next).value_or(1e9) <=
                                 value + 1e-3,
                             text);
                }
            }
        }
    }

    static void theFieldIsNoDearerThanThePortalRoute() {
        Random random(3);
        for (int round = 0; round < 400; ++round) {
            const Scene scene = randomScene(random, tiles());
            const int side = random.between(2, 8);
            PortalGraph graph;
            graph.update(scene.grid, scene.moves, side, {});
            Workspace workspace;
            Work work;
            Silent silent;
            const auto route = RouteTree(graph, scene.goal(), {}, workspace, work).add(scene.start(), silent);
            QCOMPARE(route.has_value(), bestOf(scene).has_value());
            if (route) {
                const double value = ShownField(scene, setupOfSide(side)).valueAt(scene.start()).value_or(1e9);
                QVERIFY2(solve(scene, setupOfSide(side)).cost.value() <= value + 1e-3 && value <= inCells(route->cost),
                         caseText(scene, Setup::parse(setupOfSide(side))));
            }
        }
    }

    static void oneSectorGivesThePlainField() {
        Random random(4);
        for (int round = 0; round < 200; ++round) {
            const Scene scene = randomScene(random, tiles());
            const ShownField field(scene, setupOfSide(24));
            for (const auto& [cell, distance] :
                 bestOf(scene) ? distancesToGoal(scene) : decltype(distancesToGoal(scene))()) {
                QVERIFY(isNear(field.valueAt({cell.first, cell.second}).value_or(-1), distance, 1e-2));
            }
        }
    }

    static void noCellIsFalselyInSight() {
        Random random(5);
        int seen = 0;
        for (int round = 0; round < 500; ++round) {
            const Scene scene = withSources(random, randomScene(random, tiles(), 30));
            const QString setup = setupOfSide(random.between(2, 12));
            const ShownField field(scene, setup);
            for (const Cell cell : field.valuedCells()) {
                if (field.sightAt(cell) == Role::InSight) {
                    ++seen;
                    QVERIFY2(seesOverPlainGround(scene.grid, cell, scene.goal()), caseText(scene, Setup::parse(setup)));
                }
            }
        }
        QVERIFY(seen > 3000);
    }

    static void aRegionOfABoxIsThatPartOfTheWhole() {
        Random random(6);
        for (int round = 0; round < 1500; ++round) {
            const Scene scene = randomScene(random, tiles());
            const Box box =
                Box::spanning(scene.start(), {random.below(scene.grid.width()), random.below(scene.grid.height())});
            const SightRegion region(scene.grid, scene.goal(), box, Opaque::WallsAndCostlyGround);
            bool agrees = true;
            box.forEachCell([&](Cell cell) {
                agrees = agrees && region.contains(cell) == seesOverPlainGround(scene.grid, cell, scene.goal());
            });
            QVERIFY2(agrees, caseText(scene, Setup(tiles())));
        }
    }

    static void sightSlipsNeitherBetweenWallsNorOverMud() {
        const ShownField gap(sketch("....../....../..G#../..#.../....../.....S"), "flow-tiles");
        QVERIFY(gap.sightAt({3, 3}) != Role::InSight && gap.sightAt({4, 4}) != Role::InSight);
        QCOMPARE(gap.sightAt({0, 0}), Role::InSight);

        const ShownField mud(sketch("G.2.S"), "flow-tiles");
        QCOMPARE(mud.sightAt({1, 0}), Role::InSight);
        QVERIFY(mud.sightAt({2, 0}) != Role::InSight && mud.sightAt({3, 0}) != Role::InSight);
    }

    static void aCornersLineIsCarriedOverBorders() {
        // The line from the goal past the corner (2.5, 0.5) falls one row in five columns.
        const ShownField field(sketch("G.........../..#........./...........S/............"), setupOfSide(4));
        for (const Cell cell : {Cell{3, 1}, Cell{4, 1}, Cell{7, 1}, Cell{8, 2}, Cell{11, 2}}) {
            QCOMPARE(field.sightAt(cell), Role::ShadowEdge);
        }
        QCOMPARE(field.sightAt({11, 1}), Role::InSight);
        QCOMPARE(field.sightAt({5, 2}), Role::None);
    }

    static void aCombCrossesOneBorderFourTimes() {
        const Scene scene = sketch("S......./#######./......../.#######/......../#######./G.......");
        for (const char* mode : {":cache=carry", ":cache=shared"}) {
            const Result result = solve(scene, setupOfSide(7, mode));
            QVERIFY(isNear(result.cost.value(), bestOf(scene).value_or(-1)));
            QCOMPARE(counterOf(result, "flow-tiles", "tiles"), 5);
        }
    }

    static void aCornerCellCanBelongToTwoWindows() {
        PortalGraph graph;
        graph.update(sketch("####/#..#/#.##/####").grid, Moves::Eight, 2, {});
        QCOMPARE(graph.portalsInto(SectorId{}).size(), 2);
        QVERIFY(graph.joins({2, 1}, {1, 2}));
    }

    static void sectorsOffTheRouteStayEmpty() {
        const Scene scene{.grid = Grid(50, 50), .units = {{.start = {4, 4}, .goal = {44, 4}}}};
        QCOMPARE(ShownField(scene, "flow-tiles").valuedCells().size(), 500);
        QCOMPARE(counterOf(solve(scene, "flow-tiles"), "flow-tiles", "clear_percent"), 100);
    }

    static void aLaterSourceMergesIntoAnEarlierRoute() {
        const Scene scene{.grid = Grid(200, 20),
                          .units = {{.start = {14, 4}, .goal = {195, 4}}, {.start = {4, 4}, .goal = {195, 4}}}};
        const auto portalsExpanded = [&](const QString& setup) {
            const Result result = solve(scene, setup);
            return static_cast<double>(result.work.expanded) - counterOf(result, setup, "integrated_cells");
        };
        QVERIFY(portalsExpanded("flow-tiles") + 10 < portalsExpanded("flow-tiles:merge=off"));
    }

    static void headingStraightIsReportedApart() {
        const Result result = solve({.grid = Grid(9, 4), .units = {{.start = {0, 0}, .goal = {8, 3}}}}, "flow-tiles");
        QVERIFY(isNear(result.cost.value(), 5 + (3 * std::numbers::sqrt2)));
        QVERIFY(isNear(counterOf(result, "flow-tiles", "sight_cost"), std::hypot(8, 3), 1e-3));
    }

    static void aGraphAfterEditsEqualsAFreshOne() {
        Random random(7);
        for (int round = 0; round < 200; ++round) {
            Scene scene = randomScene(random, tiles());
            const int side = random.between(2, 9);
            PortalGraph edited;
            edited.update(scene.grid, scene.moves, side, {});
            for (int edit = 0; edit < 6; ++edit) {
                const Cell cell{random.below(scene.grid.width()), random.below(scene.grid.height())};
                const Terrain terrain = terrainOfCost(random.pick(std::array{0, 1, 7}));
                const bool changes = scene.grid.at(cell) != terrain;
                scene.grid.set(cell, terrain);
                const auto goesOn = [isStopped = random.chance(30)](auto... /*jobs*/) { return !isStopped; };
                QCOMPARE(edited.update(scene.grid, scene.moves, side, goesOn).size(), changes ? 1 : 0);
                edited.update(scene.grid, scene.moves, side, {});

                PortalGraph fresh;
                fresh.update(scene.grid, scene.moves, side, {});
                QVERIFY2(contentOf(edited) == contentOf(fresh), caseText(scene, Setup::parse(setupOfSide(side))));
            }
        }
    }

    static void onlyWhatAnEditTouchesIsRebuilt() {
        const auto figuresWithWallAt = [](Cell wall, const QString& setup) {
            const Scene scene{.grid = Grid(50, 30),
                              .units = {{.start = {4, 4}, .goal = {44, 4}}},
                              .edits = {{2, {{wall.y, wall.x, wall.x}}}}};
            const Result result = solve(scene, setup);
            return QList{counterOf(result, setup, "tiles"), counterOf(result, setup, "cache_hits"),
                         counterOf(result, setup, "rebuilt_sectors")};
        };
        QCOMPARE(figuresWithWallAt({25, 25}, "flow-tiles"), (QList<double>{5, 1, 1}));
        QCOMPARE(figuresWithWallAt({25, 7}, "flow-tiles"), (QList<double>{10, 0, 1}));
        QCOMPARE(figuresWithWallAt({25, 7}, "flow-tiles:cache=shared"), (QList<double>{6, 4, 1}));
        QCOMPARE(figuresWithWallAt({25, 25}, "flow-tiles:cache=shared:tiles=2"), (QList<double>{10, 0, 1}));
    }

    static void sharedTilesServeOtherGoals() {
        const Scene scene{.grid = Grid(50, 10),
                          .units = {{.start = {4, 4}, .goal = {44, 4}}, {.start = {2, 2}, .goal = {47, 8}}}};
        QCOMPARE(counterOf(solve(scene, "flow-tiles:cache=shared"), "flow-tiles", "cache_hits"), 4);
        QCOMPARE(counterOf(solve(scene, "flow-tiles"), "flow-tiles", "cache_hits"), 0);
    }

    static void theCacheNeverShowsAnOutdatedSight() {
        Random random(8);
        for (int round = 0; round < 600; ++round) {
            Scene scene = randomScene(random, tiles());
            addRandomEdits(random, scene);
            const QString setup = setupOfSide(random.between(2, 6), random.chance(50) ? ":cache=shared" : "");
            const ShownField field(scene, setup);
            // An edit of the last tick comes after the last request.
            const Grid grid = gridAt(scene.grid, scene.edits, field.frame().tick() - 1);
            const bool isCurrent = solve(scene, setup).status == Status::Found;
            for (const Cell cell : isCurrent ? field.valuedCells() : std::vector<Cell>()) {
                QVERIFY2(field.sightAt(cell) != Role::InSight || seesOverPlainGround(grid, cell, scene.goal()),
                         caseText(scene, Setup::parse(setup)));
            }
        }
    }
};

QTEST_GUILESS_MAIN(TestFlowTiles)
#include "test_flow_tiles.moc"
