#pragma once

#include "app/window/main_window.h"
#include "core/formats/sketch.h"
#include "tests/support/scenes.h"
#include "widgets/panels/pane_grid.h"

#include <QApplication>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QSettings>
#include <QTemporaryDir>
#include <QTest>

namespace polku::test {

/// The thread sanitizer does not survive the way in which Qt starts one.
inline bool canStartAProcess() {
    return !qEnvironmentVariableIsSet("TSAN_OPTIONS");
}

/// Answers the dialogs that the next input opens, one after the other.
class Answers {
public:
    using Answer = std::function<void(QWidget&)>;

    Answers(std::initializer_list<Answer> answers) : m_answers(answers) {
        QObject::connect(&m_timer, &QTimer::timeout, [this] {
            QWidget* dialog = QApplication::activeModalWidget();
            if (dialog != nullptr && dialog != m_answering && !m_answers.isEmpty()) {
                // Later, since an answer can open the next dialog, and a timer does not fire inside itself.
                QTimer::singleShot(0, &m_timer, [this, dialog, answer = m_answers.takeFirst()] {
                    const QScopedValueRollback answering(m_answering, dialog);
                    answer(*dialog);
                });
            }
        });
        m_timer.start(20);
    }

    [[nodiscard]] bool areGiven() const { return m_answers.isEmpty() && QApplication::activeModalWidget() == nullptr; }

private:
    QList<Answer> m_answers;
    QTimer m_timer;
    /// An answer that waits for something must not be interrupted by the next.
    QWidget* m_answering = nullptr;
};

inline Answers::Answer typing(const QString& path) {
    return [path](QWidget& dialog) {
        auto* name = dialog.findChild<QLineEdit*>("fileNameEdit");
        name->setText(path);
        QTest::keyClick(name, Qt::Key_Return);
    };
}

inline Answers::Answer pressing(QMessageBox::StandardButton button) {
    return [button](QWidget& dialog) {
        QTest::mouseClick(qobject_cast<QMessageBox*>(&dialog)->button(button), Qt::LeftButton);
    };
}

/// For suites that drive the real window with mouse and key events. Each test gets a new one.
class WindowTest : public QObject {
    Q_OBJECT

protected:
    QTemporaryDir m_folder;
    std::unique_ptr<MainWindow> m_window;

    [[nodiscard]] Workbench& workbench() const { return m_window->workbench(); }
    [[nodiscard]] GridView& view(int pane = 0) const { return m_window->panes().pane(pane).view(); }
    [[nodiscard]] QPoint pointOf(Cell cell) const { return view().viewport().centreOf(cell).toPoint(); }
    [[nodiscard]] QByteArray map() const { return writeSketch(workbench().scene()).trimmed().replace('\n', '/'); }
    [[nodiscard]] Position shown(int pane = 0) const { return workbench().run(pane).frame()->position(); }

    template <class Widget = QWidget>
    [[nodiscard]] Widget* child(const QString& name = {}) const {
        return m_window->findChild<Widget*>(name);
    }
    [[nodiscard]] QString label(const QString& name) const { return child<QLabel>(name)->text().simplified(); }

    void settle() const {
        QVERIFY(QTest::qWaitFor([this] { return workbench().isIdle(); }, 60'000));
        QTest::qWait(1);
    }

    void begin(const QString& rows, Step step = kEnd.step) const {
        workbench().open({.scene = sketch(rows), .view = {.step = step}});
        settle();
    }

    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) const {
        m_window->activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(m_window.get()));
        QTest::keyClick(m_window.get(), key, modifiers);
    }

    void drag(Cell from, Cell to, Qt::MouseButton button = Qt::LeftButton) const {
        const QPoint end = pointOf(to);
        QTest::mousePress(&view(), button, {}, pointOf(from));
        QTest::mouseMove(&view(), end);
        QTest::mouseRelease(&view(), button, {}, end);
    }

    void pick(QWidget* button, const QString& filter) const {
        QTest::mouseClick(button, Qt::LeftButton);
        auto* field = QApplication::activePopupWidget()->findChild<QLineEdit*>();
        QTest::keyClicks(field, filter);
        QTest::keyClick(field, Qt::Key_Return);
        settle();
    }

    void openWindow() {
        m_window = std::make_unique<MainWindow>();
        m_window->resize(1280, 720);
        m_window->show();
        QVERIFY(QTest::qWaitForWindowActive(m_window.get()));
        settle();
    }

private slots:
    void initTestCase() {
        QCoreApplication::setOrganizationName("Polku");
        // A test that starts another window in a process of its own hands this folder on.
        qputenv("XDG_DATA_HOME", qEnvironmentVariable("POLKU_CRASH_IN", m_folder.path()).toLocal8Bit());
        QSettings::setDefaultFormat(QSettings::IniFormat);
        QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, m_folder.path());
    }

    void init() {
        QSettings().clear();
        openWindow();
    }

    void cleanup() { m_window.reset(); }
};

} // namespace polku::test
