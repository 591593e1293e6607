#pragma once

#include "core/editing/shapes.h"
#include "core/scene/scene.h"

// Edits of a whole scene, or of a rectangle of it. None puts a wall on a start, a goal or a guard.
namespace polku {

/// Everything, put on a map of that size. New cells are plain ground. What falls off the map is dropped, but the first
/// unit only loses that end.
Scene reshaped(const Scene& scene, Cell size, const Isometry& how);
Scene cropped(const Scene& scene, const Box& part);

/// The cells of the part, with the ends, guards and threats in it. It leaves plain ground behind.
Scene withPartMoved(Scene scene, const Box& part, const Isometry& how);
/// The patch's cells, terrains, guards and threats, and its ends as those of the first unit.
Scene withPatch(Scene scene, const Scene& patch, const Isometry& how);
/// The cells of the left or the top, copied over their images.
Scene madeSymmetric(Scene scene, Symmetry symmetry);

/// Frees each start, goal and guard's post that is in a wall.
void clearUnderMarkers(Scene& scene);

} // namespace polku
