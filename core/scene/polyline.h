#pragma once

#include "core/scene/grid.h"

#include <cmath>
#include <optional>
#include <vector>

namespace polku {

/// A place on the map. Whole numbers are the centres of cells.
struct Point {
    double x = 0;
    double y = 0;

    friend constexpr bool operator==(Point, Point) = default;
    friend constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Point operator*(Point a, double factor) { return {a.x * factor, a.y * factor}; }
};

/// The corners of a line that may run at any angle.
using Polyline = std::vector<Point>;

constexpr Point centreOf(Cell cell) {
    return {static_cast<double>(cell.x), static_cast<double>(cell.y)};
}

/// A point on a border belongs to the cell right of it or below it.
inline Cell cellAt(Point point) {
    // A portable build has no instruction for `floor`, and crowds call this a great deal.
    const auto floored = [](double value) { return static_cast<int>(value) - int{value < static_cast<int>(value)}; };
    return {floored(point.x + 0.5), floored(point.y + 0.5)};
}

/// By `sqrt`, which unlike `hypot` is rounded the same way on every platform.
inline double distanceBetween(Point a, Point b) {
    return std::sqrt(((a.x - b.x) * (a.x - b.x)) + ((a.y - b.y) * (a.y - b.y)));
}

/// An angle in 256ths of a turn, clockwise from east.
enum class Bearing : std::uint8_t {};

Bearing bearingOf(Point way);
/// Of length 1.
Point wayOf(Bearing bearing);

inline double lengthOf(Point way) {
    return distanceBetween(way, {});
}

constexpr double dot(Point a, Point b) {
    return (a.x * b.x) + (a.y * b.y);
}

Polyline centresOf(const std::vector<Cell>& cells);

/// Closed, and `inset` cells within the box's edges.
Polyline outlineOf(const Box& box, double inset = 0);
/// Closed, with so many corners, the first of them east of the centre.
Polyline ringAround(Point centre, double radius, int corners);

/// As in "(3.5, 4)", in every language.
QString pointText(Point point);

/// The line's length inside each cell times that cell's cost; along a border, the cheaper free side's. Empty if it runs
/// through a wall. Merely touching one is allowed.
std::optional<double> priceOf(const Polyline& line, const Grid& grid);

} // namespace polku
