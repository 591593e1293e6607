#include "core/experiment/queries.h"

#include "core/error.h"
#include "core/scene/areas.h"
#include "core/text.h"

#include <QSet>

namespace polku {

Places::Places(const Grid& grid) : m_runs(largestFreeArea(grid)) {
    std::ranges::transform(m_runs, std::back_inserter(m_ends),
                           [cells = 0](RowRun run) mutable { return cells += run.box().width(); });
}

Cell Places::pick(Random& random) const {
    const int number = random.below(m_ends.back());
    const auto index = static_cast<std::size_t>(std::ranges::upper_bound(m_ends, number) - m_ends.begin());
    return {m_runs[index].last + 1 - (m_ends[index] - number), m_runs[index].y};
}

QList<Unit> Places::withRandomUnits(QList<Unit> units, int count, bool sharesGoal, Random& random) const {
    // With two cells to spare, the last unit's goal can be another cell than its start.
    if (const int room = m_ends.empty() ? 0 : m_ends.back() - (count > 1 ? 2 : 1);
        units.size() < count && count > room) {
        throw Error(Tr::tr("the largest free area has no room for %n unit(s)", nullptr, count));
    }
    using Taken = QSet<std::pair<int, int>>;
    Taken starts;
    Taken goals;
    for (const Unit& unit : std::as_const(units)) {
        starts.insert({unit.start.x, unit.start.y});
        goals.insert({unit.goal.x, unit.goal.y});
    }
    const auto take = [&](Taken& taken, Cell other) {
        Cell cell = pick(random);
        while (cell == other || taken.contains({cell.x, cell.y})) {
            cell = pick(random);
        }
        taken.insert({cell.x, cell.y});
        return cell;
    };
    while (units.size() < count) {
        const Cell goal = sharesGoal && !units.isEmpty() ? units.first().goal : take(goals, kNowhere);
        units.append({.start = take(starts, goal), .goal = goal});
    }
    return units;
}

} // namespace polku
