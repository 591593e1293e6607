#include "core/search/conventions.h"

#include "core/text.h"

namespace polku {
namespace {

constexpr DirectionOrder kWestFirst{Direction::West,      Direction::North,     Direction::East,
                                    Direction::South,     Direction::NorthWest, Direction::NorthEast,
                                    Direction::SouthEast, Direction::SouthWest};

constexpr DirectionOrder reversed(DirectionOrder order) {
    std::ranges::reverse(order);
    return order;
}

} // namespace

const Visiting& Visiting::inOrder(NeighbourOrder order) {
    static constexpr std::array kOrders{Visiting(kDirections), Visiting(kWestFirst)};
    return kOrders.at(static_cast<std::size_t>(order));
}

const Visiting& Visiting::inReverse(NeighbourOrder order) {
    static constexpr std::array kOrders{Visiting(reversed(kDirections)), Visiting(reversed(kWestFirst))};
    return kOrders.at(static_cast<std::size_t>(order));
}

ParameterSpec neighbourOrderSpec() {
    return {.key = kNeighbourOrder.key,
            .label = Tr::tr("Neighbour order"),
            .help = Tr::tr("The order in which a cell's neighbours are tried. The diagonals follow, clockwise."),
            .options = {{"nesw", Tr::tr("N, E, S, W")}, {"wnes", Tr::tr("W, N, E, S")}},
            .isConvention = true};
}

ParameterSpec goalTestSpec() {
    return {.key = kGoalTest.key,
            .label = Tr::tr("Goal test"),
            .help = Tr::tr("Stopping as soon as the goal is generated saves work, but can miss a cheaper way to it."),
            .options = {{"selected", Tr::tr("when selected")}, {"generated", Tr::tr("when generated")}},
            .isConvention = true};
}

ParameterSpec tiesSpec() {
    return {
        .key = kTies.key,
        .label = Tr::tr("Ties"),
        .help = Tr::tr("Which of the open cells with equal priority goes first. With equal g too, it is the "
                       "uppermost, then the leftmost."),
        .options = {{"larger-g", Tr::tr("larger g")}, {"first-in", Tr::tr("first in")}, {"last-in", Tr::tr("last in")}},
        .isConvention = true};
}

ParameterSpec heuristicSpec() {
    return {.key = kHeuristic.key,
            .label = Tr::tr("Heuristic"),
            .help = Tr::tr("How the remaining cost is estimated. The exact one is Manhattan for 4-way moves and octile "
                           "for 8-way moves, where Manhattan overestimates."),
            .options = {{"exact", Tr::tr("exact for the moves")},
                        {"manhattan", Tr::tr("Manhattan")},
                        {"octile", Tr::tr("octile")},
                        {"euclidean", Tr::tr("Euclidean")},
                        {"chebyshev", Tr::tr("Chebyshev")},
                        {"zero", Tr::tr("zero")}}};
}

} // namespace polku
