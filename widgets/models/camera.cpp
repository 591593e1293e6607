#include "widgets/models/camera.h"

#include <algorithm>

namespace polku {
namespace {

constexpr double kLargestCell = 200;

double fittingCellSize(const Camera::Lens& lens) {
    constexpr double kLargestFitted = 88;
    constexpr double kBorder = 2;
    return std::clamp(std::min((lens.window.width() - kBorder) / lens.mapSize.width(),
                               (lens.window.height() - kBorder) / lens.mapSize.height()),
                      1e-3, kLargestFitted);
}

/// Cells that are large enough for grid lines take whole pixels, so that the lines are even.
double snapped(double cellSize, double pixelRatio) {
    return cellSize < 7 ? cellSize : std::floor((cellSize * pixelRatio) + 1e-6) / pixelRatio;
}

QPointF keptOnMap(QPointF place, QSize mapSize) {
    return {std::clamp<double>(place.x(), 0, mapSize.width()), std::clamp<double>(place.y(), 0, mapSize.height())};
}

} // namespace

void Camera::setRegion(const QRectF& region) {
    m_region = region;
    emit moved();
}

double Camera::exactCellSize(const Lens& lens) const {
    const double fitting = fittingCellSize(lens);
    if (m_region.isNull()) {
        return fitting;
    }
    return std::clamp(std::min(lens.window.width() / m_region.width(), lens.window.height() / m_region.height()),
                      fitting / 2, kLargestCell);
}

QPointF Camera::centre(const Lens& lens) const {
    return m_region.isNull() ? QRectF({}, lens.mapSize).center() : keptOnMap(m_region.center(), lens.mapSize);
}

Viewport Camera::viewportOf(const Lens& lens) const {
    const double cellSize = snapped(exactCellSize(lens), lens.pixelRatio);
    const QPointF origin = lens.window.center() - (centre(lens) * cellSize);
    return {.origin = QPointF((origin * lens.pixelRatio).toPoint()) / lens.pixelRatio,
            .cellSize = cellSize,
            .window = lens.window};
}

void Camera::lookAt(const Lens& lens, QPointF centre, double cellSize) {
    QRectF region({}, lens.window.size() / cellSize);
    region.moveCenter(keptOnMap(centre, lens.mapSize));
    setRegion(region);
}

void Camera::zoom(const Lens& lens, double factor, QPointF anchor) {
    const double cellSize = std::clamp(exactCellSize(lens) * factor, fittingCellSize(lens) / 2, kLargestCell);
    const QPointF toCentre = (lens.window.center() - anchor) / snapped(cellSize, lens.pixelRatio);
    lookAt(lens, viewportOf(lens).placeAt(anchor) + toCentre, cellSize);
}

void Camera::pan(const Lens& lens, QPointF pixels) {
    lookAt(lens, centre(lens) - (pixels / viewportOf(lens).cellSize), exactCellSize(lens));
}

} // namespace polku
