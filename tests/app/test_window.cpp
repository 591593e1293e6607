#include "core/algorithms/catalogue.h"
#include "core/formats/formats.h"
#include "core/io/files.h"
#include "tests/app/window_test.h"
#include "widgets/exporting/figure_dialog.h"
#include "widgets/panels/phase_slider.h"
#include "widgets/panels/pseudocode_view.h"
#include "widgets/render/own_themes.h"

#include <QComboBox>
#include <QDockWidget>
#include <QDoubleSpinBox>
#include <QProcess>
#include <QPushButton>
#include <QRegularExpression>
#include <QTabBar>
#include <QTableView>

using namespace polku;
using namespace polku::test;

class TestWindow : public WindowTest {
    Q_OBJECT

private slots:
    void theFirstStartIsPausedMidwayAndSpacePlays() {
        const Step first = shown().step;
        QVERIFY(first > 0 && !workbench().playback().isAtEnd());
        QVERIFY(label("verdict").endsWith("optimal"));
        press(Qt::Key_Space);
        QTRY_VERIFY(shown().step > first);
        press(Qt::Key_Space);
        QVERIFY(!workbench().playback().isPlaying());
    }

    void keysStepInAllThreeSizes() {
        begin("S.../...G", 0);
        press(Qt::Key_Right);
        press(Qt::Key_PageDown);
        QCOMPARE(label("position"), "Step 2 of 5");
        QCOMPARE(child<PseudocodeView>()->litText(), "take the one with lowest f");
        press(Qt::Key_Left);
        press(Qt::Key_Left, Qt::ShiftModifier);
        QCOMPARE(shown(), (Position{1, 2}));
        QVERIFY(label("sentence").startsWith("(0, 1) has not been reached before"));
        QCOMPARE(child<PseudocodeView>()->litText(), "open it");
        QTRY_COMPARE(child<QTableView>("queue")->model()->rowCount(), 2);
        press(Qt::Key_Right, Qt::ControlModifier);
        QCOMPARE(shown().step, 4);
        press(Qt::Key_End);
        QVERIFY(label("sentence").endsWith("The path costs 3.41."));
        press(Qt::Key_Home);
        QCOMPARE(shown().step, 0);
    }

    void theSliderScrubs() {
        begin("S.................G");
        auto* slider = child<PhaseSlider>();
        QTest::mousePress(slider, Qt::LeftButton, {}, slider->rect().center());
        QCOMPARE(shown().step, 10);
        QTest::mouseMove(slider, {-50, 0});
        QTest::mouseRelease(slider, Qt::LeftButton, {}, {-50, 0});
        QCOMPARE(shown().step, 0);
    }

    void paintingRerunsAndUndoes() {
        begin("...../S...G/.....");
        drag({2, 0}, {2, 2});
        settle();
        QCOMPARE(map(), "..#../S.#.G/..#..");
        QCOMPARE(label("verdict"), "no path");
        drag({2, 0}, {3, 0}, Qt::RightButton);
        press(Qt::Key_7);
        press(Qt::Key_R);
        drag({3, 1}, {3, 2});
        QCOMPARE(map(), "...../S.#7G/..#7.");
        QVERIFY(m_window->isWindowModified());
        for (int edit = 0; edit < 3; ++edit) {
            press(Qt::Key_Z, Qt::ControlModifier);
        }
        settle();
        QCOMPARE(label("verdict"), "cost 4 · optimal");
        QVERIFY(!m_window->isWindowModified());
        press(Qt::Key_Y, Qt::ControlModifier);
        QCOMPARE(map(), "..#../S.#.G/..#..");
    }

    void theAnswerFollowsADraggedGoal() {
        begin("S.#.G/.....");
        QTest::mousePress(&view(), Qt::LeftButton, {}, pointOf({4, 0}));
        QTest::mouseMove(&view(), pointOf({1, 0}));
        QTRY_COMPARE(label("verdict"), "cost 1 · optimal");
        QTest::mouseMove(&view(), pointOf({2, 0}));
        QTest::mouseRelease(&view(), Qt::LeftButton, {}, pointOf({2, 0}));
        drag({0, 0}, {4, 1});
        QCOMPARE(map(), ".G#../....S");
        QCOMPARE(workbench().document().history().count(), 2);
    }

