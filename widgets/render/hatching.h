#pragma once

#include "widgets/render/cell_colours.h"
#include "widgets/render/viewport.h"

#include <QPainter>

// Patterns that tell things apart where there is no colour. They are lines, since Qt's own patterns are bitmaps.

namespace polku {

void paintHatch(QPainter& painter, const QRectF& area, Hatch hatch, const Theme& theme);
/// Over the cells whose roles have one, if they are large enough.
void paintHatches(QPainter& painter, const Picture& picture, const Viewport& viewport);

} // namespace polku
