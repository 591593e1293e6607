#pragma once

#include "widgets/render/drawing.h"

namespace polku {

/// Viewers slow down any that has more.
inline constexpr double kMostFramesPerSecond = 25;

/// A frame for each page. They take `seconds` in all, and the last stays for `pause` more. It holds one at a time.
/// `onPage` may throw to cancel it.
void writeGif(QIODevice& file, const Drawing& drawing, double seconds, double pause,
              const std::function<void(int)>& onPage);

} // namespace polku
