#pragma once

#include "app/window/file_commands.h"

namespace polku {

/// Opens the export dialog on what the panes show. `view` is the cells in them. Returns what was done, if anything.
QString exportFigure(Workbench& workbench, const FileCommands& files, const QRect& view, QWidget& window);

/// Opens the colour editor on the active pane.
void changeColours(Workbench& workbench, QWidget& window);

} // namespace polku
