#pragma once

#include "app/window/file_commands.h"

class QMenu;

namespace polku {

// The submenus of View whose entries depend on the moment.

/// The active pane's, as its legend has them.
void addLayerMenu(QMenu& menu, Workbench& workbench);
void addOverlayMenu(QMenu& menu, Workbench& workbench);
void addThemeMenu(QMenu& menu, Workbench& workbench, QWidget& window);
void addLanguageMenu(QMenu& menu, const FileCommands& files, QWidget& window);

/// What the user chose there. Empty for the system's.
QString chosenLanguage();

} // namespace polku
