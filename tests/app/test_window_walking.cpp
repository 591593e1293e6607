#include "tests/app/window_test.h"
#include "widgets/charts/chart_view.h"
#include "widgets/panels/phase_slider.h"

#include <QComboBox>
#include <QMenu>
#include <QPushButton>
#include <QSpinBox>

using namespace polku;
using namespace polku::test;

/// Changing the world while a unit walks.
class TestWindowWalking : public WindowTest {
    Q_OBJECT

    void walk(const Scene& scene, const QString& setup, std::optional<Tick> tick = std::nullopt) const {
        workbench().open({.scene = scene, .setups = {Setup::parse(setup)}});
        settle();
        if (tick) {
            workbench().playback().jumpTo({.step = workbench().run(0).trace()->stepOfTick(*tick)});
        }
    }

    [[nodiscard]] QColor colourAt(Cell cell) const {
        return view().grab().toImage().pixelColor((view().viewport().rectOf(cell).topLeft() + QPointF(4, 4)).toPoint());
    }

    [[nodiscard]] QPoint pointOfMark(Tick tick) const {
        constexpr int kInset = 9;
        const auto* slider = child<PhaseSlider>();
        const auto step = static_cast<int>(workbench().run(0).trace()->stepOfTick(tick));
        return {kInset + ((slider->width() - (2 * kInset)) * step / slider->maximum()), slider->height() - kInset - 7};
    }

private slots:
    void aWallPaintedMidwayIsGoneAStepEarlier() {
        walk(sketch("S........G/.........."), "dstar-lite", 3);
        drag({6, 0}, {6, 0});
        settle();
        QVERIFY(workbench().scene().grid.isFree({6, 0}));
        QVERIFY(workbench().scene().edits == (Schedule{{3, {{0, 6, 6}, Terrain::Wall}}}));
        QCOMPARE(colourAt({6, 0}), workbench().theme().wall);
        QVERIFY(label("verdict").startsWith("cost 9.8"));
        press(Qt::Key_Left);
        QVERIFY(colourAt({6, 0}) != workbench().theme().wall);
    }

    void aGuardIsPlacedTurnedSentOnPatrolAndRemoved() {
        walk(sketch("S........./........../........../.........G"), "stealth");
        press(Qt::Key_D);
        drag({5, 1}, {5, 3});
        QVERIFY(workbench().scene().guards == (QList<Guard>{{{5, 1}, 90}}));
        auto* mode = child<QComboBox>("guardMode");
        mode->setCurrentIndex(1);
        drag({5, 1}, {2, 1});
        mode->setCurrentIndex(2);
        drag({5, 1}, {8, 1});
        drag({8, 1}, {8, 2});
        QVERIFY(workbench().scene().guards == (QList<Guard>{{{5, 1}, 180, {{8, 1}, {8, 2}}}}));
        drag({8, 1}, {8, 1}, Qt::RightButton);
        QCOMPARE(workbench().scene().guards.first().patrol.size(), 1);
        drag({5, 1}, {5, 1}, Qt::RightButton);
        QVERIFY(workbench().scene().guards.isEmpty());
    }

    void aClickOnAUnitShowsItsOwnSearch() {
        Scene scene = sketch("S........G/........../..........");
        scene.units.append({.start = {0, 2}, .goal = {9, 2}, .group = 1});
        walk(scene, "bmaastar", 3);
        drag({3, 2}, {3, 2});
        settle();
        QCOMPARE(workbench().setups().first().text(), "bmaastar:unit=2");
        QCOMPARE(workbench().run(0).frame()->tick(), 3);
        QVERIFY(workbench().scene() == scene);
    }

