#include "app/window/presentation.h"

#include <QApplication>
#include <QDockWidget>
#include <QKeyEvent>
#include <QMenuBar>
#include <QScreen>
#include <QStatusBar>
#include <QToolBar>

namespace polku {

void Presentation::begin(QWidget& tools) {
    constexpr int kLinesOnScreen = 38;
    m_isOn = true;
    m_layout = m_window.saveState();
    m_state = m_window.windowState();
    m_hidden = {m_window.menuBar(), m_window.statusBar(), m_window.findChild<QToolBar*>(), &tools};
    // Without captions, the Explain panel is what there is to read.
    for (QDockWidget* dock : m_window.findChildren<QDockWidget*>()) {
        if (!dock->isHidden() && (dock->objectName() != "explain" || !m_workbench.tutor().lesson().isEmpty())) {
            m_hidden.append(dock);
        }
    }
    std::ranges::for_each(m_hidden, &QWidget::hide);
    // The keys of a hidden menu bar would not work.
    m_window.addActions(m_window.menuBar()->actions());
    const int type =
        std::max(m_window.screen()->size().height() / kLinesOnScreen, m_window.fontInfo().pixelSize() * 5 / 4);
    m_window.centralWidget()->setStyleSheet(
        QStringLiteral("#lessonBar *, #predictBar *, polku--Pane * { font-size: %1px; }").arg(type));
    m_window.setWindowState(m_state | Qt::WindowFullScreen);
    QApplication::instance()->installEventFilter(this);
}

void Presentation::end() {
    if (!std::exchange(m_isOn, false)) {
        return;
    }
    QApplication::instance()->removeEventFilter(this);
    for (QAction* menu : m_window.menuBar()->actions()) {
        m_window.removeAction(menu);
    }
    m_window.centralWidget()->setStyleSheet({});
    m_window.setWindowState(m_state);
    std::ranges::for_each(m_hidden, &QWidget::show);
    m_window.restoreState(m_layout);
}

bool Presentation::eventFilter(QObject* watched, QEvent* event) {
    const auto* widget = qobject_cast<QWidget*>(watched);
    const bool isKey = event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyPress;
    const int key =
        isKey && widget != nullptr && widget->window() == &m_window ? dynamic_cast<QKeyEvent&>(*event).key() : 0;
    Tutor& tutor = m_workbench.tutor();
    if (key != Qt::Key_Escape && (tutor.lesson().isEmpty() || (key != Qt::Key_PageDown && key != Qt::Key_PageUp))) {
        return false;
    }
    if (event->type() == QEvent::ShortcutOverride) {
        event->accept();
    } else if (key == Qt::Key_Escape) {
        end();
    } else if (key == Qt::Key_PageDown) {
        tutor.advance();
    } else {
        tutor.goTo(tutor.current() - 1);
    }
    return true;
}

} // namespace polku
