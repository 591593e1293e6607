#pragma once

#include "widgets/render/picture.h"
#include "widgets/render/viewport.h"

#include <QPainter>

namespace polku {

/// The author's labels and arrows, in the painter's font.
void paintNotes(QPainter& painter, const Picture& picture, const Viewport& viewport);

/// For each note. Null for one that has no text or is out of view. They keep to the map, and clear of each other.
QList<QRectF> labelRectsOf(const Scene& scene, const QFont& font, const Viewport& viewport);

} // namespace polku
