#include "app/window/edit_menus.h"

#include "widgets/dialogs/resize_dialog.h"
#include "widgets/panels/tool_strip.h"

namespace polku {
namespace {

void enableWithSelection(QAction* action, Selection& selection) {
    action->setEnabled(false);
    QObject::connect(&selection, &Selection::changed, action,
                     [action, &selection] { action->setEnabled(selection.box().has_value()); });
}

void addReshaping(QMenu& menu, Workbench& workbench, QWidget& window) {
    Selection& selection = workbench.selection();
    menu.addAction(Tr::tr("&Resize…"), &menu, [&workbench, &window] {
        if (ResizeDialog dialog(workbench.scene(), workbench.theme(), window); dialog.exec() == QDialog::Accepted) {
            workbench.document().reshapeScene(Tr::tr("Resize"), dialog.scene());
        }
    });
    enableWithSelection(menu.addAction(Tr::tr("Cr&op to the Selection"), &selection, &Selection::crop), selection);
    for (const auto& [name, key, howOf] :
         {std::tuple(Tr::tr("Flip Sideways"), Qt::Key_X, &Isometry::flippingSideways),
          std::tuple(Tr::tr("Flip Upside Down"), Qt::Key_Y, &Isometry::flippingUpsideDown),
          std::tuple(Tr::tr("Rotate Right"), Qt::Key_Z, &Isometry::turning)}) {
        menu.addAction(name, key, &selection,
                       [&selection, text = name, how = howOf] { selection.transform(text, how); });
    }
    menu.addAction(Tr::tr("Rotate Left"), Qt::SHIFT | Qt::Key_Z, &selection, [&selection] {
        selection.transform(Tr::tr("Rotate Left"),
                            [](const Box& box) { return Isometry::turning(Isometry::turning(box)(box)).inverse(); });
    });
    QMenu* symmetries = menu.addMenu(Tr::tr("Make S&ymmetric"));
    for (const Symmetry symmetry : std::span(kAllSymmetries).subspan(1)) {
        symmetries->addAction(labelOf(symmetry), &menu, [&workbench, symmetry] {
            workbench.document().editScene(Tr::tr("Make Symmetric"), madeSymmetric(workbench.scene(), symmetry));
        });
    }
}

} // namespace

void addSelectionActions(QMenu& menu, Workbench& workbench, ToolStrip& tools,
                         const std::function<void(const QString&)>& note) {
    Selection& selection = workbench.selection();
    enableWithSelection(menu.addAction(Tr::tr("Cu&t"), QKeySequence::Cut, &selection,
                                       [&selection] {
                                           selection.copy();
                                           selection.erase(Tr::tr("Cut"));
                                       }),
                        selection);
    menu.addAction(Tr::tr("&Copy"), QKeySequence::Copy, &selection, &Selection::copy);
    menu.addAction(Tr::tr("&Paste"), QKeySequence::Paste, &selection, [&workbench, &tools, note] {
        try {
            workbench.selection().paste(
                workbench.hovered().value_or(workbench.selection().box().value_or(Box()).first));
            tools.choose(Tool::Select);
        } catch (const Error& error) {
            note(error.message());
        }
    });
    enableWithSelection(menu.addAction(Tr::tr("&Delete"), QKeySequence::Delete, &selection,
                                       [&selection] { selection.erase(Tr::tr("Delete")); }),
                        selection);
    menu.addAction(Tr::tr("Select &All"), QKeySequence::SelectAll, &selection, [&workbench, &tools] {
        tools.choose(Tool::Select);
        workbench.selection().select(workbench.scene().grid.box());
    });
    enableWithSelection(menu.addAction(Tr::tr("Select &None"), Qt::Key_Escape, &selection,
                                       [&selection] { selection.select(std::nullopt); }),
                        selection);
}

void addMapActions(QMenu& menu, Workbench& workbench, QWidget& window) {
    menu.addSeparator();
    addReshaping(menu, workbench, window);
    menu.addSeparator();
    menu.addAction(Tr::tr("&Swap Start and Goal"), &menu, [&workbench] {
        Scene scene = workbench.scene();
        for (Unit& unit : scene.units) {
            std::swap(unit.start, unit.goal);
        }
        workbench.document().editScene(Tr::tr("Swap Start and Goal"), scene);
    });
    menu.addAction(Tr::tr("&Clear Walls and Costs"), &menu, [&workbench] {
        Scene scene = workbench.scene();
        scene.grid = Grid(scene.grid.width(), scene.grid.height());
        scene.edits.clear();
        workbench.document().editScene(Tr::tr("Clear Walls and Costs"), scene);
    });
    QAction* clearEdits = menu.addAction(Tr::tr("Clear Scheduled &Edits"), &menu, [&workbench] {
        Scene scene = workbench.scene();
        scene.edits.clear();
        for (Unit& unit : scene.units) {
            unit.goalMoves.clear();
        }
        workbench.document().editScene(Tr::tr("Clear Scheduled Edits"), scene);
    });
    QObject::connect(&workbench.document(), &Document::changed, clearEdits,
                     [&workbench, clearEdits] { clearEdits->setEnabled(!ticksOfEdits(workbench.scene()).empty()); });
}

} // namespace polku
