#pragma once

#include "widgets/render/picture.h"
#include "widgets/render/viewport.h"

#include <QPainter>

// For sheets whose areas, such as clusters or polygons, are outlined. Both do nothing for a picture without a frame.
namespace polku {

void paintAreaBorders(QPainter& painter, const Picture& picture, const Viewport& viewport);

/// At the top right of each area that has room for one, where no cell has a number.
void paintAreaLabels(QPainter& painter, const Picture& picture, const Viewport& viewport);

} // namespace polku
