
#include "app/window/examples.h"
#include "core/algorithms/catalogue.h"
#include "core/formats/formats.h"
#include "tests/app/window_test.h"
#include "widgets/render/drawing_files.h"

#include <QDialogButtonBox>
#include <QMenuBar>
#include <QPushButton>
#include <QSpinBox>
#include <QTabBar>

using namespace polku;
using namespace polku::test;

/// Fires actions at the window without waiting for its runs. POLKU_ACTIONS and POLKU_SEED choose how many and which.
class TestWindowAtRandom : public WindowTest {
    Q_OBJECT

    Random m_random{static_cast<quint32>(qEnvironmentVariableIntValue("POLKU_SEED"))};

    int below(qsizetype count) { return m_random.below(static_cast<int>(count)); }
    auto anyOf(const auto& items) { return m_random.pick(items); }
    QPoint pointIn(const QWidget& widget) { return {below(widget.width() + 1), below(widget.height() + 1)}; }

    /// Those that resize or make a map are accepted, with small numbers. Of the rest, none saves anything.
    void answer(QWidget& dialog) {
        auto* buttons = dialog.findChild<QDialogButtonBox*>();
        const auto buttonOf = [buttons](auto role) { return buttons != nullptr ? buttons->button(role) : nullptr; };
        if (QPushButton* discard = buttonOf(QDialogButtonBox::Discard)) {
            discard->click();
        } else if (dialog.findChild<QSpinBox*>() == nullptr || buttonOf(QDialogButtonBox::Ok) == nullptr ||
                   below(4) == 0) {
            dialog.close();
        } else if (dialog.property("isFilled").toBool()) {
            buttonOf(QDialogButtonBox::Ok)->click();
        } else {
            dialog.setProperty("isFilled", true);
            for (QSpinBox* field : dialog.findChildren<QSpinBox*>()) {
                field->setValue(1 + below(40));
            }
        }
    }

    void triggerAMenuItem() {
        QAction* action = anyOf(m_window->menuBar()->actions());
        while (action->menu() != nullptr && !action->menu()->isEmpty()) {
            emit action->menu()->aboutToShow();
            action = anyOf(action->menu()->actions());
        }
        if (action->shortcut() != QKeySequence(Qt::CTRL | Qt::Key_Q)) {
            action->trigger();
        }
    }

    void dragOnAMap() {
        GridView& target = view(below(workbench().paneCount()));
        const Qt::MouseButton button = below(4) == 0 ? Qt::RightButton : Qt::LeftButton;
        QTest::mousePress(&target, button, {}, pointIn(target));
        QTest::mouseMove(&target, pointIn(target));
        QTest::mouseRelease(&target, button, {}, pointIn(target));
    }

    void exportAFigure() {
        Figure figure = workbench().figure();
        figure.options.steps = {Position{.step = below(50)}};
        figure.options.hasContours = true;
        saveDrawing(m_folder.filePath(anyOf(QStringList{"a.svg", "a.png", "a.pdf"})), drawingOf(figure));
    }

    void saveAndOpen() {
        const QString path = m_folder.filePath("scene.polku");
        const Project project = workbench().project();
        saveFile(path, project);
        const Project read = openFile(path).project;
        QVERIFY(read.scene == project.scene && read.setups == project.setups &&
                read.lesson.size() == project.lesson.size());
        m_window->files().open(path);
    }

    /// Experiments and the like, which would otherwise pile up and go on running.
    static void closeOtherWindows() {
        for (QWidget* window : QApplication::topLevelWidgets()) {
            if (window->isVisible() && window->testAttribute(Qt::WA_DeleteOnClose)) {
                window->deleteLater();
            }
        }
    }

    QList<std::pair<int, std::function<void()>>> weightedActions() {
        const auto anySetup = [this] { return randomSetup(m_random, *anyOf(allAlgorithms())); };
        return {{300, [this] { dragOnAMap(); }},
                {200, [this] { triggerAMenuItem(); }},
                {80, [this] { anyOf(child("tools")->findChildren<QAbstractButton*>())->click(); }},
                {80, [this] { workbench().document().history().undo(); }},
                {30, [this] { workbench().document().history().redo(); }},
                {80, [this, anySetup] { workbench().setSetup(below(workbench().paneCount()), anySetup()); }},
                {20, [this, anySetup] { workbench().addPane(anySetup()); }},
                {25, [this] { workbench().closePane(below(workbench().paneCount())); }},
                {120,
                 [this] {
                     workbench().playback().jumpTo({.step = below(workbench().playback().extent().lastStep() + 2)});
                 }},
                {20, [this] { child<QTabBar>()->setCurrentIndex(below(4)); }},
                {20, closeOtherWindows},
                {15, [this] { m_window->files().openExample(anyOf(examples())); }},
                {8, [this] { saveAndOpen(); }},
                {4, [this] { exportAFigure(); }},
                {2, [this] { openWindow(); }}};
    }

private slots:
    void nothingCrashesOrHangs() {
        QTimer answering;
        connect(&answering, &QTimer::timeout, this, [this] {
            if (QWidget* dialog = QApplication::activeModalWidget()) {
                QTimer::singleShot(0, dialog, [this, dialog] { answer(*dialog); });
            }
        });
        answering.start(5);
        QList<std::function<void()>> actions;
        for (const auto& [weight, action] : weightedActions()) {
            actions.insert(0, weight, action);
        }
        const int count = qEnvironmentVariable("POLKU_ACTIONS", "600").toInt();
        for (int done = 0; done < count && !QTest::currentTestFailed(); ++done) {
            anyOf(actions)();
            QCoreApplication::processEvents();
            QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
            if (QWidget* popup = QApplication::activePopupWidget()) {
                popup->close();
            }
            if (constexpr int kBetweenReports = 5000; (done + 1) % kBetweenReports == 0) {
                qInfo("%d actions, %lld widgets", done + 1, qlonglong{QApplication::allWidgets().size()});
            }
        }
        // And it still does its job.
        settle();
        begin("S.#G/....");
        QVERIFY2(label("verdict").contains("optimal"), qPrintable(label("verdict")));
    }
};

QTEST_MAIN(TestWindowAtRandom)
#include "test_window_at_random.moc"
