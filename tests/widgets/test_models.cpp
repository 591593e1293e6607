#include "core/algorithms/catalogue.h"
#include "core/formats/sketch.h"
#include "tests/support/scenes.h"
#include "widgets/canvas/stroke.h"
#include "widgets/models/queue_model.h"
#include "widgets/models/workbench.h"
#include "widgets/panels/report_model.h"

#include <QAbstractItemModelTester>
#include <QSignalSpy>
#include <QTest>

using namespace polku;
using namespace polku::test;

namespace {

bool settles(const Workbench& workbench) {
    return QTest::qWaitFor([&] { return workbench.isIdle(); }, 60'000);
}

QByteArray afterStroke(const QString& rows, Toolbox toolbox, const std::vector<Cell>& cells) {
    Stroke stroke(sketch(rows), toolbox, cells.front());
    for (const Cell cell : cells) {
        stroke.moveTo(cell);
    }
    return writeSketch(stroke.scene()).trimmed().replace('\n', '/');
}

QStringList rowOf(const QAbstractItemModel& model, int row) {
    QStringList texts;
    for (int column = 0; column < model.columnCount(); ++column) {
        texts.append(model.index(row, column).data().toString());
    }
    return texts;
}

void moveGoal(Workbench& workbench, Cell goal) {
    Scene scene = workbench.scene();
    scene.units.first().goal = goal;
    workbench.document().editScene("move", scene);
}

} // namespace

class TestModels : public QObject {
    Q_OBJECT

private slots:
    static void toolsPaintWhatTheyShould() {
        QCOMPARE(afterStroke("S...G/.....", {}, {{-2, 0}, {9, 0}}), "S###G/.....");
        QCOMPARE(afterStroke("S.../...G", {Tool::Line}, {{1, 1}, {3, 0}, {1, 0}}), "S#../.#.G");
        QCOMPARE(afterStroke("S.../...G", {Tool::Rectangle, terrainOfCost(4)}, {{2, 1}, {1, -5}}), "S44./.44G");
        QCOMPARE(afterStroke("S#../.#.G", {Tool::Fill}, {{2, 0}}), "S###/.##G");
        QCOMPARE(afterStroke("S#3G", {Tool::Eraser}, {{1, 0}, {2, 0}}), "S..G");
        QCOMPARE(afterStroke("S#.G", {Tool::Goal}, {{2, 7}, {1, 0}}), "S#G.");
    }

    static void theUnitToolScattersMovesAndRemovesGroups() {
        const auto after = [](const Scene& scene, Toolbox toolbox, Cell from, Cell to, int group) {
            Stroke stroke(scene, toolbox, from, {.group = group});
            stroke.moveTo(to);
            return stroke.scene();
        };
        const Scene scattered = after(sketch("S..#../...#../.....G"), {.tool = Tool::Units}, {0, 0}, {3, 1}, 1);
        QCOMPARE(scattered.units.size(), 6);
        QCOMPARE(std::ranges::count(scattered.units, scattered.goal(), &Unit::goal), 6);
        QVERIFY(!faultOfUnits(scattered));

        QVERIFY(after(scattered, {Tool::GroupMover}, {1, 0}, {2, 0}, 1) == scattered);
        QCOMPARE(after(scattered, {Tool::GroupMover}, {1, 0}, {1, 1}, 1).units[1].start.y,
                 scattered.units[1].start.y + 1);
        QCOMPARE(std::ranges::count(after(scattered, {Tool::Goal}, {5, 0}, {5, 0}, 1).units, (Cell{5, 0}), &Unit::goal),
                 5);
        QCOMPARE(after(scattered, {Tool::UnitRemover}, {0, 1}, {5, 1}, 1).units.size(), 3);
        QVERIFY(!faultOfUnits(after(scattered, {Tool::Rectangle}, {0, 0}, {5, 2}, 1)));
    }

    static void paintingDuringAWalkKeepsThePast() {
        const Scene scene = sketch("S......./......../.......G");
        const Scene painted = Stroke(scene, {}, {5, 2}, {.tick = 2, .isScheduled = true}).scene();
        QVERIFY(painted.grid == scene.grid && painted.edits == (Schedule{{2, {{2, 5, 5}, Terrain::Wall}}}));
        QVERIFY(traceOf(painted, "crowd-astar")->posesAt(2).front().place() ==
                traceOf(scene, "crowd-astar")->posesAt(2).front().place());
        QVERIFY(Stroke(painted, {Tool::Eraser}, {5, 2}, {.tick = 7}).scene() == scene);
    }

