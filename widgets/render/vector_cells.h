#pragma once

#include "widgets/render/picture.h"
#include "widgets/render/viewport.h"

#include <QPainter>

namespace polku {

/// The cells as one path for each colour: separate rectangles would show seams, and be six times the size. Returns
/// false, and paints nothing, if they would take so many rectangles as to choke a viewer.
bool paintVectorCells(QPainter& painter, const Picture& picture, const Viewport& viewport);

} // namespace polku
