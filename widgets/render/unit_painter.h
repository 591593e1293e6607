#pragma once

#include "widgets/render/picture.h"
#include "widgets/render/viewport.h"

#include <QPainter>

namespace polku {

/// The units where the frame has them, or at their starts if it does not walk. A lone unit that does not is left to
/// the start's marker.
void paintUnits(QPainter& painter, const Picture& picture, const Viewport& viewport);

/// Those of the tick that the units glide towards.
const Poses& posesTowards(const Frame& frame, double glide);
/// Where one of them is, on its way to that.
Point placeOf(std::size_t index, const Poses& poses, const Poses& others, double glide);

/// One of them, for the legend.
void paintUnit(QPainter& painter, QPointF centre, double radius, Role role, int group, const Theme& theme);

/// A goal, and the first group that has it.
struct Goal {
    Cell cell;
    int group = 0;
};

/// Each once, the first unit's first.
std::vector<Goal> goalsOf(const Scene& scene);
/// That of the unit whose search is shown comes first.
std::vector<Goal> goalsOf(const Picture& picture);

/// Goals that are too many for a marker each.
void paintGoalDots(QPainter& painter, const std::vector<Goal>& goals, const Picture& picture, const Viewport& viewport);

} // namespace polku