    static void unitsGlideBetweenTicksInRealTime() {
        const auto trace = traceOf(sketch("S........G"), "crowd-flow");
        Playback playback;
        playback.setExtent({.guide = trace, .alignment = Alignment({trace})});
        playback.jumpTo({});
        playback.advance(0.625);
        QCOMPARE(trace->tickAt(playback.position().step), 2);
        QCOMPARE(playback.glide(), 0.5);
        playback.jumpTo({.step = 1});
        QCOMPARE(playback.glide(), 0.0);
    }

    static void aGestureIsOneUndo() {
        Document document;
        const Scene original = sketch("S..G");
        document.reset(original, {defaultSetup()});
        const Document::Gesture gesture = document.newGesture();
        document.editScene("paint", sketch("S#.G"), gesture);
        document.editScene("paint", sketch("S##G"), gesture);
        document.editScene("paint", sketch("S##G"), document.newGesture());
        QCOMPARE(document.history().count(), 1);
        document.history().undo();
        QVERIFY(document.scene() == original && !document.isModified());
        document.history().redo();
        QVERIFY(document.scene() == sketch("S##G") && document.isModified());
    }

    static void aDragThatEndsWhereItBeganIsNoEdit() {
        Document document;
        document.reset(sketch("S..G"), {defaultSetup()});
        const Document::Gesture gesture = document.newGesture();
        document.editScene("move", sketch("S.G."), gesture);
        document.editScene("move", sketch("S..G"), gesture);
        QVERIFY(!document.isModified());
    }

    static void anEditKeepsThePlaceOnTheTimeline() {
        Workbench workbench;
        workbench.open({.scene = sketch("S........G"), .view = {.step = 6}});
        QVERIFY(settles(workbench));
        const auto shownAfterMoving = [&](Cell goal) {
            moveGoal(workbench, goal);
            return settles(workbench) ? workbench.run(0).frame()->position().step : -1;
        };
        QCOMPARE(shownAfterMoving({8, 0}), 6);
        QCOMPARE(shownAfterMoving({1, 0}), 3);
        QCOMPARE(shownAfterMoving({7, 0}), 6);
        workbench.playback().jumpTo({.step = 9});
        QCOMPARE(shownAfterMoving({9, 0}), 11);
    }

    static void onlyTheNewestOfManyEditsRemains() {
        Workbench workbench;
        workbench.open({.scene = {.grid = Grid(600, 600), .units = {{.start = {0, 0}, .goal = {1, 0}}}},
                        .setups = {Setup::parse("flow-field"), Setup::parse("dijkstra")}});
        for (int x = 2; x < 60; ++x) {
            moveGoal(workbench, {x, 0});
            QTest::qWait(x % 3);
        }
        QVERIFY(settles(workbench) && workbench.isCurrent());
        QCOMPARE(workbench.run(0).verdict(), "cost 59 · optimal");
        QCOMPARE(workbench.run(1).verdict(), "cost 59 · optimal");
    }

