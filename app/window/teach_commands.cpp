#include "app/window/teach_commands.h"

#include "app/window/course.h"
#include "app/window/program_dialog.h"
#include "core/text.h"
#include "widgets/dialogs/questions.h"
#include "widgets/look/icons.h"
#include "widgets/look/parts.h"
#include "widgets/panels/dock.h"
#include "widgets/panels/tool_strip.h"
#include "widgets/teaching/breakpoint_panel.h"
#include "widgets/teaching/history_panel.h"
#include "widgets/teaching/lesson_panel.h"
#include "widgets/teaching/tree_view.h"

#include <QMenu>
#include <QVBoxLayout>

namespace polku {

TeachCommands::TeachCommands(Workbench& workbench, FileCommands& files, QMainWindow& window)
    : m_workbench(workbench), m_files(files), m_window(window), m_presentation(workbench, window) {
    workbench.tutor().setMayLeave([this] { return mayLeaveScene(); });
}

void TeachCommands::addTo(QMenu& menu, ToolStrip& tools, Dock& explain, Dock& lesson) {
    QMenu* lessons = menu.addMenu(Tr::tr("&Course"));
    for (const CourseLesson& each : course()) {
        const QString label = QString::number(lessons->actions().size() + 1) + ". " + each.title;
        lessons->addAction(label, this,
                           [this, each] { m_files.openBuiltIn(each.load(), each.title, Tr::tr("lesson")); });
    }
    addLessonActions(menu, tools, lesson);
    menu.addSeparator();
    addQuestionActions(menu, tools, explain);
    menu.addSeparator();
    menu.addAction(Tr::tr("Add Your &Own Algorithm…"), this, [this] {
        if (const Algorithm* algorithm = editPrograms(m_window)) {
            m_workbench.setSetup(m_workbench.activePane(), Setup(*algorithm).withConsent());
        }
    });
}

void TeachCommands::addLessonActions(QMenu& menu, ToolStrip& tools, Dock& dock) {
    Tutor& tutor = m_workbench.tutor();
    auto* editor = new LessonPanel(m_workbench);
    dock.addPage(dock.windowTitle(), editor);
    menu.addAction(Tr::tr("&Add This Moment to the Lesson"), Qt::CTRL | Qt::Key_L, this, [&dock, editor] {
        dock.showPage(editor);
        editor->addMoment();
    });
    menu.addAction(Tr::tr("&Edit the Lesson"), this, [&dock, editor] { dock.showPage(editor); });
    const auto add = [&](const QString& text, const QKeySequence& key, const QString& icon, auto slot) {
        QAction* action = menu.addAction(lineIcon(icon), text, key, this, slot);
        action->setToolTip(toolTipWithKey(*action));
        action->setIconVisibleInMenu(false);
        return action;
    };
    m_actions.next = add(Tr::tr("&Next Stop"), Qt::CTRL | Qt::Key_PageDown, "forward",
                         [&tutor] { tutor.goTo(tutor.current() + 1); });
    m_actions.previous =
        add(Tr::tr("Pre&vious Stop"), Qt::CTRL | Qt::Key_PageUp, "back", [&tutor] { tutor.goTo(tutor.current() - 1); });
    m_actions.present = add(Tr::tr("&Present"), Qt::Key_F5, "present", [this, &tools, &tutor] {
        if (m_presentation.isOn()) {
            m_presentation.end();
        } else if (tutor.lesson().isEmpty() || tutor.isSceneInLesson() || mayLeaveScene()) {
            m_presentation.begin(tools);
            // Whoever has just added the last stop means to begin with the first.
            if (tutor.current() == tutor.lesson().size() - 1) {
                tutor.goTo(0);
            }
        }
    });
    connect(&m_files, &FileCommands::opened, &dock, [&dock, &tutor] {
        if (tutor.lesson().isEmpty()) {
            dock.hide();
        }
    });
    connect(&tutor, &Tutor::changed, this, [this, &tutor] {
        m_actions.next->setEnabled(tutor.current() + 1 < tutor.lesson().size());
        m_actions.previous->setEnabled(tutor.current() > 0);
    });
}

void TeachCommands::addQuestionActions(QMenu& menu, ToolStrip& tools, Dock& dock) {
    auto* questions = new QWidget;
    auto* breakpoint = new BreakpointPanel(m_workbench);
    auto* tree = new TreeView(m_workbench);
    auto* layout = new QVBoxLayout(questions);
    layout->setContentsMargins({});
    layout->addWidget(new HistoryPanel(m_workbench), 1);
    layout->addWidget(breakpoint);
    dock.addPage(Tr::tr("Ask"), questions);
    dock.addPage(Tr::tr("Tree"), tree);
    connect(&m_workbench, &Workbench::cellAsked, questions, [this, &dock, questions] {
        if (m_workbench.askedCell()) {
            dock.showPage(questions);
        }
    });

    menu.addActions({tools.actionOf(Tool::Ask), tools.actionOf(Tool::Guess)});
    const auto runTowards = [&dock, questions, breakpoint](Heading heading) {
        return [&dock, questions, breakpoint, heading] {
            dock.showPage(questions);
            breakpoint->run(heading);
        };
    };
    menu.addAction(Tr::tr("Run &Forwards to the Breakpoint"), Qt::Key_F8, this, runTowards(Heading::Forwards));
    menu.addAction(Tr::tr("Run &Backwards to the Breakpoint"), Qt::SHIFT | Qt::Key_F8, this,
                   runTowards(Heading::Backwards));
    menu.addAction(Tr::tr("Search &Tree"), this, [&dock, tree] { dock.showPage(tree); });
    QAction* contours = menu.addAction(Tr::tr("Contours"), Qt::Key_C, &m_workbench, &Workbench::setShowsContours);
    contours->setCheckable(true);
    connect(&m_workbench, &Workbench::lookChanged, contours,
            [this, contours] { contours->setChecked(m_workbench.showsContours()); });
}

/// What is drawn before an audience, or on the built-in course, is only a try. Undo still brings it back.
bool TeachCommands::mayLeaveScene() {
    if (m_presentation.isOn() || m_files.hasBuiltInLesson()) {
        return true;
    }
    const int answer =
        ask(m_window, QMessageBox::Question, Tr::tr("Keep the map as it is now, as a stop of its own?"),
            Tr::tr("No stop of the lesson has this map."), QMessageBox::Yes | QMessageBox::No | QMessageBox::Cancel);
    if (answer == QMessageBox::Yes) {
        m_workbench.tutor().addMoment();
    }
    return answer != QMessageBox::Cancel;
}

} // namespace polku
