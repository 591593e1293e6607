#include "app/window/course.h"
#include "core/algorithms/own/own_algorithms.h"
#include "core/formats/formats.h"
#include "core/text.h"
#include "core/trace/narration.h"
#include "tests/app/window_test.h"
#include "widgets/teaching/tree_view.h"

#include <QAccessible>
#include <QListWidget>
#include <QMenuBar>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTabBar>
#include <QTableView>

using namespace polku;
using namespace polku::test;

class TestWindowTeaching : public WindowTest {
    Q_OBJECT

    [[nodiscard]] Tutor& tutor() const { return workbench().tutor(); }
    void click(Cell cell) const { QTest::mouseClick(&view(), Qt::LeftButton, {}, pointOf(cell)); }

    /// Of the controls that Tab reaches.
    static QStringList unnamedIn(const QWidget& window) {
        QStringList unnamed;
        for (QWidget* widget : window.findChildren<QWidget*>()) {
            const QAccessibleInterface* access = QAccessible::queryAccessibleInterface(widget);
            const bool isPart = widget->focusProxy() != nullptr ||
                                widget->parent()->inherits("QComboBoxPrivateContainer") ||
                                widget->inherits("QTableCornerButton");
            if ((widget->focusPolicy() & Qt::TabFocus) != 0 && !isPart && widget->accessibleName().isEmpty() &&
                access->text(QAccessible::Name).isEmpty()) {
                unnamed.append(
                    QStringLiteral("%1 in %2")
                        .arg(widget->metaObject()->className(), widget->parent()->metaObject()->className()));
            }
        }
        return unnamed;
    }

public:
    TestWindowTeaching() { installTranslation(qEnvironmentVariable("POLKU_TEST_LANGUAGE", "en")); }

private slots:
    void everyLessonPlaysToItsEnd() const {
        QCOMPARE(Tr::tr("Wall") == "Wall", currentLanguage() == "en");
        for (const CourseLesson& lesson : course()) {
            m_window->files().openBuiltIn(lesson.load(), lesson.title, {});
            for (const CourseLesson::Moment& moment : lesson.moments) {
                settle();
                QCOMPARE(label("stopCaption"), moment.caption.simplified());
                QVERIFY2(moment.step == kEnd.step || !workbench().playback().isAtEnd(), qPrintable(moment.caption));
                press(Qt::Key_End);
                settle();
                for (int pane = 0; pane < workbench().paneCount(); ++pane) {
                    const QString sentence = sentenceOf(*workbench().run(pane).frame());
                    QVERIFY2(!sentence.isEmpty() && !sentence.contains('{'), qPrintable(sentence));
                }
                QVERIFY2(m_window->minimumSizeHint().width() <= 1280 && m_window->minimumSizeHint().height() <= 720,
                         qPrintable(moment.caption));
                press(Qt::Key_PageDown, Qt::ControlModifier);
            }
            QVERIFY(!m_window->files().hasUnsavedWork());
        }
    }

    void aTeacherMakesOrdersAndSharesALesson() const {
        begin("S.../...G", 1);
        press(Qt::Key_L, Qt::ControlModifier);
        QTest::keyClicks(child("captionField"), "First <b>look</b>");
        view().setFocus();
        click({2, 0});
        press(Qt::Key_C);
        press(Qt::Key_L, Qt::ControlModifier);
        QTest::keyClicks(child("captionField"), "A wall");
        tutor().moveBy(-1);
        QVERIFY(m_window->files().hasUnsavedWork());

        const QString path = m_folder.filePath("lesson.polku");
        saveFile(path, workbench().project());
        const Lesson made = tutor().lesson();
        workbench().open(openFile(path).project);
        QVERIFY(tutor().lesson() == made);
        QCOMPARE(label("stopCaption"), "A wall");
        QVERIFY(workbench().showsContours());
        tutor().goTo(1);
        settle();
        QCOMPARE(label("stopCaption"), "First <b>look</b>");
        QCOMPARE(map(), "S.../...G");
        QCOMPARE(shown().step, 1);
        QVERIFY(!workbench().showsContours());
    }

    void aMapThatIsInNoStopIsNotLeftUnasked() const {
        begin("S.../...G");
        tutor().addMoment();
        click({2, 0});
        const Answers answers{pressing(QMessageBox::Yes)};
        tutor().goTo(0);
        QCOMPARE(tutor().lesson().size(), 2);
        QVERIFY(tutor().lesson().last().scene.grid.at({2, 0}) == Terrain::Wall);
        QCOMPARE(map(), "S.../...G");
    }

