#pragma once

#include <QString>

namespace polku {

/// A column and a row, from 0 at the top left; or the offset between two of them.
struct Cell {
    int x = 0;
    int y = 0;

    friend constexpr bool operator==(Cell, Cell) = default;
    friend constexpr Cell operator+(Cell a, Cell b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Cell operator-(Cell a, Cell b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Cell operator*(Cell a, int factor) { return {a.x * factor, a.y * factor}; }
};

/// On no map: a start or a goal that has not been placed.
inline constexpr Cell kNowhere{-1, -1};

/// The offset of one move, straight or diagonal, from one cell towards another.
constexpr Cell stepTowards(Cell from, Cell to) {
    const auto sign = [](int value) { return int{value > 0} - int{value < 0}; };
    return {sign(to.x - from.x), sign(to.y - from.y)};
}

/// For cells of one map.
constexpr int squaredDistance(Cell a, Cell b) {
    return ((a.x - b.x) * (a.x - b.x)) + ((a.y - b.y) * (a.y - b.y));
}

inline QString cellText(Cell cell) {
    return QStringLiteral("(%1, %2)").arg(cell.x).arg(cell.y);
}

} // namespace polku
