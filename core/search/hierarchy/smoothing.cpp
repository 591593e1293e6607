#include "core/search/hierarchy/smoothing.h"

namespace polku {
namespace {

/// Bresenham's line, with as many diagonals as the rule allows. Stops when `step(direction)` returns false.
bool walkLine(Cell from, Cell to, Moves moves, const auto& step) {
    const Cell sign = stepTowards(from, to);
    const int across = std::abs(to.x - from.x);
    const int down = std::abs(to.y - from.y);
    const bool isWide = across >= down;
    const bool hasDiagonals = moves != Moves::Four;
    const Direction usual = directionOf(isWide ? Cell{sign.x, 0} : Cell{0, sign.y});
    const Cell sideways = isWide ? Cell{0, sign.y} : Cell{sign.x, 0};
    const Direction other = directionOf(hasDiagonals ? sign : sideways);
    const int count = hasDiagonals ? std::max(across, down) : across + down;
    for (int move = 0, error = count / 2; move < count; ++move) {
        error += std::min(across, down);
        if (!step(error >= count ? other : usual)) {
            return false;
        }
        error -= error >= count ? count : 0;
    }
    return true;
}

} // namespace

std::optional<RasterLine> rasterLineOf(Cell from, Cell to, const Task& task, Cost dearest) {
    const SearchGrid& grid = task.grid();
    Cost cost = 0;
    Node node = grid.layout().nodeAt(from);
    const bool isGood = walkLine(from, to, task.scene.moves, [&](Direction direction) {
        cost += grid.costOfMove(node, direction);
        node = grid.layout().neighbour(node, direction);
        return cost <= dearest;
    });
    if (!isGood) {
        return std::nullopt;
    }
    RasterLine line{.cells = {from}, .cost = cost};
    walkLine(from, to, task.scene.moves, [&](Direction direction) {
        line.cells.push_back(line.cells.back() + offsetOf(direction));
        return true;
    });
    return line;
}

Path smoothed(const Path& path, int reach, const Task& task, const std::function<void(const Path&, Cost)>& onShortcut) {
    struct Stop {
        Cell cell;
        Cost toGoal;
    };
    // The goal first, so that a splice at the front of the path is at the back of this.
    std::vector<Stop> rest{{path.back(), 0}};
    const auto prepend = [&](const Path& cells) {
        for (std::size_t index = cells.size() - 1; index-- > 0;) {
            const Cell move = cells[index + 1] - cells[index];
            const Cost length = move.x != 0 && move.y != 0 ? kDiagonal : kStraight;
            rest.push_back(
                {cells[index],
                 rest.back().toGoal + (length * task.grid().costAt(task.grid().layout().nodeAt(cells[index + 1])))});
        }
    };
    prepend(path);

    const Estimate least = estimateTo({}, task);
    Path result;
    for (; !rest.empty(); rest.pop_back()) {
        const Stop here = rest.back();
        for (std::size_t far = rest.size() - std::min<std::size_t>(rest.size(), reach + 1); far + 2 < rest.size();
             ++far) {
            const Cost along = here.toGoal - rest[far].toGoal;
            // Where the path is as cheap as can be, so is each part of it.
            if (least(here.cell - rest[far].cell) == along) {
                break;
            }
            if (const std::optional<RasterLine> line = rasterLineOf(here.cell, rest[far].cell, task, along - 1)) {
                rest.resize(far + 1);
                prepend(line->cells);
                onShortcut(line->cells, along - line->cost);
                break;
            }
        }
        result.push_back(here.cell);
    }
    return result;
}

} // namespace polku
