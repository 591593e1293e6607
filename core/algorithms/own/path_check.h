#pragma once

#include "core/scene/path.h"
#include "core/scene/polyline.h"
#include "core/scene/scene.h"

namespace polku {

/// A path that came from outside Polku, held to the scene's rules.
struct CheckedPath {
    /// If it is sound, one of the two.
    Path cells{};
    Polyline corners{};
    /// Otherwise why not, and the two ends of its first illegal move.
    QString fault{};
    Polyline culprit{};
};

/// Points that lie in a row, a column or a diagonal stand for the moves between them.
CheckedPath checkPath(const Polyline& points, const Scene& scene, bool allowsAnyAngle);

} // namespace polku
