#include "widgets/render/run_styles.h"

#include <cmath>
#include <numbers>

namespace polku {

void paintMarker(QPainter& painter, QPointF centre, double radius, int run, const Theme& theme) {
    struct Shape {
        int corners;
        /// Of the first corner, clockwise from the top.
        double turn;
        /// Makes them look equally large.
        double size;
    };
    constexpr std::array<Shape, 6> kShapes{
        {{0, 0, 1}, {4, 0.125, 1.25}, {3, 0, 1.4}, {4, 0, 1.3}, {3, 0.5, 1.4}, {5, 0, 1.2}}};
    const Shape shape = kShapes.at(static_cast<std::size_t>(run) % kShapes.size());
    QPolygonF corners;
    for (int corner = 0; corner < shape.corners; ++corner) {
        const double angle = 2 * std::numbers::pi * (shape.turn + (1.0 * corner / shape.corners));
        corners.append(centre + (QPointF(std::sin(angle), -std::cos(angle)) * radius * shape.size));
    }
    painter.setPen(radius > 2.5 ? QPen(theme.paper, 0.7) : Qt::NoPen);
    painter.setBrush(theme.colourOfRun(run));
    if (corners.isEmpty()) {
        painter.drawEllipse(centre, radius, radius);
    } else {
        painter.drawPolygon(corners);
    }
}

void paintCross(QPainter& painter, QPointF centre, double radius, int run, const Theme& theme) {
    painter.setPen(QPen(theme.colourOfRun(run), radius / 2.2, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(centre - QPointF(radius, radius), centre + QPointF(radius, radius));
    painter.drawLine(centre - QPointF(radius, -radius), centre + QPointF(radius, -radius));
}

QPen penOfRun(int run, const Theme& theme) {
    constexpr std::array kDashes{Qt::SolidLine, Qt::DashLine, Qt::DotLine, Qt::DashDotLine};
    const Qt::PenStyle dashes =
        theme.isGrey ? kDashes.at(static_cast<std::size_t>(run) % kDashes.size()) : Qt::SolidLine;
    return {theme.colourOfRun(run), 1.6, dashes, Qt::FlatCap, Qt::RoundJoin};
}

} // namespace polku
