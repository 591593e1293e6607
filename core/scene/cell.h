#pragma once

#include <QString>

#include <algorithm>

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

/// The rectangle of cells from `first`, at its top left, to `last`.
struct Box {
    Cell first;
    Cell last;

    /// From any two opposite corners.
    static constexpr Box spanning(Cell a, Cell b) {
        return {{std::min(a.x, b.x), std::min(a.y, b.y)}, {std::max(a.x, b.x), std::max(a.y, b.y)}};
    }

    [[nodiscard]] constexpr int width() const { return last.x - first.x + 1; }
    [[nodiscard]] constexpr int height() const { return last.y - first.y + 1; }
    [[nodiscard]] constexpr bool contains(Cell cell) const { return meets({cell, cell}); }
    [[nodiscard]] constexpr bool meets(const Box& other) const {
        return other.last.x >= first.x && other.first.x <= last.x && other.last.y >= first.y && other.first.y <= last.y;
    }
    [[nodiscard]] constexpr Box grown(int cells) const {
        return {first - Cell{cells, cells}, last + Cell{cells, cells}};
    }
    [[nodiscard]] constexpr Box including(Cell cell) const {
        return {spanning(first, cell).first, spanning(last, cell).last};
    }
    /// It has no cells if the two do not meet.
    [[nodiscard]] constexpr Box within(const Box& other) const {
        return {spanning(first, other.first).last, spanning(last, other.last).first};
    }

    /// Row by row.
    constexpr void forEachCell(const auto& visit) const {
        for (int y = first.y; y <= last.y; ++y) {
            for (int x = first.x; x <= last.x; ++x) {
                visit(Cell{x, y});
            }
        }
    }

    friend constexpr bool operator==(const Box&, const Box&) = default;
};

inline QString cellText(Cell cell) {
    return QStringLiteral("(%1, %2)").arg(cell.x).arg(cell.y);
}

} // namespace polku
