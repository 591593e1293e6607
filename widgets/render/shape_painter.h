#pragma once

#include "widgets/render/picture.h"
#include "widgets/render/viewport.h"

#include <QPainter>

// The parts of a frame that are not cells. They do nothing for a picture without a frame.
namespace polku {

/// Those drawn so far, but for the path and what lies on it.
void paintShapes(QPainter& painter, const Picture& picture, const Viewport& viewport);

/// Those that lie on the path, and are as wide.
void paintConnectors(QPainter& painter, const Picture& picture, const Viewport& viewport, double width);

/// Such as scans and sight tests.
void paintLinesOfStep(QPainter& painter, const Picture& picture, const Viewport& viewport);

/// A dot for each site that the search has reached, with a line to its parent.
void paintSites(QPainter& painter, const Picture& picture, const Viewport& viewport);

} // namespace polku
