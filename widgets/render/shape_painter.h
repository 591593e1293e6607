#pragma once

#include "widgets/render/picture.h"
#include "widgets/render/viewport.h"

#include <QPainter>

// The parts of a frame that are not cells. Both do nothing for a picture without a frame.
namespace polku {

/// The lines of the current step, such as scans and sight tests, and the shapes drawn so far but for the path.
void paintLines(QPainter& painter, const Picture& picture, const Viewport& viewport);

/// A dot for each site that the search has reached, with a line to its parent.
void paintSites(QPainter& painter, const Picture& picture, const Viewport& viewport);

} // namespace polku
