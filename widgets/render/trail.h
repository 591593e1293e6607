#pragma once

#include "core/trace/treading.h"
#include "widgets/render/picture.h"
#include "widgets/render/viewport.h"

// Where a unit that thinks on its way has been.

class QPainter;

namespace polku {

/// Cells too small for that have the trail as their colour.
bool showsTrailByCell(const Picture& picture, const Viewport& viewport);

/// As a line, unless the theme fills cells and there is no heat map for that to hide.
bool isTrailALine(const Theme& theme, const Trace& trace);

/// Only for a picture that has a trail.
Treading treadingAt(const Picture& picture, Cell cell);

/// Darker where the unit has been more often.
void paintTrail(QPainter& painter, const Picture& picture, const Viewport& viewport);

} // namespace polku