    void panesAreLinked() {
        pick(child("compare"), "flow");
        QCOMPARE(workbench().setups().last().text(), "flow-field");
        QCOMPARE(shown(1), shown(0));
        QTRY_COMPARE(child<QTableView>("runs")->model()->rowCount(), 2);

        const double fitted = view().viewport().cellSize;
        const QPointF at = pointOf({5, 5});
        QWheelEvent wheel(at, view().mapToGlobal(at), {}, {0, 480}, {}, {}, Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(&view(), &wheel);
        const QPointF origin = view().viewport().origin;
        drag({5, 5}, {6, 5}, Qt::MiddleButton);
        QVERIFY(view(1).viewport().cellSize > 2 * fitted && view(1).viewport().origin.x() > origin.x());
        QCOMPARE(view(1).viewport().origin, view(0).viewport().origin);
        press(Qt::Key_0, Qt::ControlModifier);
        QCOMPARE(view(1).viewport().cellSize, fitted);

        pick(child("compare"), "jps");
        pick(child("compare"), "jps");
        QVERIFY(!child("compare")->isEnabled());
        QVERIFY(m_window->minimumSizeHint().boundedTo({1280, 680}) == m_window->minimumSizeHint());
        press(Qt::Key_W, Qt::ControlModifier);
        QCOMPARE(m_window->findChildren<GridView*>().size(), 3);
    }

    void theFormChangesParameters() {
        auto* tabs = child<QDockWidget>("explain")->findChild<QTabBar*>();
        QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(1).center());
        auto* weight = child<QDoubleSpinBox>("weight");
        weight->setFocus();
        weight->selectAll();
        QTest::keyClicks(weight, "9.5");
        QTest::keyClick(weight, Qt::Key_Return);
        settle();
        QCOMPARE(workbench().setups().first().text(), "astar:weight=9.5");
        QVERIFY(label("verdict").endsWith("over optimal: the heuristic overestimates") && !weight->hasFocus());
        pick(child("algorithm"), "ida");
        QVERIFY(child("weight") == nullptr && child("budget") != nullptr);
    }

    void theOpenListAndTheMapLightEachOther() {
        begin("S../..G", 1);
        auto* table = child<QTableView>("queue");
        QTRY_COMPARE(table->model()->rowCount(), 3);
        const QModelIndex last = table->model()->index(2, 0);
        QTest::mouseMove(m_window->windowHandle(),
                         table->viewport()->mapTo(m_window.get(), table->visualRect(last).center()));
        QVERIFY2(label("pointer").startsWith("(0, 1) · Cost 1"), qPrintable(label("pointer")));
        QTest::mouseMove(m_window->windowHandle(), view().mapTo(m_window.get(), pointOf({1, 1})));
        QVERIFY(table->model()->index(0, 0).data(Qt::BackgroundRole).isValid() &&
                !last.data(Qt::BackgroundRole).isValid());
    }

    void theSightOverlayShadesWhatAWallHides() {
        begin("S...G/..#../.....");
        const auto colourAt = [&](Cell cell) {
            return view().grab().toImage().pixelColor(pointOf(cell) + QPoint(20, 0));
        };
        QTest::mouseMove(m_window->windowHandle(), view().mapTo(m_window.get(), pointOf({0, 1})));
        const QColor hidden = colourAt({4, 1});
        const QColor seen = colourAt({1, 2});
        press(Qt::Key_V);
        QVERIFY(colourAt({4, 1}).lightness() < hidden.lightness());
        QCOMPARE(colourAt({1, 2}), seen);
    }

    void theLegendHidesALayer() {
        LegendBar& bar = m_window->panes().pane(0).legendBar();
        const QImage before = view().grab().toImage();
        QTest::mouseClick(&bar, Qt::LeftButton, {}, bar.legend().rects()[1].center().toPoint());
        QCOMPARE(workbench().hiddenLayers(0), QStringList{"closed"});
        QVERIFY(view().grab().toImage() != before);
    }

