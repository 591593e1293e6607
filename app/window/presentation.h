#pragma once

#include "widgets/models/workbench.h"

#include <QMainWindow>

namespace polku {

/// The window for an audience: full screen, with large type and no tools. A clicker's keys go through the lesson.
class Presentation : public QObject {
public:
    Presentation(Workbench& workbench, QMainWindow& window) : m_workbench(workbench), m_window(window) {}

    [[nodiscard]] bool isOn() const { return m_isOn; }
    /// `tools` go too, besides the window's bars and docks.
    void begin(QWidget& tools);
    void end();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    Workbench& m_workbench;
    QMainWindow& m_window;
    bool m_isOn = false;
    QList<QWidget*> m_hidden;
    QByteArray m_layout;
    Qt::WindowStates m_state;
};

} // namespace polku
