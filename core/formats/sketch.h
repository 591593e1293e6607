#pragma once

#include "core/io/lines.h"
#include "core/scene/scene.h"

// A sketch is a map as text: `.` ground, `#` wall, `1` to `9` a cost, `S` the start and `G` the goal.
namespace polku {

inline constexpr int kHighestDigit = 9;

/// A cost above `kHighestDigit` gets that digit.
char symbolOf(Terrain terrain);

Scene readSketch(const Source& source);
QByteArray writeSketch(const Scene& scene);

/// What a sketch of this scene's map and ends would not hold.
QStringList lossesOfSketch(const Scene& scene);

} // namespace polku