    void theDialogsCommandMakesTheSameFigure() {
        if (!canStartAProcess()) {
            QSKIP("It starts a process");
        }
        pick(child("compare"), "greedy");
        press(Qt::Key_A);
        {
            const Answers label{[](QWidget& dialog) {
                                    QTest::keyClicks(dialog.findChild<QLineEdit*>(), "Dead end");
                                    QTest::keyClick(&dialog, Qt::Key_Return);
                                },
                                typing(m_folder.filePath("it's.polku"))};
            drag({12, 1}, {8, 6});
            QTRY_COMPARE(workbench().scene().notes, (QList<Note>{{{12, 1}, "Dead end", Cell{8, 6}}}));
            QCOMPARE(workbench().document().history().count(), 2);
            press(Qt::Key_S, Qt::ControlModifier);
            QTRY_VERIFY(!m_window->isWindowModified());
        }
        QString command;
        const Answers answers{[&](QWidget& widget) {
                                  auto& dialog = dynamic_cast<FigureDialog&>(widget);
                                  dialog.findChild<QComboBox*>("format")->setCurrentText("SVG");
                                  dialog.findChild<QLineEdit*>("step")->setText("10, last");
                                  dialog.findChild<QLineEdit*>("caption")->setText("-style $HOME & 'co'");
                                  emit dialog.findChild<QComboBox*>("preset")->activated(2);
                                  QTRY_VERIFY(!dialog.isBusy());
                                  command = dialog.findChild<QLineEdit*>("command")->text();
                                  dialog.findChild<QPushButton*>("accept")->click();
                              },
                              typing(m_folder.filePath("view.svg"))};
        QTest::mouseClick(child("export"), Qt::LeftButton);
        QCOMPARE(label("caption"), "Exported view.svg");
        QCOMPARE(workbench().project().figure.value("width"), "170mm");

        QProcess shell;
        shell.setWorkingDirectory(m_folder.path());
        shell.start("sh", {"-c", shellWord(POLKU_PROGRAM) + command.mid(5)});
        QVERIFY(shell.waitForFinished());
        QVERIFY2(readText(m_folder.filePath("it's.svg")).contains("Dead end"), qPrintable(command));
        QCOMPARE(readText(m_folder.filePath("it's.svg")), readText(m_folder.filePath("view.svg")));
        workbench().document().history().setClean();
    }

    void aSavedSceneOpensAsItWas() {
        pick(child("compare"), "greedy");
        drag({1, 1}, {4, 1});
        workbench().setTheme(themeById("order"));
        const Project saved = workbench().project();
        const Answers answers{typing(m_folder.filePath("lesson")),
                              [](QWidget& dialog) { QTest::keyClick(&dialog, Qt::Key_Return); },
                              typing(m_folder.filePath("lesson.polku"))};
        press(Qt::Key_S, Qt::ControlModifier);
        QTRY_VERIFY(!m_window->isWindowModified() && m_window->windowTitle().startsWith("lesson.polku"));
        press(Qt::Key_N, Qt::ControlModifier);
        QCOMPARE(workbench().scene().grid.width(), 32);
        press(Qt::Key_O, Qt::ControlModifier);
        QTRY_VERIFY(workbench().project() == saved);
    }

    void unsavedWorkIsNotLost() {
        writeAtomically(m_folder.filePath("broken.txt"), "S..\n.G\n");
        drag({1, 1}, {4, 1});
        const QByteArray drawn = map();
        QString message;
        const auto reading = [&](QWidget& dialog) {
            message = qobject_cast<QMessageBox*>(&dialog)->text();
            dialog.close();
        };
        const Answers answers{pressing(QMessageBox::Cancel), reading, pressing(QMessageBox::Save),
                              typing(m_folder.filePath("kept.polku"))};
        QVERIFY(!m_window->close());
        m_window->files().open(m_folder.filePath("broken.txt"));
        QTRY_VERIFY(message.contains("broken.txt:2:"));
        QCOMPARE(map(), drawn);
        QVERIFY(m_window->close() && answers.areGiven());
        QVERIFY(openFile(m_folder.filePath("kept.polku")).project.scene == workbench().scene());
    }

