#pragma once

#include "core/trace/treading.h"
#include "widgets/render/picture.h"
#include "widgets/render/viewport.h"

// Where a unit that thinks on its way has been, and where it means to go.

class QPainter;

namespace polku {

/// Cells too small for that have the trail as their colour.
bool showsTrailByCell(const Picture& picture, const Viewport& viewport);

/// Only for a picture that has a trail.
Treading treadingAt(const Picture& picture, Cell cell);

/// Darker where the unit has been more often.
void paintTrail(QPainter& painter, const Picture& picture, const Viewport& viewport);

/// What is left of a route for a unit that stands on it. Any other has all of it.
Polyline restOf(Polyline route, Point place);

} // namespace polku
