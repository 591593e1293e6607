#pragma once

#include "widgets/render/picture.h"
#include "widgets/render/viewport.h"

#include <QPainter>

namespace polku {

/// The cells' colours, the stripes of costly ground and the grid's lines: as pixels, or as vectors on paper.
void paintCells(QPainter& painter, const Picture& picture, const Viewport& viewport);

inline int stripesPerCell(double cellSize) {
    return std::clamp(static_cast<int>(cellSize / 9), 1, 4);
}

bool paintsPixels(const QPainter& painter);

/// While it lives, the painter's units are the device's own pixels.
class DevicePixels {
public:
    explicit DevicePixels(QPainter& painter);
    ~DevicePixels() { m_painter.restore(); }
    Q_DISABLE_COPY_MOVE(DevicePixels)

    /// From the painter's former units.
    [[nodiscard]] const QTransform& transform() const { return m_transform; }
    [[nodiscard]] double scale() const { return m_transform.m11(); }

private:
    QPainter& m_painter;
    QTransform m_transform;
};

} // namespace polku
