#include "app/window/examples.h"
#include "core/formats/formats.h"
#include "core/io/files.h"
#include "tests/app/window_test.h"

#include <QClipboard>
#include <QComboBox>
#include <QListWidget>
#include <QMenuBar>
#include <QProcess>
#include <QPushButton>
#include <QSpinBox>
#include <QStandardPaths>
#include <QTableView>
#include <QUndoView>

using namespace polku;
using namespace polku::test;

namespace {

constexpr auto kField = "S...../....../....../.....G";

void acceptWhenPreviewed(QWidget& dialog) {
    auto* accept = dialog.findChild<QPushButton*>("accept");
    QVERIFY(QTest::qWaitFor([&] { return accept->isEnabled(); }));
    QTest::mouseClick(accept, Qt::LeftButton);
}

} // namespace

class TestWindowEditing : public WindowTest {
    Q_OBJECT

    /// It must be exactly one undo.
    void expectEdit(const std::function<void()>& edit, const QByteArray& after) const {
        const QByteArray before = map();
        edit();
        QCOMPARE(map(), after);
        press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(map(), before);
        press(Qt::Key_Y, Qt::ControlModifier);
        QCOMPARE(map(), after);
    }

    void trigger(const QString& text) const {
        for (const QAction* title : m_window->menuBar()->actions()) {
            emit title->menu()->aboutToShow();
        }
        const QList<QAction*> actions = m_window->findChildren<QAction*>();
        const auto action =
            std::ranges::find(actions, text, [](const QAction* any) { return any->text().remove('&'); });
        QVERIFY2(action != actions.end(), qPrintable(text));
        (*action)->trigger();
    }

    void openAndWait(const QString& path) const {
        m_window->files().open(path);
        QVERIFY(QTest::qWaitFor([&] { return path.endsWith(m_window->files().name()); }));
    }

private slots:
    void eachPaintingToolIsOneUndo() {
        begin(kField);
        const auto stroke = [this](Qt::Key tool, Cell from, Cell to) {
            return [=, this] {
                press(tool);
                drag(from, to);
            };
        };
        expectEdit(stroke(Qt::Key_O, {1, 0}, {4, 3}), "S.##../.####./.####./..##.G");
        expectEdit(stroke(Qt::Key_E, {0, 1}, {5, 1}), "S.##../....../.####./..##.G");
        press(Qt::Key_3);
        expectEdit(stroke(Qt::Key_F, {2, 2}, {2, 2}), "S.##../....../.3333./..33.G");
        expectEdit(stroke(Qt::Key_L, {1, 1}, {3, 1}), "S.##../.333../.3333./..33.G");
        stroke(Qt::Key_I, {2, 0}, {2, 0})();
        expectEdit(stroke(Qt::Key_R, {4, 0}, {5, 1}), "S.####/.333##/.3333./..33.G");
        QCOMPARE(child<QUndoView>()->model()->rowCount(), 6);
    }

    void aWideBrushIsMirroredAndSparesTheEnds() {
        begin(kField);
        press(Qt::Key_BracketRight);
        child<QComboBox>("mirror")->setCurrentIndex(1);
        expectEdit([&] { drag({0, 1}, {0, 2}); }, "S...../##..##/##..##/##..#G");
    }

    void aMovedSelectionUncoversWhatItPassedOver() {
        begin("S#3.../..99../....../.....G");
        press(Qt::Key_M);
        drag({1, 0}, {2, 0});
        drag({1, 0}, {2, 1});
        QCOMPARE(map(), "S...../..#3../....../.....G");
        drag({2, 1}, {2, 2});
        QCOMPARE(map(), "S...../..99../..#3../.....G");
        press(Qt::Key_X);
        expectEdit([&] { press(Qt::Key_Z); }, "S...../..99../..3.../..#..G");
        expectEdit([&] { press(Qt::Key_Z, Qt::ShiftModifier); }, "...G/..../.9../.93#/..../S...");
    }

