#pragma once

#include "widgets/render/picture.h"
#include "widgets/render/viewport.h"

#include <QPainter>

namespace polku {

/// The way that a sheet's arrows lead from a cell, as far as they go. Very long ones are cut short.
std::vector<Cell> followArrows(const Frame& frame, std::size_t sheet, Cell from);

/// Lines through the centres of cells, cut to the viewport's window, since the SVG writer does not clip.
class Polylines {
public:
    explicit Polylines(const Viewport& viewport) : m_viewport(viewport) {}

    /// The line begins and ends `gap` cells short, which keeps it off what stands in those two.
    void add(std::span<const Cell> corners, double gap = 0);
    void paint(QPainter& painter, const QColor& colour, double width) const;

private:
    const Viewport& m_viewport;
    QList<QLineF> m_lines;
};

} // namespace polku
