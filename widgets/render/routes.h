#pragma once

#include "widgets/render/picture.h"
#include "widgets/render/viewport.h"

#include <QPainter>

namespace polku {

/// The way that a sheet's arrows lead from a node, as far as they go. Very long ones are cut short.
Polyline followArrows(const Frame& frame, std::size_t sheet, Node from);

/// What is left of a route for a unit that stands on it. Any other has all of it.
Polyline restOf(Polyline route, Point place);

/// Lines on the map, cut to the viewport's window, since the SVG writer does not clip.
class Polylines {
public:
    explicit Polylines(const Viewport& viewport) : m_viewport(viewport) {}

    /// The line begins and ends `gap` cells short, which keeps it off what stands in those two.
    void add(std::span<const Point> corners, double gap = 0);
    void paint(QPainter& painter, const QColor& colour, double width, Qt::PenStyle style = Qt::SolidLine) const;

private:
    const Viewport& m_viewport;
    QList<QLineF> m_lines;
};

} // namespace polku
