#pragma once

#include "core/scene/scene.h"

#include <functional>
#include <optional>

// What the unit tool does to a scene. A unit never ends up where it does not fit, and one always remains.
namespace polku {

bool fits(const Grid& grid, Cell centre, UnitSize size);

/// The last of the units whose starts cover the cell.
std::optional<Unit> unitAt(const Scene& scene, Cell cell);

/// In rising order.
QList<int> groupsOf(const Scene& scene);

/// Adds up to `count` units to a group, on cells of the box that nobody starts on. They take the group's goal, or that
/// of the first unit. The same box always gives the same cells.
void scatterUnits(Scene& scene, const Box& box, int count, int group, UnitSize size);

/// Returns whether all of its units fit there. If not, none moves.
bool shiftGroup(Scene& scene, int group, Cell offset);

void removeUnits(Scene& scene, const std::function<bool(const Unit&)>& goes);

} // namespace polku
