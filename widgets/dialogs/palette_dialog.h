#pragma once

#include "widgets/models/workbench.h"

#include <QWidget>

namespace polku {

/// Asks for the scene's named terrains. Where one gets another cost, so do its cells.
void editPalette(Workbench& workbench, QWidget& window);

} // namespace polku
