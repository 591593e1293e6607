#pragma once

#include "core/scene/direction.h"
#include "core/search/parameters.h"

// The choices on which textbooks differ. They are parameters, so that the screen can match any blackboard.
namespace polku {

enum class NeighbourOrder : std::uint8_t { NorthFirst, WestFirst };
enum class GoalTest : std::uint8_t { WhenSelected, WhenGenerated };
enum class Ties : std::uint8_t { LargerG, FirstIn, LastIn };
enum class Heuristic : std::uint8_t { Exact, Manhattan, Octile, Euclidean, Chebyshev, Zero };

inline constexpr Parameter<NeighbourOrder> kNeighbourOrder{"order"};
inline constexpr Parameter<GoalTest> kGoalTest{"goal-test"};
inline constexpr Parameter<Ties> kTies{"ties"};
inline constexpr Parameter<Heuristic> kHeuristic{"heuristic"};
inline constexpr Parameter<double> kWeight{"weight"};

ParameterSpec neighbourOrderSpec();
ParameterSpec goalTestSpec();
ParameterSpec tiesSpec();
ParameterSpec heuristicSpec();

/// An order of directions, with a table that lets a loop over the bits of a set follow it.
class Visiting {
public:
    constexpr explicit Visiting(const DirectionOrder& order) : m_order(order) {
        for (unsigned bits = 0; bits < m_ranked.size(); ++bits) {
            for (unsigned rank = 0; rank < order.size(); ++rank) {
                if (DirectionSet(bits).contains(order[rank])) {
                    m_ranked[bits] |= static_cast<std::uint8_t>(1U << rank);
                }
            }
        }
    }

    static const Visiting& inOrder(NeighbourOrder order);
    static const Visiting& inReverse(NeighbourOrder order);

    [[nodiscard]] const DirectionOrder& order() const { return m_order; }

    /// The directions of a set that are still to come.
    class Pending {
    public:
        Pending() = default;

        [[nodiscard]] bool isEmpty() const { return m_ranks == 0; }

    private:
        friend class Visiting;
        explicit Pending(std::uint8_t ranks) : m_ranks(ranks) {}

        unsigned m_ranks = 0;
    };

    [[nodiscard]] Pending all(DirectionSet set) const { return Pending(m_ranked[set.bits()]); }
    Direction takeFirst(Pending& pending) const {
        const Direction direction = m_order[static_cast<std::size_t>(std::countr_zero(pending.m_ranks))];
        pending.m_ranks &= pending.m_ranks - 1;
        return direction;
    }

private:
    DirectionOrder m_order;
    std::array<std::uint8_t, 256> m_ranked{};
};

} // namespace polku
