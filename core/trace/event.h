#pragma once

#include "core/scene/moves.h"
#include "core/scene/node.h"

#include <cstdint>

namespace polku {

/// A kind of thing that an algorithm does. Its script says what each verb means. All scripts share the endings,
/// and all whose units walk the four after those.
enum class Verb : std::uint8_t { Found, Unreachable, GaveUp, ShowGridRoute, Move, Tread, Edit, MoveGoal, FirstOwn };

constexpr Verb operator+(Verb verb, int offset) {
    return static_cast<Verb>(static_cast<int>(verb) + offset);
}

/// What an event begins.
enum class Rank : std::uint8_t {
    Step,
    Detail,
    /// Nothing: it is one more change of the detail before it.
    Change,
};

/// One fact of a trace: a verb done to a node, with a value and a second node (a parent, the end of a span).
class Event {
public:
    Event() = default;
    constexpr Event(Rank rank, Verb verb, Node node, Node target, Cost value, DirectionSet neighbours = {})
        : m_node(node),
          m_target(target),
          m_word(static_cast<Word>((static_cast<std::uint64_t>(value) << kValueShift) |
                                   (neighbours.bits() << kNeighboursShift) |
                                   (static_cast<unsigned>(rank) << kRankShift) | static_cast<unsigned>(verb))) {}

    [[nodiscard]] constexpr Verb verb() const { return static_cast<Verb>(word() & 0xFFU); }
    [[nodiscard]] constexpr Rank rank() const { return static_cast<Rank>((word() >> kRankShift) & 3U); }
    [[nodiscard]] constexpr Node node() const { return m_node; }
    /// The node itself when there is no other.
    [[nodiscard]] constexpr Node target() const { return m_target; }
    [[nodiscard]] constexpr Cost value() const { return static_cast<Cost>(word()) >> kValueShift; }
    /// The neighbours that a step looks at. Those that it leaves alone take no event of their own.
    [[nodiscard]] constexpr DirectionSet neighbours() const {
        return DirectionSet((word() >> kNeighboursShift) & 0xFFU);
    }

private:
    /// A type of its own tells the compiler that writing an event cannot change a search's integers.
    enum class Word : std::uint64_t {};

    static constexpr int kRankShift = 8;
    static constexpr int kNeighboursShift = 10;
    static constexpr int kValueShift = 18;
    static_assert(kValueShift + kCostBits < 64);

    [[nodiscard]] constexpr std::uint64_t word() const { return static_cast<std::uint64_t>(m_word); }

    Node m_node;
    Node m_target;
    Word m_word;
};

static_assert(sizeof(Event) == 16);

} // namespace polku