    void theClipboardIsLosslessAndAlsoText() {
        begin(kField);
        Scene scene = workbench().scene();
        scene.grid.set({1, 1}, terrainOfCost(200));
        workbench().document().editScene({}, scene);
        press(Qt::Key_M);
        drag({1, 1}, {2, 1});
        expectEdit([&] { press(Qt::Key_X, Qt::ControlModifier); }, kField);
        QCOMPARE(QGuiApplication::clipboard()->text(), "9.\n");
        workbench().setHovered(Cell{3, 2});
        press(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(costOf(workbench().scene().grid.at({3, 2})), 200);

        QGuiApplication::clipboard()->setText("g#.....s\r\n");
        workbench().setHovered(Cell{0, 1});
        expectEdit([&] { press(Qt::Key_V, Qt::ControlModifier); }, "......../G#.....S/...9..../........");
        QGuiApplication::clipboard()->setText("#?#");
        press(Qt::Key_V, Qt::ControlModifier);
        QVERIFY(label("caption").contains("is not a cell"));
    }

    void theMapIsCroppedAndResized() {
        begin("S#G.../....../.....3");
        press(Qt::Key_M);
        drag({3, 1}, {0, 0});
        expectEdit([&] { trigger("Crop to the Selection"); }, "S#G./....");
        const Answers answers{[](QWidget& dialog) {
            dialog.findChild<QSpinBox*>()->setValue(6);
            dialog.findChildren<QAbstractButton*>().last()->click();
            acceptWhenPreviewed(dialog);
        }};
        expectEdit([&] { trigger("Resize…"); }, "..S#G./......");
    }

    void theKeyboardDrawsAndMovesTheEnds() {
        begin(kField);
        workbench().setHovered(Cell{1, 1});
        press(Qt::Key_K);
        const auto type = [&](Qt::Key key, Qt::KeyboardModifiers modifiers = {}) {
            QTest::keyClick(&view(), key, modifiers);
        };
        type(Qt::Key_Right, Qt::ShiftModifier);
        type(Qt::Key_Down);
        press(Qt::Key_S);
        type(Qt::Key_Return);
        QCOMPARE(map(), "....../.##.../..S.../.....G");
        type(Qt::Key_Escape);
        settle();
        const Step last = shown().step;
        type(Qt::Key_Left);
        QCOMPARE(shown().step, last - 1);
    }

    void aTerrainsNewCostGoesToItsCells() {
        Scene scene = sketch("S33G");
        scene.palette = {{"Mud", terrainOfCost(3), 0x806040}};
        workbench().open({.scene = scene});
        const Answers answers{[](QWidget& dialog) {
            dialog.findChild<QSpinBox*>()->setValue(7);
            qobject_cast<QDialog*>(&dialog)->accept();
        }};
        expectEdit([&] { trigger("Terrains…"); }, "S77G");
        trigger("Distance from the goal");
        settle();
        workbench().setHovered(Cell{1, 0});
        QVERIFY2(label("pointer").startsWith("(1, 0) · Mud, cost 7 · 8 from the goal · Closed · g = 7"),
                 qPrintable(label("pointer")));
    }

    void aMapIsGeneratedAndAnExampleChosen() {
        const Answers answers{
            acceptWhenPreviewed, [](QWidget& dialog) {
                auto* list = dialog.findChild<QListWidget*>();
                QVERIFY(QTest::qWaitFor([&] { return !list->item(list->count() - 1)->icon().isNull(); }, 60'000));
                list->setCurrentRow(1);
                qobject_cast<QDialog*>(&dialog)->accept();
            }};
        trigger("Generate a Map…");
        QCOMPARE(workbench().scene().grid.count(Terrain::Wall), 64 * 40 / 5);
        trigger("Open Example…");
        QVERIFY(m_window->files().name().startsWith("Breadth-first"));
    }

    void aTiledMapIsFollowedAndNeverOverwritten() {
        const QString path = m_folder.filePath("level.tmx");
        saveFile(path, {.scene = sketch("S#../...G")});
        const Answers answers{acceptWhenPreviewed, typing(path), pressing(QMessageBox::Yes), pressing(QMessageBox::Ok)};
        openAndWait(path);
        QCOMPARE(FileCommands::recentFiles(), QStringList{path});
        settle();
        drag({3, 0}, {3, 0});
        for (const auto& [saved, merged] : {std::pair("S.5./...G", "S.5#/...G"), std::pair("..5./S#.G", "..5#/S#.G")}) {
            saveFile(path, {.scene = sketch(saved)});
            QTRY_COMPARE(map(), QByteArray(merged));
        }
        const QByteArray before = readBytes(path);
        trigger("Export Map…");
        QTRY_VERIFY(answers.areGiven());
        QCOMPARE(readBytes(path), before);
    }

    void aScenariosQueriesAreBrowsed() {
        Scene scene = sketch(kField);
        scene.units.append(Unit{{1, 1}, {2, 2}});
        saveFile(m_folder.filePath("field.scen"), {.scene = scene});
        openAndWait(m_folder.filePath("field.scen"));
        auto* queries = child<QTableView>("queries");
        QVERIFY(queries->isVisible());
        queries->selectRow(1);
        QCOMPARE(workbench().scene().start(), (Cell{1, 1}));
        QVERIFY(!m_window->isWindowModified());
        queries->selectAll();
        QCOMPARE(workbench().scene().units.size(), 2);
    }

    void aFailedSaveKeepsTheDocument() {
        const QString folder = m_folder.filePath("gone");
        QDir().mkdir(folder);
        saveFile(folder + "/a.polku", {.scene = sketch(kField)});
        openAndWait(folder + "/a.polku");
        drag({1, 1}, {1, 1});
        QDir(folder).removeRecursively();
        const Answers answers{pressing(QMessageBox::Ok)};
        m_window->files().save();
        QTRY_VERIFY(answers.areGiven());
        QVERIFY(m_window->files().hasUnsavedWork() && !workbench().scene().grid.isFree({1, 1}));
    }

    void anEditDuringASaveIsStillUnsaved() {
        const QString path = m_folder.filePath("busy.polku");
        saveFile(path, {.scene = sketch(kField)});
        openAndWait(path);
        Scene scene = workbench().scene();
        for (const Cell wall : {Cell{1, 1}, Cell{2, 2}}) {
            m_window->files().save();
            scene.grid.set(wall, Terrain::Wall);
            workbench().document().editScene("Paint", scene);
        }
        QTRY_COMPARE(openFile(path).project.scene.grid.count(Terrain::Wall), 1);
        const Answers answers{pressing(QMessageBox::Save)};
        QVERIFY(m_window->close() && answers.areGiven());
        QVERIFY(openFile(path).project.scene == scene);
    }

    void theWallsOfAMapOfOneLayerAreClicked() {
        const QString path = m_folder.filePath("plain.tmx");
        writeAtomically(path,
                        "<map width='4' height='1' tilewidth='8' tileheight='8' orientation='orthogonal'>"
                        "<layer name='All' width='4' height='1'><data encoding='csv'>1,1,1,2</data></layer></map>");
        const Answers answers{[](QWidget& dialog) {
            auto* tiles = dialog.findChild<QListWidget*>("tiles");
            QTest::mouseClick(tiles->viewport(), Qt::LeftButton, {}, tiles->visualItemRect(tiles->item(1)).center());
            acceptWhenPreviewed(dialog);
        }};
        openAndWait(path);
        QCOMPARE(map(), "S.G#");

        m_window->files().openExample(examples().first());
        const Answers again{acceptWhenPreviewed};
        openAndWait(path);
        QCOMPARE(map(), "S.G#");
    }

    void unsavedWorkIsOfferedBackAfterAKill() {
        if (!canStartAProcess()) {
            QSKIP("It starts a process");
        }
        if (qEnvironmentVariableIsSet("POLKU_CRASH_IN")) {
            begin(kField);
            drag({1, 1}, {3, 1});
            QTest::qWait(60'000);
            return;
        }
        QProcess victim;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("POLKU_CRASH_IN", m_folder.path());
        environment.insert("TMPDIR", m_folder.path());
        victim.setProcessEnvironment(environment);
        victim.start(QCoreApplication::applicationFilePath(), {QTest::currentTestFunction()});
        const QDir drafts(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/unsaved");
        QVERIFY(QTest::qWaitFor([&] { return !QDir(drafts.path()).entryList({"*.polku"}).isEmpty(); }, 60'000));
        QVERIFY(Recovery::abandoned().isEmpty());
        victim.kill();
        victim.waitForFinished();

        const Answers answers{pressing(QMessageBox::Open)};
        QVERIFY(m_window->files().offerRecovery());
        QCOMPARE(map(), "S...../.###../....../.....G");
        QVERIFY(m_window->files().hasUnsavedWork());
        m_window.reset();
        QVERIFY(Recovery::abandoned().isEmpty());
    }
};

QTEST_MAIN(TestWindowEditing)
#include "test_window_editing.moc"
