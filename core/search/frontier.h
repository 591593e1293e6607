#pragma once

#include "core/search/conventions.h"
#include "core/search/estimate.h"
#include "core/search/frontier_verbs.h"
#include "core/search/node_table.h"
#include "core/search/task.h"

namespace polku {

/// What a move adds to g.
enum class Charge : std::uint8_t {
    CellEntered,
    /// For a search from the goal: the unit will walk the other way.
    CellLeft,
    OnePerMove,
};

/// When an open cell takes a new parent. `Reopen` is like `IfCheaper`, but for closed cells too.
enum class Revisit : std::uint8_t { IfCheaper, Reopen, Never, Always };

/// How a best-first search differs from the others, besides its queue and its priority.
struct Rules {
    Charge charge = Charge::CellEntered;
    Revisit revisit = Revisit::IfCheaper;
    /// For a stack, which serves the neighbour that was pushed last.
    bool visitsInReverse = false;
    /// Which of the algorithm's frontiers this is.
    int number = 0;
};

inline const Visiting& visitingOf(const Task& task, Rules rules) {
    const NeighbourOrder order = task.parameters[kNeighbourOrder];
    return rules.visitsInReverse ? Visiting::inReverse(order) : Visiting::inOrder(order);
}

struct ByG {
    Cost operator()(Cell /*cell*/, Cost g) const { return g; }
};

struct ByF {
    Estimate h;
    Cost operator()(Cell cell, Cost g) const { return g + h(cell); }
};

/// For `Frontier::expand`, where opening a cell never ends the step.
inline constexpr auto kOpensAll = [](Node /*opened*/) { return false; };

/// The open and closed sets of a best-first search, and what is done to them. As a rule a closed cell is never
/// reopened: under a consistent heuristic it cannot improve, and weighted A* keeps its bound without.
template <Rules kRules, class Queue, class Priority, class Observer>
class Frontier {
public:
    static constexpr FrontierVerbs kVerbs = FrontierVerbs::of(kRules.number);

    /// Opens the root. The queue must be empty.
    Frontier(const Task& task, Node root, Queue& queue, Priority priority, Observer& observer)
        : m_grid(task.grid()),
          m_layout(m_grid.layout()),
          m_table(task.workspace.kept<NodeTable::Storage>(kRules.number), m_layout),
          m_isPlain(task.scene.grid.highestCost() == 1),
          m_root(root),
          m_queue(queue),
          m_priority(priority),
          m_visiting(visitingOf(task, kRules)),
          m_observer(observer) {
        m_table.reach(root, 0, Direction{});
        m_queue.push(root, m_priority(m_layout.cellOf(root), 0), 0);
        if constexpr (kRules.number == 0) {
            m_observer.step(kVerbs.begin, root, root, 0);
        } else {
            m_observer.detail(kVerbs.begin, root, root, 0);
        }
    }

    [[nodiscard]] bool hasOpen() {
        return m_queue.hasLive([this](Node node) { return m_table.isClosed(node); });
    }
    /// The cell that `closeBest` will close. Both need `hasOpen` first.
    [[nodiscard]] Node best() const { return m_queue.top(); }
    [[nodiscard]] Cost bestPriority() const { return m_priority(m_layout.cellOf(best()), m_table.g(best())); }

    Node closeBest() {
        if constexpr (kKnowsUpcoming) {
            m_table.prefetchAround(m_queue.upcoming(), m_layout);
            m_grid.prefetchMoves(m_queue.upcoming());
        }
        const Node node = best();
        m_queue.pop();
        m_table.close(node);
        ++m_expanded;
        return node;
    }

    /// Opens or improves the neighbours of a cell just closed. Stops early when `onOpened(neighbour)` says so.
    template <class OnOpened>
    void expand(Node node, const OnOpened& onOpened, DirectionSet allowed = kEveryWay) {
        // Most maps are all plain ground, and not reading their costs saves a third of the time.
        if (m_isPlain) {
            expandBy(node, onOpened, allowed, [](Node /*charged*/) { return Cost{1}; });
        } else {
            expandBy(node, onOpened, allowed, [this](Node charged) { return m_grid.costAt(charged); });
        }
    }

    /// Begins the step of a cell just closed, for successors that do not call `expand`.
    void announce(Node node) { m_observer.step(kVerbs.take, node, parentOf(node), m_table.g(node)); }

