#pragma once

#include "widgets/render/picture.h"
#include "widgets/render/viewport.h"

#include <QPainter>

namespace polku {

/// Paints a picture, for the window and for every kind of figure. Its cost follows the pixels in view, not the map.
void paintPicture(QPainter& painter, const Picture& picture, const Viewport& viewport);

/// Of more goals than this, only the first unit's has a marker.
inline constexpr std::size_t kMostGoalMarkers = 12;

/// Of the markers of the start and the goal, which never shrink out of sight.
double radiusOfEnds(const Viewport& viewport);

/// For a number such as 12.4, in text of at least that size.
inline bool hasRoomForNumbers(double cellSize, double smallestType) {
    return cellSize >= 2.8 * std::ceil(smallestType);
}

} // namespace polku
