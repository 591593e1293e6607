#include "core/search/walking/fleet.h"

#include "core/search/estimate.h"
#include "core/search/shortest_path.h"
#include "core/text.h"

#include <map>

namespace polku {

std::optional<QString> faultOfSharedStarts(const Scene& scene) {
    std::map<std::pair<int, int>, qsizetype> first;
    for (qsizetype unit = 0; unit < scene.units.size(); ++unit) {
        const Cell start = scene.units[unit].start;
        if (const auto [other, isNew] = first.try_emplace({start.x, start.y}, unit); !isNew) {
            return Tr::tr("units %1 and %2 both start at %3").arg(other->second + 1).arg(unit + 1).arg(cellText(start));
        }
    }
    return std::nullopt;
}

std::vector<bool> whichShareGoals(const QList<Unit>& units) {
    std::map<std::pair<int, int>, int> counts;
    for (const Unit& unit : units) {
        ++counts[{unit.goal.x, unit.goal.y}];
    }
    std::vector<bool> shares;
    std::ranges::transform(units, std::back_inserter(shares),
                           [&](const Unit& unit) { return counts[{unit.goal.x, unit.goal.y}] > 1; });
    return shares;
}

std::vector<CounterSpec> fleetCounters(bool areMinor) {
    using Kind = CounterSpec::Kind;
    return {{"arrived_percent", Tr::tr("Arrived"), Tr::tr("The share of the units that are on their goals at the end"),
             Kind::Permille, areMinor},
            {"makespan", Tr::tr("Makespan"), Tr::tr("The tick of the last arrival"), Kind::Count, true},
            {"summed_cost", Tr::tr("Summed cost"),
             Tr::tr("What the units that arrived paid together, with 1 for each tick of waiting"), Kind::Distance,
             areMinor},
            {"solo_optimal_percent", Tr::tr("As if alone"),
             Tr::tr("The share of all units that paid no more than each would alone"), Kind::Permille, areMinor, true}};
}

std::vector<std::int64_t> fleetCounts(const Task& task, const Journey& journey, const std::vector<Cost>& costs) {
    // On a map that has changed there is no one optimum, and a lone unit's is in the verdict.
    const bool hasOptima = !journey.isEdited() && costs.size() > 1;
    std::int64_t makespan = CounterSpec::kNone;
    Cost sum = 0;
    std::int64_t optimal = 0;
    for (std::size_t index = 0; index < costs.size() && !task.stop.stop_requested(); ++index) {
        if (!journey.hasArrived(index)) {
            continue;
        }
        const Unit& unit = journey.unit(index);
        makespan = std::max<std::int64_t>(makespan, journey.arrivals()[index].tick);
        sum += costs[index];
        optimal +=
            int{hasOptima &&
                (costs[index] == estimateTo(unit.goal, task)(unit.start) ||
                 costs[index] == priceOf(shortestPath(task, unit.start, unit.goal).path, task.scene.grid).exact())};
    }
    const auto permilleOf = [&](std::int64_t units) { return 1000 * units / std::ssize(costs); };
    return {permilleOf(journey.arrivedCount()), makespan, journey.arrivedCount() > 0 ? sum : CounterSpec::kNone,
            hasOptima ? permilleOf(optimal) : CounterSpec::kNone};
}

} // namespace polku
