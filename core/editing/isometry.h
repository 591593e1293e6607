#pragma once

#include "core/scene/cell.h"

namespace polku {

/// A shift, a flip, a quarter turn, or any sequence of them.
struct Isometry {
    /// Where a step east and a step south go.
    Cell east{1, 0};
    Cell south{0, 1};
    Cell shift{};

    static constexpr Isometry shifting(Cell offset) { return {.shift = offset}; }
    static constexpr Isometry flippingSideways(const Box& box) {
        return {.east = {-1, 0}, .shift = {box.first.x + box.last.x, 0}};
    }
    static constexpr Isometry flippingUpsideDown(const Box& box) {
        return {.south = {0, -1}, .shift = {0, box.first.y + box.last.y}};
    }
    /// Clockwise. The box keeps its top left corner, so that four turns bring it back.
    static constexpr Isometry turning(const Box& box) {
        return {{0, 1}, {-1, 0}, {box.first.x + box.last.y, box.first.y - box.first.x}};
    }

    [[nodiscard]] constexpr Cell turned(Cell offset) const { return (east * offset.x) + (south * offset.y); }
    constexpr Cell operator()(Cell cell) const { return turned(cell) + shift; }
    constexpr Box operator()(const Box& box) const { return Box::spanning((*this)(box.first), (*this)(box.last)); }

    [[nodiscard]] constexpr Isometry then(const Isometry& next) const {
        return {next.turned(east), next.turned(south), next(shift)};
    }
    [[nodiscard]] constexpr Isometry inverse() const {
        const Isometry back{{east.x, south.x}, {east.y, south.y}};
        return back.then(shifting(back(shift) * -1));
    }
};

} // namespace polku
