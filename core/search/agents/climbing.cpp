#include "core/search/agents/climbing.h"

#include "core/scene/areas.h"
#include "core/scene/random.h"
#include "core/search/shortest_path.h"

namespace polku {
namespace {

/// Passing is not monotone along a path, so the halving finds a far cell that passes, and not always the farthest.
Record compressed(const Path& path, Climber& climber) {
    Record record{path.front()};
    for (std::size_t kept = 0; kept + 1 < path.size(); record.push_back(path[kept])) {
        std::size_t passes = kept + 1;
        for (std::size_t fails = path.size(); fails - passes > 1;) {
            const std::size_t middle = (passes + fails) / 2;
            (climber.arrives(path[kept], path[middle]) ? passes : fails) = middle;
        }
        kept = passes;
    }
    return record;
}

} // namespace

std::optional<Direction> Climber::stepOf(Cell from, Cell to) const {
    const Estimate h = m_estimate.aimedAt(to);
    Direction best{};
    std::pair<Cost, Cost> lowest{kInfinite, kInfinite};
    m_grid.forEachMove(m_grid.layout().nodeAt(from), [&](Direction direction, Node next) {
        const Cost rest = h(from + offsetOf(direction));
        // A target next door is stepped on whatever it costs, or costly ground would stop the climb.
        const Cost score = rest == 0 ? 0 : (lengthOf(direction) * m_grid.costAt(next)) + rest;
        if (std::pair(score, rest) < lowest) {
            lowest = {score, rest};
            best = direction;
        }
    });
    return lowest.second < h(from) ? std::optional(best) : std::nullopt;
}

bool Climber::arrives(Cell from, Cell to, std::int64_t mostMoves) {
    for (; from != to && mostMoves > 0; --mostMoves) {
        const std::optional<Direction> step = stepOf(from, to);
        ++m_work;
        if (!step) {
            return false;
        }
        from = from + offsetOf(*step);
    }
    return from == to;
}

Path Climber::pathOf(Cell from, Cell to, std::size_t mostMoves) const {
    Path path{from};
    for (auto step = stepOf(from, to); step && path.size() <= mostMoves; step = stepOf(path.back(), to)) {
        path.push_back(path.back() + offsetOf(*step));
    }
    return path;
}

Polyline Climber::lineOf(const Record& record) const {
    Polyline line;
    for (std::size_t index = 1; index < record.size(); ++index) {
        std::ranges::transform(cornersOf(pathOf(record[index - 1], record[index])), std::back_inserter(line), centreOf);
    }
    return line;
}

std::shared_ptr<const Records> solveRecords(const Task& task, const Estimate& estimate, int count) {
    const std::vector<RowRun> area = largestFreeArea(task.scene.grid);
    std::vector<int> cellsUpTo;
    cellsUpTo.reserve(area.size());
    for (const RowRun& run : area) {
        cellsUpTo.push_back((cellsUpTo.empty() ? 0 : cellsUpTo.back()) + run.box().width());
    }
    Random random(task.scene.seed);
    const auto randomCell = [&] {
        const int number = random.below(cellsUpTo.back());
        const auto run = static_cast<std::size_t>(std::ranges::upper_bound(cellsUpTo, number) - cellsUpTo.begin());
        return Cell{area[run].last - (cellsUpTo[run] - 1 - number), area[run].y};
    };

    Records records;
    Climber climber(task.grid(), estimate);

    const auto wanted = static_cast<std::size_t>(std::min(count, cellsUpTo.back() / 4));
    for (std::size_t tries = 0; tries < 3 * wanted && records.all.size() < wanted; ++tries) {
        const Cell from = randomCell();
        const Outcome solved = shortestPath(task, from, randomCell());
        if (!task.goesOnPreparing(records.all.size(), wanted)) {
            return nullptr;
        }
        if (solved.path.size() >= 3) {
            records.all.push_back(compressed(solved.path, climber));
        }
        records.expanded += solved.work.expanded + climber.takeWork();
    }
    return std::make_shared<const Records>(std::move(records));
}

} // namespace polku
