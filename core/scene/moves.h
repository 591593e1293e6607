#pragma once

#include "core/scene/direction.h"

#include <QStringList>

#include <array>
#include <cstdint>
#include <span>

namespace polku {

/// The movement rule: whether there are diagonals, and how many of the two cells beside one must be free.
enum class Moves : std::uint8_t { Four, Eight, EightCut, EightSqueeze };

inline constexpr std::array kAllMoves{Moves::Four, Moves::Eight, Moves::EightCut, Moves::EightSqueeze};

/// Three, which no diagonal has, rules them all out.
constexpr int freeSidesNeeded(Moves moves) {
    return 3 - static_cast<int>(moves);
}

/// The rule's name in files and on the command line.
QString idOf(Moves moves);
QStringList idsOf(std::span<const Moves> rules);
QString labelOf(Moves moves);
QString helpOf(Moves moves);
Moves parseMoves(const QString& id);

/// What searches add up: 2378 a straight move and 3363 a diagonal. Their ratio is √2 to seven digits, from above, so
/// ties are exact, Euclidean estimates stay admissible, and a run repeats on every platform.
using Cost = std::int64_t;

inline constexpr Cost kStraight = 2378;
inline constexpr Cost kDiagonal = 3363;

/// Enough for a path through every cell of the largest map at the highest cost.
inline constexpr int kCostBits = 44;
inline constexpr Cost kInfinite = (Cost{1} << kCostBits) - 1;

/// A sum that stops at infinity.
constexpr Cost plus(Cost a, Cost b) {
    return std::min(a + b, kInfinite);
}

constexpr Cost lengthOf(Direction direction) {
    return isDiagonal(direction) ? kDiagonal : kStraight;
}

/// A cost as users read it: 1 is a straight move on plain ground.
constexpr double inCells(Cost cost) {
    return static_cast<double>(cost) / kStraight;
}

/// The reverse, rounded. Only for a cost that is not negative.
constexpr Cost inUnits(double cells) {
    return static_cast<Cost>((2 * cells * kStraight) + 1) / 2;
}

} // namespace polku
