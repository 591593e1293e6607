#include "core/search/hierarchy/timed_search.h"

#include <queue>

namespace polku {

Path searchInTime(const TimedQuery& query, const Reservations& reservations, const Task& task, Work& work) {
    struct State {
        Cell cell;
        Tick tick;
        Cost g;
        std::size_t parent;
    };
    const std::optional<Tick> earliest = query.stays ? reservations.freeForGoodFrom(query.to) : 0;
    if (!earliest) {
        return {};
    }

    std::vector<State> states;
    QHash<quint64, Cost> cheapest;
    // By f, then the larger g, then the earlier found.
    std::priority_queue<std::tuple<Cost, Cost, std::size_t>, std::vector<std::tuple<Cost, Cost, std::size_t>>,
                        std::greater<>>
        open;
    // All ticks past the horizon are one, so that the search ends.
    const auto keyOf = [&](const State& state) {
        return Reservations::keyOf(state.cell, state.cell, std::min(state.tick, reservations.horizon() + 1));
    };
    const auto offer = [&](const State& state) {
        const Cost h = state.g < cheapest.value(keyOf(state), kInfinite) ? query.estimate(state.cell) : kInfinite;
        if (h < kInfinite &&
            (state.tick == 0 || reservations.allows(states[state.parent].cell, state.cell, state.tick))) {
            cheapest.insert(keyOf(state), state.g);
            open.emplace(state.g + std::max(h, (*earliest - state.tick) * kStraight), -state.g, states.size());
            states.push_back(state);
            ++work.generated;
            work.mostStored = std::max(work.mostStored, reservations.size() + std::ssize(states));
        }
    };

    offer({query.from, 0, 0, 0});
    for (std::int64_t left = query.mostExpansions; !open.empty() && left > 0 && !task.isCancelledAt(work.expanded);) {
        const std::size_t index = std::get<2>(open.top());
        const State state = states[index];
        open.pop();
        if (state.g > cheapest.value(keyOf(state))) {
            continue;
        }
        --left;
        ++work.expanded;
        if (query.onExpanded) {
            query.onExpanded(state.cell, state.tick);
        }
        if (state.cell == query.to && state.tick >= *earliest) {
            Path path(static_cast<std::size_t>(state.tick) + 1, query.from);
            for (std::size_t each = index; each != 0; each = states[each].parent) {
                path[states[each].tick] = states[each].cell;
            }
            return path;
        }
        const Node node = task.grid().layout().nodeAt(state.cell);
        task.grid().forEachMove(node, [&](Direction direction, Node /*next*/) {
            offer({state.cell + offsetOf(direction), state.tick + 1, state.g + task.grid().costOfMove(node, direction),
                   index});
        });
        offer({state.cell, state.tick + 1, state.g + kStraight, index});
    }
    return {};
}

} // namespace polku
