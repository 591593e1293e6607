#pragma once

#include "widgets/canvas/stroke.h"
#include "widgets/render/picture.h"
#include "widgets/render/viewport.h"

#include <QPainter>

// What only the editor shows, over the picture.
namespace polku {

/// What a click on the hovered cell would paint.
void paintPreview(QPainter& painter, const Picture& picture, const Viewport& viewport, const Toolbox& toolbox,
                  const Grid& shown);
void paintMirrors(QPainter& painter, const Picture& picture, const Viewport& viewport, Symmetry symmetry);
void paintSelection(QPainter& painter, const Theme& theme, const Viewport& viewport, const Box& box);

/// A line on what a press would do, out of the pointer's way.
void paintNotice(QPainter& painter, const Theme& theme, const QRect& room, QPoint pointer, const QString& notice,
                 bool isScheduled);

} // namespace polku