    static void anEndlessRunIsShownAsItGoesAndCanBeReplaced() {
        Scene scene{.grid = Grid(40, 40), .units = {{.start = {0, 0}, .goal = {39, 39}}}};
        scene.grid.fill({.y = 38, .first = 1, .last = 39}, Terrain::Wall);
        Workbench workbench;
        workbench.open(
            {.scene = scene, .setups = {Setup::parse("idastar:remember=off:budget=1000000000")}, .view = {.step = 5}});
        QVERIFY(QTest::qWaitFor([&] { return workbench.run(0).frame() != nullptr; }, 60'000));
        QVERIFY(workbench.playback().extent().isGrowing);
        QCOMPARE(workbench.run(0).frame()->position().step, 5);
        workbench.setSetup(0, defaultSetup());
        QVERIFY(settles(workbench));
        QVERIFY(workbench.run(0).verdict().endsWith("optimal"));
    }

    static void aPaneNeverShowsAnotherAlgorithmsRun() {
        Workbench workbench;
        workbench.open({.scene = sketch("S..G"), .setups = {Setup::parse("bfs"), Setup::parse("dfs")}});
        workbench.toggleLayer(1, "open");
        QVERIFY(settles(workbench));
        const auto second = workbench.run(1).trace();
        workbench.closePane(0);
        workbench.document().history().undo();
        QVERIFY(workbench.run(1).trace() == second && workbench.hiddenLayers(1).contains("open"));
        workbench.setSetup(1, Setup::parse("greedy"));
        QVERIFY(!workbench.run(1).report() && !workbench.run(1).trace());
    }

    static void ofTwoLikePanesTheChosenOneCloses() {
        Workbench workbench;
        workbench.open({.scene = sketch("S..G"), .setups = {defaultSetup(), defaultSetup()}});
        workbench.toggleLayer(0, "open");
        workbench.closePane(0);
        QCOMPARE(workbench.hiddenLayers(0), QStringList());
    }

    static void aFigureIsOfTheSceneAsItIsNow() {
        Workbench workbench;
        workbench.open({.scene = sketch("S..G")});
        QVERIFY(settles(workbench) && workbench.figure().runs.first().state.isEmpty());
        moveGoal(workbench, {1, 0});
        Contender run = workbench.figure().runs.first();
        run.complete(false);
        QCOMPARE(run.run.result.cost.value(), 1);
    }

    static void playingGoesAtItsSpeedAndStopsAtTheEnd() {
        Playback playback;
        const auto trace = traceOf(sketch("S.................G"), "astar");
        playback.setExtent({.guide = trace, .alignment = Alignment({trace})});
        playback.setSpeed({.stepsPerSecond = 0.5});
        playback.setPlaying(true);
        QCOMPARE(playback.position().step, 0);
        playback.advance(1);
        QCOMPARE(playback.position().step, 0);
        playback.advance(1);
        QCOMPARE(playback.position().step, 1);
        playback.setStepSize(StepSize::Detail);
        playback.advance(4);
        QCOMPARE(playback.position(), (Position{2, 1}));
        playback.setSpeed({.secondsPerRun = 2});
        playback.advance(1);
        QCOMPARE(playback.position().step, 12);
        playback.advance(1);
        QVERIFY(playback.wanted() == kEnd && !playback.isPlaying());
    }

    static void zoomingKeepsThePlaceUnderThePointer() {
        Camera camera;
        const Camera::Lens lens{.mapSize = {100, 50}, .window = {0, 0, 800, 600}, .pixelRatio = 1.5};
        const QPointF pointer(600, 250);
        for (int notch = 0; notch < 20; ++notch) {
            const QPointF before = camera.viewportOf(lens).placeAt(pointer);
            camera.zoom(lens, 1.25, pointer);
            const Viewport viewport = camera.viewportOf(lens);
            QVERIFY(QLineF(viewport.placeAt(pointer), before).length() * viewport.cellSize < 1);
        }
        camera.pan(lens, {1e6, 1e6});
        QVERIFY(!camera.viewportOf(lens).visibleCells(Grid(100, 50)).isEmpty());
    }

    static void theQueueModelFollowsAnyFrameByRows() {
        QueueModel model;
        const QAbstractItemModelTester tester(&model);
        const QSignalSpy resets(&model, &QAbstractItemModel::modelReset);
        Random random(1);
        for (const Algorithm& algorithm : catalogue()) {
            Frame frame(traceOf(randomScene(random, algorithm, 10), algorithm.id));
            for (int jump = 0; jump < 6; ++jump) {
                frame.seek({.step = random.below(40)});
                model.show(&frame);
            }
            model.show(nullptr);
        }
        const Frame frame(traceOf(sketch("S./.G"), "astar"), {.step = 1});
        model.show(&frame);
        QCOMPARE(model.rowCount(), 3);
        QCOMPARE(rowOf(model, 0), (QStringList{"(1, 1)", "1.41", "0.00", "1.41"}));
        QCOMPARE(rowOf(model, 1), (QStringList{"(1, 0)", "1.00", "1.00", "2.00"}));
        QCOMPARE(resets.count(), 0);
    }

    static void theRunsModelHasARowAPane() {
        Workbench workbench;
        ReportModel model;
        const QAbstractItemModelTester tester(&model);
        connect(&workbench, &Workbench::runChanged, &model,
                [&] { model.show(tableOfRuns(workbench.comparison().contenders()), workbench.theme()); });
        workbench.open({.scene = sketch("...../S999G/.....")});
        workbench.addPane(Setup::parse("jps"));
        QVERIFY(settles(workbench));
        QCOMPARE(rowOf(model, 0).first(5), (QStringList{"A*", "optimal", "4.83", "5", "–"}));
        QCOMPARE(rowOf(model, 1).first(4), (QStringList{"Jump point search", "480% over optimal", "28.00", "2"}));
        QVERIFY(model.index(0, 2).data(Qt::FontRole).isValid() && !model.index(1, 2).data(Qt::FontRole).isValid());
        model.sort(3);
        QCOMPARE(rowOf(model, 0).first(), "Jump point search");
        model.sort(4, Qt::DescendingOrder); // A* has no scans, and goes last either way.
        QCOMPARE(rowOf(model, 1).first(), "A*");
        workbench.closePane(0);
        QCOMPARE(model.rowCount(), 1);
        QCOMPARE(rowOf(model, 0).first(), "Jump point search");
    }
};

QTEST_MAIN(TestModels)
#include "test_models.moc"