    void aClickerGoesThroughAPresentation() const {
        m_window->files().openBuiltIn(course().first().load(), {}, {});
        settle();
        const int usualType = child("stopCaption")->fontInfo().pixelSize();
        press(Qt::Key_F5);
        QVERIFY(m_window->isFullScreen() && m_window->menuBar()->isHidden());
        QVERIFY(child("stopCaption")->fontInfo().pixelSize() > usualType);
        press(Qt::Key_PageDown);
        QVERIFY(workbench().playback().isPlaying());
        press(Qt::Key_PageDown);
        QCOMPARE(tutor().current(), 1);
        settle();
        press(Qt::Key_End);
        QVERIFY(workbench().playback().isAtEnd());
        press(Qt::Key_PageUp);
        QCOMPARE(tutor().current(), 0);
        press(Qt::Key_Escape);
        QVERIFY(!m_window->isFullScreen() && child("explain")->isVisible());
    }

    void aCellTellsItsHistory() const {
        begin("S....G");
        press(Qt::Key_Q);
        click({3, 0});
        auto* history = child<QListWidget>("cellHistory");
        QTRY_COMPARE(history->count(), 2);
        history->setCurrentRow(0);
        QCOMPARE(shown().step, 3);
        press(Qt::Key_F8);
        QTRY_COMPARE(shown().step, 4);
        QCOMPARE(map(), "S....G");
    }

    void theTreeGrowsWithTheRun() const {
        begin("S....G", 2);
        child<QTabBar>()->setCurrentIndex(3);
        auto& tree = dynamic_cast<TreeView&>(*child("tree"));
        QTRY_COMPARE(tree.dots().size(), 3);
        press(Qt::Key_End);
        QCOMPARE(tree.dots().size(), 6);
        QTest::mouseClick(&tree, Qt::LeftButton, {}, tree.dots()[3].place.toPoint());
        QCOMPARE(shown().step, 4);
    }

    void guessesAreScored() const {
        begin("..S..G");
        press(Qt::Key_N);
        click({2, 0});
        click({1, 0});
        QCOMPARE(label("score"), "1 of 2 right");
        QVERIFY2(label("answer").contains("f 5") && label("answer").contains("f 3"), qPrintable(label("answer")));
        QTRY_COMPARE(child<QTableView>("queue")->model()->rowCount(), 0);
    }

    void aScenesProgramWaitsForItsButton() const {
        if (!canStartAProcess()) {
            QSKIP("It starts a process");
        }
        workbench().open({.scene = sketch("S.#G/...."),
                          .setups = {Setup(addProgram({"mine", {"python3", "astar.py"}, POLKU_DOCS}))}});
        settle();
        QVERIFY(workbench().run(0).frame() == nullptr);
        QTest::mouseClick(child<QPushButton>("cancel"), Qt::LeftButton);
        settle();
        QVERIFY2(label("verdict").contains("optimal"), qPrintable(label("verdict")));
        click({2, 1});
        settle();
        QVERIFY2(!label("verdict").contains("cost"), qPrintable(label("verdict")));
    }

    void everyControlHasAName() const {
        QStringList unnamed = unnamedIn(*m_window);
        for (const auto& [key, modifiers] : {std::pair(Qt::Key_E, Qt::KeyboardModifiers(Qt::ControlModifier)),
                                             {Qt::Key_N, Qt::ControlModifier},
                                             {Qt::Key_G, Qt::ControlModifier},
                                             {Qt::Key_O, Qt::ControlModifier | Qt::ShiftModifier},
                                             {Qt::Key_F1, {}}}) {
            const Answers answers{[&](QWidget& dialog) {
                unnamed += unnamedIn(dialog);
                dialog.close();
            }};
            press(key, modifiers);
            QVERIFY(answers.areGiven());
        }
        press(Qt::Key_M, Qt::ControlModifier);
        unnamed += unnamedIn(*m_window);
        QVERIFY2(unnamed.isEmpty(), qPrintable(unnamed.join(", ")));
    }
};

QTEST_MAIN(TestWindowTeaching)
#include "test_window_teaching.moc"