    void saveNeverOverwritesAnImportedMap() {
        const QByteArray original = "type octile\nheight 1\nwidth 6\nmap\n.....T\n";
        writeAtomically(m_folder.filePath("level.map"), original);
        m_window->files().open(m_folder.filePath("level.map"));
        QTRY_COMPARE(map(), "S...G#");
        const Answers answers{[](QWidget& dialog) { QTest::keyClick(dialog.focusWidget(), Qt::Key_Return); }};
        press(Qt::Key_S, Qt::ControlModifier);
        QTRY_VERIFY(QFile::exists(m_folder.filePath("level.polku")));
        QCOMPARE(readText(m_folder.filePath("level.map")), original);
    }

    void lookingAtAnExampleLeavesNothingBehind() {
        m_window->files().openExample(examples().at(1));
        QCOMPARE(label("caption"), examples().at(1).caption);
        pick(child("compare"), "dijk");
        QVERIFY(child("comparison")->isVisible() && !m_window->isWindowModified());
        QCOMPARE(label("caption"), "");
        m_window->files().openExample(examples().first());
        QVERIFY(!child("comparison")->isVisible());
        QCOMPARE(workbench().theme().id, "polku");
    }

    void theLayoutIsRemembered() {
        child("explain")->close();
        QVERIFY(m_window->close());
        m_window.reset();
        openWindow();
        QVERIFY(!child("explain")->isVisible());
    }

    void everyExampleRuns() {
        for (const Example& example : examples()) {
            m_window->files().openExample(example);
            settle();
            QVERIFY2(label("verdict").contains(QRegularExpression(R"(^cost|^all|^\d+ of)")), qPrintable(example.file));
        }
    }

    void randomUseEndsWithTheRightAnswers() {
        Random random(1);
        const std::array keys{Qt::Key_Space, Qt::Key_Left, Qt::Key_Right, Qt::Key_Home, Qt::Key_End,
                              Qt::Key_B,     Qt::Key_E,    Qt::Key_L,     Qt::Key_R,    Qt::Key_G,
                              Qt::Key_0,     Qt::Key_5,    Qt::Key_T,     Qt::Key_O,    Qt::Key_M,
                              Qt::Key_I,     Qt::Key_Z,    Qt::Key_X,     Qt::Key_D};
        const auto anyCell = [&] { return Cell{random.between(-2, 30), random.between(-2, 20)}; };
        const auto anySetup = [&] { return randomSetup(random, catalogue()[random.below(int(catalogue().size()))]); };
        const auto anyPane = [&] { return random.below(workbench().paneCount()); };
        const std::vector<std::function<void()>> actions{
            [&] { press(random.pick(keys)); },
            [&] { press(random.pick(std::array{Qt::Key_Left, Qt::Key_Right}), Qt::ShiftModifier); },
            [&] {
                press(random.pick(std::array{Qt::Key_Left, Qt::Key_Right, Qt::Key_Z, Qt::Key_Y, Qt::Key_Equal}),
                      Qt::ControlModifier);
            },
            [&] {
                drag(anyCell(), anyCell(), random.pick(std::array{Qt::LeftButton, Qt::RightButton, Qt::MiddleButton}));
            },
            [&] { workbench().addPane(anySetup()); },
            [&] { workbench().closePane(anyPane()); },
            [&] { workbench().setSetup(anyPane(), anySetup()); },
            [&] {
                workbench().open(
                    {.scene = randomScene(random, defaultSetup().algorithm()), .setups = {anySetup(), anySetup()}});
            },
            [&] { QTest::qWait(1); }};
        for (int turn = 1; turn <= 600; ++turn) {
            random.pick(actions)();
            QCoreApplication::processEvents();
            if (turn % 20 != 0) {
                continue;
            }
            settle();
            for (int pane = 0; pane < workbench().paneCount(); ++pane) {
                const Result expected = solve(workbench().scene(), workbench().setups()[pane].text());
                const std::optional<Run>& report = workbench().run(pane).report();
                QVERIFY(report && report->result.work == expected.work && report->result.status == expected.status);
            }
        }
    }
};

QTEST_MAIN(TestWindow)
#include "test_window.moc"