    [[nodiscard]] bool accepts(Node node, Cost g) const {
        if constexpr (kRules.revisit == Revisit::IfCheaper) {
            return m_table.isImprovedBy(node, g);
        } else if constexpr (kRules.revisit == Revisit::Reopen) {
            return !m_table.isReached(node) || g < m_table.g(node);
        } else if constexpr (kRules.revisit == Revisit::Never) {
            return !m_table.isReached(node);
        } else {
            return m_table.isUnreachedOrOpen(node);
        }
    }

    /// Only where `accepts` holds.
    void open(Node node, Cell cell, Cost g, Direction arrival, Node parent) {
        const bool isNew = !m_table.isReached(node);
        m_generated += std::int64_t{isNew};
        m_table.reach(node, g, arrival);
        m_queue.push(node, m_priority(cell, g), g);
        m_observer.detail(kVerbs.improve + -int{isNew}, node, parent, g);
    }

    /// For a search that learns a cell's true g only when it expands it.
    void correctClosed(Node node, Cost g) {
        m_table.reach(node, g, m_table.arrival(node));
        m_table.close(node);
    }

    /// The neighbour that a cell was reached from; the root for the root.
    [[nodiscard]] Node parentOf(Node node) const {
        return node == m_root ? node : m_layout.neighbour(node, opposite(m_table.arrival(node)));
    }
    [[nodiscard]] Path pathToRoot(Node node) const { return m_table.pathBack(node, m_root, m_layout); }

    [[nodiscard]] const NodeTable& table() const { return m_table; }
    [[nodiscard]] std::int64_t expanded() const { return m_expanded; }
    [[nodiscard]] std::int64_t generated() const { return m_generated; }
    [[nodiscard]] std::int64_t openCount() const { return m_generated - m_expanded; }
    [[nodiscard]] Work work() const { return {.expanded = m_expanded, .generated = m_generated}; }

private:
    /// The turn jumps all around the front, and would spend up to half its time waiting for memory. So a cell's block
    /// is prefetched just before its turn, or where the queue cannot tell that, when it is opened.
    static constexpr bool kKnowsUpcoming = requires(const Queue& queue) { queue.upcoming(); };
    static_assert(kVerbs.open + 1 == kVerbs.improve, "`open` picks between them without a branch");

    void expandBy(Node node, const auto& onOpened, DirectionSet allowed, const auto& costAt) {
        const Cost g = m_table.g(node);
        const Cell cell = m_layout.cellOf(node);
        const DirectionSet moves = m_grid.movesFrom(node) & allowed;
        const auto gOf = [&](Direction direction) {
            const Node charged = kRules.charge == Charge::CellLeft ? node : m_layout.neighbour(node, direction);
            return g + (kRules.charge == Charge::OnePerMove ? kStraight : lengthOf(direction) * costAt(charged));
        };
        m_observer.step(kVerbs.take, node, parentOf(node), g, moves);

        // Test all eight without a branch, and then visit only those that change.
        unsigned changing = 0;
        forEachDirection([&](auto direction) {
            constexpr Direction kLastFirst = kDirections[7 - indexOf(direction())];
            changing += changing + unsigned{accepts(m_layout.neighbour(node, kLastFirst), gOf(kLastFirst))};
        });
        for (auto pending = m_visiting.all(DirectionSet(changing & moves.bits())); !pending.isEmpty();) {
            const Direction direction = m_visiting.takeFirst(pending);
            const Node next = m_layout.neighbour(node, direction);
            open(next, cell + offsetOf(direction), gOf(direction), direction, node);
            if constexpr (!kKnowsUpcoming) {
                m_table.prefetchAround(next, m_layout);
            }
            if (onOpened(next)) {
                return;
            }
        }
    }

    const SearchGrid& m_grid;
    NodeLayout m_layout;
    NodeTable m_table;
    bool m_isPlain;
    Node m_root;
    Queue& m_queue;
    Priority m_priority;
    const Visiting& m_visiting;
    Observer& m_observer;
    std::int64_t m_expanded = 0;
    std::int64_t m_generated = 1;
};

template <Rules kRules = Rules{}, class Queue, class Priority, class Observer>
auto openFrontier(const Task& task, Node root, Queue& queue, Priority priority, Observer& observer) {
    return Frontier<kRules, Queue, Priority, Observer>(task, root, queue, priority, observer);
}

} // namespace polku
