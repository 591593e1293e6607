#pragma once

#include "widgets/render/picture.h"

#include <QImage>

namespace polku {

/// The whole map, centred. `size` is in device-independent pixels. It may be called on any thread.
QImage thumbnailOf(const Picture& picture, QSize size, double pixelRatio);

} // namespace polku
