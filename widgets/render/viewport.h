#pragma once

#include "core/scene/polyline.h"

#include <QRectF>

#include <cmath>

namespace polku {

/// Where the map lies on a painter.
struct Viewport {
    /// The map's top left corner.
    QPointF origin;
    double cellSize = 1;
    /// Nothing outside this needs to be painted.
    QRectF window;
    /// Smaller text is left out.
    double smallestType = 7;

    [[nodiscard]] QRectF rectOf(Cell cell) const { return rectOf(QRect(cell.x, cell.y, 1, 1)); }
    [[nodiscard]] QRectF rectOf(const QRect& cells) const {
        return {origin + (QPointF(cells.topLeft()) * cellSize), QSizeF(cells.size()) * cellSize};
    }
    [[nodiscard]] QPointF pointOf(Point point) const {
        return origin + (QPointF(point.x + 0.5, point.y + 0.5) * cellSize);
    }
    [[nodiscard]] QPointF centreOf(Cell cell) const { return pointOf(polku::centreOf(cell)); }

    /// In cells, with fractions.
    [[nodiscard]] QPointF placeAt(QPointF point) const { return (point - origin) / cellSize; }
    [[nodiscard]] Cell cellAt(QPointF point) const {
        const QPointF place = placeAt(point);
        return {static_cast<int>(std::floor(place.x())), static_cast<int>(std::floor(place.y()))};
    }

    /// The cells of the map that show, at least in part.
    [[nodiscard]] QRect visibleCells(const Grid& grid) const {
        constexpr double kRounding = 1e-6;
        const QRectF places(placeAt(window.topLeft()), placeAt(window.bottomRight()));
        return places.adjusted(kRounding, kRounding, -kRounding, -kRounding).toAlignedRect() &
               QRect(0, 0, grid.width(), grid.height());
    }
};

} // namespace polku
