#pragma once

#include "widgets/render/legend.h"
#include "widgets/render/picture.h"
#include "widgets/render/viewport.h"

#include <QPainter>

namespace polku {

/// Lines of equal f, or of the main number of a search that has no f.
void paintContours(QPainter& painter, const Picture& picture, const Viewport& viewport);

/// Empty if the picture has none.
QList<LegendEntry> legendOfContours(const Picture& picture);

} // namespace polku
