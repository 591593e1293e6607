#pragma once

#include "app/window/file_commands.h"
#include "app/window/presentation.h"
#include "widgets/teaching/lesson_bar.h"

class QMenu;

namespace polku {

class Dock;
class ToolStrip;

/// The Teach menu, and the panels that it opens.
class TeachCommands : public QObject {
public:
    TeachCommands(Workbench& workbench, FileCommands& files, QMainWindow& window);

    /// Gives the Explain dock its pages for questions, and the lesson's dock its editor.
    void addTo(QMenu& menu, ToolStrip& tools, Dock& explain, Dock& lesson);
    [[nodiscard]] LessonBar::Actions lessonActions() const { return m_actions; }
    [[nodiscard]] Presentation& presentation() { return m_presentation; }

private:
    void addLessonActions(QMenu& menu, ToolStrip& tools, Dock& dock);
    void addQuestionActions(QMenu& menu, ToolStrip& tools, Dock& dock);
    bool mayLeaveScene();

    Workbench& m_workbench;
    FileCommands& m_files;
    QMainWindow& m_window;
    Presentation m_presentation;
    LessonBar::Actions m_actions{};
};

} // namespace polku
