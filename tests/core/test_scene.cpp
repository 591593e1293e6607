#include "core/formats/sketch.h"
#include "core/scene/areas.h"
#include "tests/support/oracle.h"
#include "tests/support/scenes.h"

#include <QTest>

using namespace polku;
using namespace polku::test;

namespace {

int sizeOf(const std::vector<RowRun>& area) {
    int size = 0;
    for (const RowRun& run : area) {
        size += run.last - run.first + 1;
    }
    return size;
}

} // namespace

class TestScene : public QObject {
    Q_OBJECT

private slots:
    static void aCopySharesTheRowsThatAreNotChanged() {
        const Grid original = sketch(".../.#./...").grid;
        Grid copy = original;
        copy.set({0, 0}, Terrain::Ground);
        QVERIFY(copy.sharesAllRows(original));
        copy.set({0, 2}, Terrain::Wall);
        QVERIFY(copy.sharesRow(original, 0) && copy.sharesRow(original, 1) && !copy.sharesRow(original, 2));
        QVERIFY(original.isFree({0, 2}));
    }

    static void theRangeOfCostsFollowsEdits() {
        Grid grid(4, 2, terrainOfCost(5));
        grid.fill({.y = 0, .first = -3, .last = 1}, terrainOfCost(200));
        grid.fill({.y = 0, .first = 1, .last = 9}, terrainOfCost(2));
        QCOMPARE(std::pair(grid.lowestCost(), grid.highestCost()), std::pair(2, 200));
        grid.fill({.y = 0, .first = 0, .last = 3}, Terrain::Wall);
        QCOMPARE(std::pair(grid.lowestCost(), grid.highestCost()), std::pair(5, 5));
        QCOMPARE(grid.count(Terrain::Wall), 4);
    }

    static void anOversizedMapIsRefusedByName() {
        QVERIFY(errorOf([] { return Grid(4097, 2); }).contains("4096 × 4096"));
    }

    static void nodesAndCellsConvertExactly() {
        for (const int width : {1, 2, 63, 1022, 4093, 4095, 4096}) {
            const NodeLayout layout(Grid(width, kLongestSide));
            for (int y = 0; y < kLongestSide; ++y) {
                for (const Cell cell : {Cell{0, y}, Cell{width - 1, y}}) {
                    QVERIFY(layout.cellOf(layout.nodeAt(cell)) == cell);
                }
            }
        }
    }

    static void aLineHasNoGaps() {
        Random random(1);
        for (int line = 0; line < 300; ++line) {
            const Cell from{random.between(-9, 9), random.between(-9, 9)};
            const Cell to{random.between(-9, 9), random.between(-9, 9)};
            const std::vector<Cell> cells = lineOfCells(from, to);
            QVERIFY(cells.front() == from && cells.back() == to);
            QCOMPARE(std::ssize(cells), 1 + std::abs(to.x - from.x) + std::abs(to.y - from.y));
        }
    }

    static void cornersHoldAllOfAPath() {
        const Path path{{0, 0}, {1, 0}, {2, 0}, {3, 1}, {4, 2}, {4, 3}};
        QVERIFY(cornersOf(path) == (std::vector<Cell>{{0, 0}, {2, 0}, {4, 2}, {4, 3}}));
        QVERIFY(pathThrough(cornersOf(path)) == path);
    }

    static void anAreaIsWhatStraightMovesReach() {
        Random random(2);
        for (int map = 0; map < 200; ++map) {
            Scene scene = randomScene(random, defaultSetup().algorithm());
            scene.moves = Moves::Four;
            const int size = sizeOf(freeAreaAt(scene.grid, scene.goal()));
            QCOMPARE(size, std::ssize(distancesToGoal(scene)));
            QVERIFY(sizeOf(largestFreeArea(scene.grid)) >= size);
        }
        QCOMPARE(sizeOf(likeAreaAt(sketch("33./3.3").grid, {0, 0})), 3);
    }

    static void aChangeHoldsFromItsTickOn() {
        Random random(5);
        for (int round = 0; round < 300; ++round) {
            Scene scene = randomScene(random, defaultSetup().algorithm(), 6);
            for (int stroke = 0; stroke < 8; ++stroke) {
                const Scene before = scene;
                const Tick tick = random.below(4);
                const Grid shown = gridAt(scene.grid, scene.edits, random.below(2) * tick);
                Grid painted = shown;
                painted.fill({random.below(6), random.below(3), random.below(6)}, terrainOfCost(random.below(3)));
                makeChanges(scene.grid, scene.edits, tick, changesBetween(shown, painted));

                QVERIFY(std::ranges::is_sorted(scene.edits, {}, &ScheduledEdit::tick));
                for (Tick when = 0; when <= (tick == 0 ? 4 : tick); ++when) {
                    Grid expected = gridAt(before.grid, before.edits, when);
                    expected.box().forEachCell([&](Cell cell) {
                        const bool isPainted = when >= tick && painted.at(cell) != shown.at(cell);
                        expected.set(cell, isPainted ? painted.at(cell) : expected.at(cell));
                    });
                    QVERIFY(gridAt(scene.grid, scene.edits, when) == expected);
                }
            }
        }
    }

    static void aLargeUnitNeedsNineFreeCells() {
        const Grid ground = groundForLargeUnits(sketch("....#/.2.../...../.....").grid);
        QVERIFY(ground == sketch("#####/#2.##/#...#/#####").grid);
    }

    static void missingEndsGoInTheLargestArea() {
        Scene scene = sketch(".#...../.#.....");
        placeMissingEnds(scene);
        QCOMPARE(writeSketch(scene), ".#....G\n.#S....\n");

        Scene withStart = sketch("S#...../.#.....");
        placeMissingEnds(withStart);
        QVERIFY(withStart.start() == (Cell{0, 0}) && bestOf(withStart));
        QVERIFY(withStart.goal() != withStart.start());
    }
};

QTEST_GUILESS_MAIN(TestScene)
#include "test_scene.moc"
