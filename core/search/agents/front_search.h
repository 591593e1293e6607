#pragma once

#include "core/search/agents/replanning.h"
#include "core/search/agents/trade_offs.h"

#include <deque>
#include <queue>

namespace polku {

struct FrontVerbs {
    static constexpr Verb kAdd = ReplanningVerbs::kEnd;
    static constexpr Verb kRemove = kAdd + 1;
    static constexpr Verb kNoteRisk = kAdd + 2;
    static constexpr Verb kShowQueued = kAdd + 3;
    static constexpr Verb kShowSettled = kAdd + 4;
    static constexpr Verb kShowEmpty = kAdd + 5;
    static constexpr Verb kEnd = kAdd + 6;
};

/// D* Lite over sets: a cell's g and rhs are the trade-offs of its ways to the goal that no other beats on both counts.
template <class Observer>
class FrontSearch {
public:
    /// What all cells may hold together, besides one each.
    static constexpr std::int64_t kMostTradeOffs = 2'000'000;

    FrontSearch(Walker& walker, Observer& observer) : m_walker(walker), m_observer(observer) {
        const Node goal = walker.goalNode();
        walker.effort.stored = 0;
        observer.step(ReplanningVerbs::kBegin, goal, goal, 0);
        stateOf(goal).rhs.toggle({});
        enqueue(goal, {});
        show(goal);
    }

    /// Returns false if it was cancelled.
    bool heed(const QList<RowRun>& changed) {
        m_toUnit = m_toUnit.aimedAt(m_walker.cell);
        for (const auto& [key, node] : std::exchange(m_parked, {})) {
            enqueue(node, {key[2], key[1]});
        }
        return forEachCellAround(changed, m_walker, [this](Node node) { refresh(node); });
    }

    /// Returns false if it was cancelled, or ran out of room.
    bool repair() {
        const Node here = m_walker.node();
        const State& own = stateOf(here);
        while (!m_queue.empty()) {
            const auto [key, node] = m_queue.top();
            const TradeOff one{key[2], key[1]};
            m_queue.pop();
            if (const State& state = stateOf(node); state.g.contains(one) == state.rhs.contains(one)) {
                continue;
            }
            if (node != here && own.g.dominates({key[0], key[1]})) {
                m_parked.emplace_back(key, node);
            } else if (m_walker.task.isCancelledAt(++m_walker.effort.expanded) ||
                       m_walker.effort.stored - m_index.used() > kMostTradeOffs) {
                return false;
            } else {
                process(node, one);
            }
        }

        return true;
    }

    /// After a repair: just the unit's Pareto front.
    const std::vector<TradeOff>& front() { return stateOf(m_walker.node()).g.all(); }

    /// The route from the unit that has one of those.
    Path routeOf(TradeOff rest) {
        Path path{m_walker.cell};
        for (Node node = m_walker.node(); node != m_walker.goalNode(); path.push_back(m_walker.layout().cellOf(node))) {
            const Node from = node;
            m_walker.grid().forEachMove(from, [&](Direction direction, Node next) {
                if (node == from && stateOf(next).g.contains(rest - costOfEntering(next, direction))) {
                    rest = rest - costOfEntering(next, direction);
                    node = next;
                }
            });
        }
        return path;
    }

private:
    struct State {
        TradeOffs g{};
        TradeOffs rhs{};
        int risk = 0;
    };

    /// Length and estimate; risk; length.
    using Entry = std::pair<std::array<std::int64_t, 3>, Node>;

    State& stateOf(Node node) {
        State*& state = m_index[node];
        if (state == nullptr) {
            state = &m_states.emplace_back(State{.risk = m_walker.task.scene.riskAt(m_walker.layout().cellOf(node))});
        }
        return *state;
    }

    TradeOff costOfEntering(Node node, Direction direction) {
        return {lengthOf(direction) * m_walker.grid().costAt(node), stateOf(node).risk};
    }

    void enqueue(Node node, TradeOff one) {
        if (const State& state = stateOf(node); state.g.contains(one) != state.rhs.contains(one)) {
            ++m_walker.effort.generated;
            m_queue.push({{one.length + m_toUnit(m_walker.layout().cellOf(node)), one.risk, one.length}, node});
        }
    }

    void process(Node node, TradeOff one) {
        const bool isAdded = stateOf(node).g.toggle(one);
        m_walker.effort.stored += isAdded ? 1 : -1;
        m_observer.note(isAdded ? FrontVerbs::kAdd : FrontVerbs::kRemove, node, node, one.length);
        m_observer.change(FrontVerbs::kNoteRisk, node, node, one.risk * kStraight);
        show(node);
        m_walker.grid().forEachMove(node, [&](Direction direction, Node near) {
            const TradeOff through = one + costOfEntering(node, direction);
            if (isAdded) {
                stateOf(near).rhs.offer(through, [&](TradeOff changed) {
                    enqueue(near, changed);
                    show(near);
                });
            } else if (stateOf(near).rhs.contains(through)) {
                refresh(near);
            }
        });
    }

    void refresh(Node node) {
        if (node == m_walker.goalNode()) {
            return;
        }
        TradeOffs rhs;
        m_walker.grid().forEachMove(node, [&](Direction direction, Node next) {
            for (const TradeOff onwards :
                 m_index.peek(next) != nullptr ? std::span(stateOf(next).g.all()) : std::span<const TradeOff>()) {
                rhs.offer(onwards + costOfEntering(next, direction), [](TradeOff /*changed*/) {});
            }
        });
        if (rhs.all().empty() && m_index.peek(node) == nullptr) {
            return;
        }
        std::vector<TradeOff> changed;
        std::ranges::set_symmetric_difference(rhs.all(), stateOf(node).rhs.all(), std::back_inserter(changed));
        stateOf(node).rhs = std::move(rhs);
        std::ranges::for_each(changed, [&](TradeOff one) { enqueue(node, one); });
        if (!changed.empty()) {
            show(node);
        }
    }

    void show(Node node) {
        if constexpr (Observer::kIsWatching) {
            const State& state = stateOf(node);
            const Verb ofSettled = state.g.all().empty() ? FrontVerbs::kShowEmpty : FrontVerbs::kShowSettled;
            m_observer.change(state.g == state.rhs ? ofSettled : FrontVerbs::kShowQueued, node, node,
                              std::ssize(state.rhs.all()) * kStraight);
        }
    }

    Walker& m_walker;
    Observer& m_observer;
    Estimate m_toUnit = m_walker.estimate.aimedAt(m_walker.cell);
    CellStates<State*> m_index{m_walker.task.workspace};
    std::deque<State> m_states;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> m_queue;
    /// Entries that cannot help the unit where it is now.
    std::vector<Entry> m_parked;
};

} // namespace polku
