#pragma once

#include "core/formats/lines.h"
#include "core/scene/scene.h"

// The `.map` format of the Moving AI benchmarks.
namespace polku {

bool looksLikeMovingAiMap(const Source& source);
Grid readMovingAiMap(const Source& source);
QByteArray writeMovingAiMap(const Grid& grid);

/// What such a file of this scene's map and ends would not hold.
QStringList lossesOfMovingAiMap(const Scene& scene);

} // namespace polku
