#include "tests/support/oracle.h"

#include <cmath>
#include <set>

namespace polku::test {

std::optional<double> costOfMove(const Scene& scene, Cell from, Cell to) {
    const Grid& grid = scene.grid;
    const int across = std::abs(to.x - from.x);
    const int down = std::abs(to.y - from.y);
    if (std::max(across, down) != 1 || !grid.isFree(from) || !grid.isFree(to)) {
        return std::nullopt;
    }
    if (across + down == 2) {
        const bool one = grid.isFree({from.x, to.y});
        const bool other = grid.isFree({to.x, from.y});
        if (scene.moves == Moves::Four || (scene.moves == Moves::Eight && !(one && other)) ||
            (scene.moves == Moves::EightCut && !one && !other)) {
            return std::nullopt;
        }
    }
    return std::hypot(across, down) * costOf(grid.at(to));
}

std::optional<double> costOfWalking(const Scene& scene, const Path& path) {
    if (path.empty() || path.front() != scene.start() || path.back() != scene.goal()) {
        return std::nullopt;
    }
    double sum = 0;
    for (std::size_t index = 1; index < path.size(); ++index) {
        const std::optional<double> move = costOfMove(scene, path[index - 1], path[index]);
        if (!move) {
            return std::nullopt;
        }
        sum += *move;
    }
    return sum;
}

std::optional<double> shareInside(Point from, Point to, Cell cell, double margin) {
    double enters = 0;
    double leaves = 1;
    for (const auto& [start, change] :
         {std::pair(from.x - cell.x, to.x - from.x), std::pair(from.y - cell.y, to.y - from.y)}) {
        const double half = 0.5 + margin;
        if (change == 0 && std::abs(start) > half) {
            return std::nullopt;
        }
        if (change != 0) {
            enters = std::max(enters, (-start / change) - (half / std::abs(change)));
            leaves = std::min(leaves, (-start / change) + (half / std::abs(change)));
        }
    }
    return enters <= leaves ? std::optional(leaves - enters) : std::nullopt;
}

std::optional<double> costOfGliding(const Scene& scene, const Polyline& corners) {
    if (corners.empty() || corners.front() != centreOf(scene.start()) || corners.back() != centreOf(scene.goal())) {
        return std::nullopt;
    }
    double sum = 0;
    for (std::size_t index = 1; index < corners.size(); ++index) {
        const Point from = corners[index - 1];
        const Point to = corners[index];
        // A line along a border lies in two cells at once: it is counted in the later, at the cheaper of the free ones.
        const Cell across{int{from.x == to.x && from.x == std::floor(from.x) + 0.5},
                          int{from.y == to.y && from.y == std::floor(from.y) + 0.5}};
        const Point shift = centreOf(across) * 0.5;
        for (int y = 0; y <= scene.grid.height(); ++y) {
            for (int x = 0; x <= scene.grid.width(); ++x) {
                const double share = shareInside(from + shift, to + shift, {x, y}, 0).value_or(0);
                const auto [low, high] =
                    std::minmax({costOf(scene.grid.at({x, y})), costOf(scene.grid.at(Cell{x, y} - across))});
                if (high == 0 && share > 1e-9) {
                    return std::nullopt;
                }
                sum += share * std::hypot(to.x - from.x, to.y - from.y) * (low > 0 ? low : high);
            }
        }
    }
    return sum;
}

std::map<std::pair<int, int>, double> distancesToGoal(const Scene& scene, Counting counting) {
    std::map<std::pair<int, int>, double> settled;
    std::set<std::tuple<double, int, int>> waiting{{0.0, scene.goal().x, scene.goal().y}};
    while (!waiting.empty()) {
        const auto [distance, x, y] = waiting.extract(waiting.begin()).value();
        if (!settled.emplace(std::pair(x, y), distance).second) {
            continue;
        }
        for (int around = 0; around < 9; ++around) {
            const Cell from{x - 1 + (around % 3), y - 1 + (around / 3)};
            if (const std::optional<double> move = costOfMove(scene, from, {x, y})) {
                waiting.emplace(distance + (counting == Counting::Moves ? 1 : *move), from.x, from.y);
            }
        }
    }
    return settled;
}

std::optional<double> bestOf(const Scene& scene, Counting counting) {
    const auto distances = distancesToGoal(scene, counting);
    const auto found = distances.find({scene.start().x, scene.start().y});
    return found == distances.end() ? std::nullopt : std::optional(found->second);
}

} // namespace polku::test
