#include "core/algorithms/catalogue.h"
#include "core/editing/insight.h"
#include "core/editing/reshaping.h"
#include "core/formats/sketch.h"
#include "core/generators/generator.h"
#include "core/scene/areas.h"
#include "tests/support/oracle.h"
#include "tests/support/scenes.h"

#include <QTest>

using namespace polku;
using namespace polku::test;

namespace {

QByteArray rowsOf(const Scene& scene) {
    return writeSketch(scene).trimmed().replace('\n', '/');
}

int freeCellsOf(const Grid& grid) {
    return (grid.width() * grid.height()) - grid.count(Terrain::Wall);
}

Scene generated(const QString& text, Cell size, quint32 seed = 1) {
    Recipe recipe = Recipe::parse(text);
    recipe.size = size;
    recipe.seed = seed;
    return recipe.scene();
}

} // namespace

class TestEditing : public QObject {
    Q_OBJECT

private slots:
    static void turningKeepsEveryCostAndFourTurnsChangeNothing() {
        Random random(1);
        for (int round = 0; round < 200; ++round) {
            Scene scene = randomScene(random, algorithmById("astar"), 12);
            addRandomUnits(random, scene, 4);
            addRandomEdits(random, scene);
            addRandomGoalMovesAndThreats(random, scene);
            scene.guards = {{scene.goal(), random.below(360), {scene.start()}}};
            Scene turned = scene;
            for (int turn = 0; turn < 4; ++turn) {
                turned =
                    reshaped(turned, {turned.grid.height(), turned.grid.width()}, Isometry::turning(turned.grid.box()));
                QVERIFY(isNear(bestOf(turned).value_or(-1), bestOf(scene).value_or(-1)));
                QCOMPARE(turned.guards.first().facing, (scene.guards.first().facing + (90 * (turn + 1))) % 360);
            }
            QVERIFY(sceneAt(turned, kLatestEdit).grid == sceneAt(scene, kLatestEdit).grid);
            turned.edits = scene.edits;
            QVERIFY(turned == scene);
        }
    }

    static void croppingDropsWhatFallsOff() {
        Scene scene = sketch("S.3#/.9.G");
        scene.units.append(Unit{{0, 1}, {2, 1}});
        scene.threats = {{{{0, 0}, {1, 0}}, 2}};
        const Scene part = cropped(scene, {{1, 0}, {3, 1}});
        QCOMPARE(rowsOf(part), ".3#/9.G");
        QVERIFY(part.units.size() == 1 && part.start() == kNowhere);
        QVERIFY(part.threats == (QList<Threat>{{{{0, 0}, {0, 0}}, 2}}));
    }

    static void aMovedPartCarriesItsEndsAndBuriesNone() {
        QCOMPARE(rowsOf(withPartMoved(sketch("S#3./...G"), {{0, 0}, {2, 0}}, Isometry::shifting({2, 1}))), "..../..SG");
    }

    static void aSymmetricMapIsFair() {
        QCOMPARE(rowsOf(madeSymmetric(sketch("S#3..G/9....."), Symmetry::LeftRight)), "S#33#G/9....9");
        QCOMPARE(rowsOf(madeSymmetric(sketch("S#3.../9....G"), Symmetry::HalfTurn)), "S#3..9/9..3#G");
    }

    static void anEllipseIsSymmetricAndFillsItsBox() {
        Box{{0, 0}, {19, 19}}.forEachCell([](Cell last) {
            const std::vector<RowRun> runs = runsOfEllipse({{0, 0}, last});
            QCOMPARE(std::ranges::min(runs, {}, &RowRun::first).first, 0);
            for (const RowRun& run : runs) {
                QVERIFY(run.first <= run.last && run.first == last.x - run.last &&
                        run.first == runs.at(last.y - run.y).first);
            }
        });
    }

    static void generatorsAreSeededAndLeaveAWay() {
        Random random(2);
        for (const Generator& generator : generators()) {
            QVERIFY(generated(generator.id, {40, 30}, 1).grid != generated(generator.id, {40, 30}, 2).grid);
            for (int round = 0; round < 60; ++round) {
                Recipe recipe{
                    &generator, {}, {random.between(1, 50), random.between(1, 50)}, static_cast<quint32>(round)};
                for (const Knob& knob : generator.knobs) {
                    recipe.values.push_back(random.pick(std::array{knob.least, knob.initial, knob.most}));
                }
                const Scene scene = recipe.scene();
                QVERIFY2(scene == recipe.scene() && scene.grid.size() == recipe.size && bestOf(scene),
                         qPrintable(generator.id));
                if (generator.id != "random" && generator.id != "terrain") {
                    QCOMPARE(std::ssize(distancesToGoal(scene)), freeCellsOf(scene.grid));
                }
            }
        }
    }

    static void aMazeIsATreeUntilItHasLoops() {
        constexpr int kRooms = 10 * 10;
        QCOMPARE(freeCellsOf(generated("maze", {21, 21}).grid), (2 * kRooms) - 1);
        QVERIFY(freeCellsOf(generated("maze:loops=20", {21, 21}).grid) > 2 * kRooms);
        QCOMPARE(freeCellsOf(generated("maze:width=3", {41, 41}).grid), (9 * kRooms) + (3 * (kRooms - 1)));
    }

    static void overlaysAgreeWithThePlainSolver() {
        Random random(3);
        for (int round = 0; round < 100; ++round) {
            Scene scene = randomScene(random, algorithmById("astar"), 14);
            scene.units.first().start = scene.goal();
            const auto distances = distancesToGoal(scene);
            const Overlay distance = overlayOf(Insight::Distance, scene);
            const Overlay cutOff = overlayOf(Insight::CutOff, scene);
            scene.grid.box().forEachCell([&](Cell cell) {
                const auto known = distances.find({cell.x, cell.y});
                QVERIFY(isNear(distance.at(cell), known == distances.end() ? Overlay::kNone : known->second, 0.01));
                QCOMPARE(cutOff.at(cell) > 0, scene.grid.isFree(cell) && known == distances.end());
            });
        }
    }

    static void trafficPeaksInTheDoor() {
        const Overlay traffic =
            overlayOf(Insight::Traffic, sketch("S...#..../....#..../........./....#..../....#...G"));
        QVERIFY(traffic.at({4, 2}) > 40 && traffic.at({4, 2}) < 60);
        QVERIFY(traffic.at({0, 0}) < 5 && traffic.at({4, 0}) < 0);
    }
};

QTEST_GUILESS_MAIN(TestEditing)
#include "test_editing.moc"
