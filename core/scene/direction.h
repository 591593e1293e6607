#pragma once

#include "core/scene/cell.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>

namespace polku {

enum class Direction : std::uint8_t { North, East, South, West, NorthEast, SouthEast, SouthWest, NorthWest };

using DirectionOrder = std::array<Direction, 8>;

inline constexpr DirectionOrder kDirections{Direction::North,     Direction::East,      Direction::South,
                                            Direction::West,      Direction::NorthEast, Direction::SouthEast,
                                            Direction::SouthWest, Direction::NorthWest};

inline constexpr std::array kStraightDirections{Direction::North, Direction::East, Direction::South, Direction::West};
inline constexpr std::array<Cell, 8> kOffsets{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}, {1, -1}, {1, 1}, {-1, 1}, {-1, -1}}};

constexpr std::size_t indexOf(Direction direction) {
    return static_cast<std::size_t>(direction);
}

constexpr Cell offsetOf(Direction direction) {
    return kOffsets[indexOf(direction)];
}

/// The direction of a move to a neighbour.
constexpr Direction directionOf(Cell offset) {
    return static_cast<Direction>(std::ranges::find(kOffsets, offset) - kOffsets.begin());
}

constexpr bool isDiagonal(Direction direction) {
    return direction >= Direction::NorthEast;
}

constexpr Direction opposite(Direction direction) {
    return static_cast<Direction>(indexOf(direction) ^ 2U);
}

/// Calls `visit` with each direction as a compile-time constant, so that tests of all eight need no loop.
template <class Visit>
constexpr void forEachDirection(const Visit& visit) {
    [&]<std::size_t... Index>(std::index_sequence<Index...>) {
        (visit(std::integral_constant<Direction, static_cast<Direction>(Index)>{}), ...);
    }(std::make_index_sequence<8>{});
}

class DirectionSet {
public:
    constexpr DirectionSet() = default;
    constexpr explicit DirectionSet(unsigned bits) : m_bits(static_cast<std::uint8_t>(bits)) {}

    [[nodiscard]] constexpr unsigned bits() const { return m_bits; }
    [[nodiscard]] constexpr bool isEmpty() const { return m_bits == 0; }
    [[nodiscard]] constexpr bool contains(Direction direction) const {
        return ((bits() >> indexOf(direction)) & 1U) != 0;
    }

    friend constexpr DirectionSet operator&(DirectionSet a, DirectionSet b) {
        return DirectionSet(a.bits() & b.bits());
    }
    friend constexpr bool operator==(DirectionSet, DirectionSet) = default;

private:
    std::uint8_t m_bits = 0;
};

inline constexpr DirectionSet kEveryWay(0xFF);

/// The moves from a cell of a box that stay in it.
constexpr DirectionSet movesWithin(const Box& box, Cell cell) {
    constexpr auto kLeaving = [](Cell side) {
        unsigned bits = 0;
        for (const Direction direction : kDirections) {
            const Cell offset = offsetOf(direction);
            bits |= unsigned{(offset.x * side.x) + (offset.y * side.y) > 0} << indexOf(direction);
        }
        return bits;
    };
    constexpr std::array kOver{kLeaving({-1, 0}), kLeaving({1, 0}), kLeaving({0, -1}), kLeaving({0, 1})};
    return DirectionSet(~((unsigned{cell.x == box.first.x} * kOver[0]) | (unsigned{cell.x == box.last.x} * kOver[1]) |
                          (unsigned{cell.y == box.first.y} * kOver[2]) | (unsigned{cell.y == box.last.y} * kOver[3])));
}

} // namespace polku
