#pragma once

#include "widgets/render/picture.h"
#include "widgets/render/viewport.h"

class QPainter;

namespace polku {

/// What lies on the ground: the patrols, the cones of a run's guards, and how far its unit is heard.
void paintSenses(QPainter& painter, const Picture& picture, const Viewport& viewport);

/// Where a run has them, and hollow at their posts; without such a run, at their posts.
void paintGuards(QPainter& painter, const Picture& picture, const Viewport& viewport);

void paintGuard(QPainter& painter, QPointF centre, double radius, Point facing, const Theme& theme,
                bool isHollow = false);

} // namespace polku
