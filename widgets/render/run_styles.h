#pragma once

#include "widgets/render/theme.h"

#include <QPainter>

// How a run looks in a chart. Its marker has a shape of its own, so that colour is never the only clue.

namespace polku {

void paintMarker(QPainter& painter, QPointF centre, double radius, int run, const Theme& theme);
/// For a run that failed.
void paintCross(QPainter& painter, QPointF centre, double radius, int run, const Theme& theme);
QPen penOfRun(int run, const Theme& theme);

} // namespace polku
