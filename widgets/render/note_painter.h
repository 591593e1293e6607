#pragma once

#include "widgets/render/picture.h"
#include "widgets/render/viewport.h"

#include <QPainter>

namespace polku {

/// The author's labels and arrows, in the painter's font.
void paintNotes(QPainter& painter, const Picture& picture, const Viewport& viewport);

/// Around its cell, but moved to lie on the part of the map that shows. Empty for a note with no text.
QRectF labelRectOf(const Note& note, const QFont& font, const Grid& grid, const Viewport& viewport);

} // namespace polku
