#include "core/search/agents/streets.h"

#include <ranges>

namespace polku {
namespace {

/// Kosaraju's algorithm, without recursion. A component is named after one of its nodes.
std::vector<Node> strongComponentsOf(const Streets& streets, const NodeLayout& layout) {
    std::vector<Node> finished;
    Streets untried = streets;
    std::vector<bool> isSeen(streets.size());
    std::vector<Node> stack;
    for (std::size_t root = 0; root < streets.size(); ++root) {
        if (!isSeen[root] && !streets[root].isEmpty()) {
            stack = {static_cast<Node>(root)};
        }
        while (!stack.empty()) {
            const Node node = stack.back();
            const unsigned bits = untried[indexOf(node)].bits();
            isSeen[indexOf(node)] = true;
            untried[indexOf(node)] = DirectionSet(bits & (bits - 1));
            if (bits == 0) {
                finished.push_back(node);
                stack.pop_back();
            } else if (const Node next = layout.neighbour(node, static_cast<Direction>(std::countr_zero(bits)));
                       !isSeen[indexOf(next)]) {
                stack.push_back(next);
            }
        }
    }

    std::vector<Node> components(streets.size());
    for (const Node root : finished | std::views::reverse) {
        for (stack = {root}; !stack.empty();) {
            const Node node = stack.back();
            stack.pop_back();
            if (isSeen[indexOf(node)]) {
                isSeen[indexOf(node)] = false;
                components[indexOf(node)] = root;
                for (const Direction direction : kStraightDirections) {
                    const Node before = layout.neighbour(node, direction);
                    stack.insert(stack.end(), std::size_t{streets[indexOf(before)].contains(opposite(direction))},
                                 before);
                }
            }
        }
    }
    return components;
}

} // namespace

Streets layStreets(const SearchGrid& grid) {
    const NodeLayout& layout = grid.layout();
    Streets streets(layout.nodeCount());
    const auto allowWhere = [&](const auto& allows) {
        for (std::size_t index = 0; index < streets.size(); ++index) {
            grid.forEachMove(static_cast<Node>(index), [&](Direction direction, Node next) {
                if (!isDiagonal(direction) && allows(static_cast<Node>(index), direction, next)) {
                    streets[index] = DirectionSet(streets[index].bits() | (1U << indexOf(direction)));
                }
            });
        }
    };
    allowWhere([&](Node node, Direction direction, Node next) {
        const Cell cell = layout.cellOf(node);
        const Cell way = offsetOf(direction);
        const Direction side = way.x == 0 ? Direction::East : Direction::North;
        const auto isCorridor = [&](Node any) {
            return !grid.movesFrom(any).contains(side) && !grid.movesFrom(any).contains(opposite(side));
        };
        return (way.x + way.y > 0) == ((way.x == 0 ? cell.x : cell.y) % 2 == 0) || isCorridor(node) || isCorridor(next);
    });
    const std::vector<Node> components = strongComponentsOf(streets, layout);
    allowWhere([&](Node node, Direction /*direction*/, Node next) {
        return components[indexOf(node)] != components[indexOf(next)];
    });
    return streets;
}

} // namespace polku