    void preprocessingCanBeCancelled() {
        Scene scene{.grid = Grid(1500, 1500), .units = {{.start = {0, 0}, .goal = {1499, 1499}}}};
        scene.grid.box().forEachCell(
            [&](Cell cell) { scene.grid.set(cell, terrainOfCost(1 + (cell.x * cell.y % 5))); });
        workbench().open({.scene = scene, .setups = {Setup::parse("hehastar:generations=50")}});
        auto* cancel = child<QPushButton>("cancel");
        QVERIFY(QTest::qWaitFor([&] { return cancel->isVisible(); }, 60'000));
        QTest::mouseClick(cancel, Qt::LeftButton);
        settle();
        QCOMPARE(label("verdict"), "cancelled");
        QCOMPARE(cancel->text(), "Resume");
    }

    void aDoorThatEndedTheRunCanBeOpenedAgain() {
        walk(sketch("S........G"), "lrtastar", 3);
        drag({6, 0}, {6, 0});
        settle();
        QCOMPARE(label("verdict"), "no path");
        press(Qt::Key_End);
        drag({6, 0}, {6, 0}, Qt::RightButton);
        settle();
        QVERIFY(ticksOfEdits(workbench().scene()) == (std::vector{3, 7}));
        QVERIFY(label("verdict").startsWith("cost 9 "));
    }

    void aGoalDraggedMidwayMovesFromThatTick() {
        walk(sketch("S........G/.........."), "rtaastar", 2);
        drag({9, 0}, {5, 1});
        settle();
        QCOMPARE(workbench().scene().goal(), (Cell{9, 0}));
        QVERIFY(workbench().scene().units.first().goalMoves == (QList<GoalMove>{{2, {5, 1}}}));

        // At the end the marker is where it has moved to, and dragging it changes that move.
        press(Qt::Key_End);
        drag({5, 1}, {6, 1});
        QVERIFY(workbench().scene().units.first().goalMoves == (QList<GoalMove>{{2, {6, 1}}}));
    }

    void marksAreMovedAndDeleted() {
        Scene scene = sketch("S........G/..........");
        scene.edits = {{2, {{0, 7, 7}, Terrain::Wall}}};
        walk(scene, "lrtastar");
        auto* slider = child<PhaseSlider>();
        const QPoint later = pointOfMark(4) + QPoint(2, 0);
        QTest::mousePress(slider, Qt::LeftButton, {}, pointOfMark(2));
        QTest::mouseMove(slider, later);
        QTest::mouseRelease(slider, Qt::LeftButton, {}, later);
        settle();
        QVERIFY(ticksOfEdits(workbench().scene()) == std::vector{4});

        QTest::mouseClick(slider, Qt::RightButton, {}, pointOfMark(4));
        slider->findChild<QMenu*>()->actions().last()->trigger();
        QVERIFY(workbench().scene().edits.isEmpty());
        workbench().document().history().setIndex(0);
        QVERIFY(workbench().scene() == scene);
    }

    void fogLiftsAsTheUnitWalks() {
        walk(sketch("S........G/........../........../.........."), "lrtastar:sensor=3", 1);
        QVERIFY(colourAt({8, 2}) != workbench().theme().ground);
        press(Qt::Key_End);
        QCOMPARE(colourAt({8, 2}), workbench().theme().ground);
    }

    void threatsAreDrawnMovedAndRemoved() {
        begin("S...../....../.....G");
        press(Qt::Key_T);
        child<QSpinBox>("risk")->setValue(7);
        settle();
        drag({2, 0}, {3, 1});
        drag({2, 1}, {9, 1});
        QVERIFY(workbench().scene().threats == (QList<Threat>{{{{4, 0}, {5, 1}}, 7}}));
        child<QSpinBox>("risk")->setValue(2);
        QTest::mouseDClick(&view(), Qt::LeftButton, {}, pointOf({4, 0}));
        QTest::mouseRelease(&view(), Qt::LeftButton, {}, pointOf({4, 0}));
        QCOMPARE(workbench().scene().riskAt({5, 1}), 2);
        drag({4, 1}, {4, 1}, Qt::RightButton);
        QVERIFY(workbench().scene().threats.isEmpty());
    }

    void aClickInTheChartPicksARoute() {
        Scene scene = sketch("S.G/.../...", Moves::Four);
        scene.threats = {{{{1, 0}, {1, 0}}, 5}, {{{1, 1}, {1, 1}}, 3}};
        walk(scene, "modstar-lite");
        QVERIFY(label("verdict").startsWith("cost 6 "));
        QTRY_VERIFY(child("plot") != nullptr && child("plot")->isVisible());
        QTest::qWait(50);
        auto* chart = child<ChartView>("plot");
        QTest::mouseClick(chart, Qt::LeftButton, {}, chart->chartLayout().placeOf(0, {.x = 4, .y = 3}).toPoint());
        settle();
        QVERIFY(label("verdict").startsWith("cost 4 "));
    }
};

QTEST_MAIN(TestWindowWalking)
#include "test_window_walking.moc"
