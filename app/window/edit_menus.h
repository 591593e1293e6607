#pragma once

#include "widgets/canvas/stroke.h"
#include "widgets/models/workbench.h"

#include <QMenu>

namespace polku {

class ToolStrip;

/// Cut, copy, paste and the selection. `note` tells why a paste failed.
void addSelectionActions(QMenu& menu, Workbench& workbench, ToolStrip& tools,
                         const std::function<void(const QString&)>& note);

/// What changes the whole map, or the selected part of it.
void addMapActions(QMenu& menu, Workbench& workbench, QWidget& window);

} // namespace polku
