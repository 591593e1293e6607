#pragma once

#include "core/io/lines.h"
#include "core/scene/scene.h"

// The `.map` format of the Moving AI benchmarks.
namespace polku {

bool looksLikeMovingAiMap(const Source& source);
Grid readMovingAiMap(const Source& source);
QByteArray writeMovingAiMap(const Grid& grid);

} // namespace polku
