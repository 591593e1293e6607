#pragma once

#include "core/scene/sight.h"
#include "core/search/best_first.h"
#include "core/search/best_first_script.h"
#include "core/search/counter.h"
#include "core/search/far_parents.h"

// What Theta* and its variants share. They join the centres of cells by lines, whose costs are rounded to the grid's
// units so that they can use its queue and its table.
namespace polku {

inline constexpr Verb kSees = kAfterGoalVerbs;
inline constexpr Verb kDoesNotSee = kSees + 1;
inline constexpr Verb kKeepAfterTest = kSees + 2;
inline constexpr Verb kAfterSightVerbs = kSees + 3;

/// Two ways whose costs differ by no more than their rounding are equally good.
inline constexpr Cost kRounding = 2;

Estimate straightLineEstimate(const Task& task);
std::vector<CounterSpec> sightCounters();

/// Adds the sheet and the verbs above to the script of a search. Sight is tested on `lineOfTest`.
Script scriptWithSight(const Task& task, SearchWording wording, int lineOfTest);

/// Successors for `searchToGoal`, but for `expand`.
template <class Observer>
class SightLines {
public:
    SightLines(const Task& task, Observer& observer)
        : m_grid(task.grid()),
          m_layout(m_grid.layout()),
          m_lowestCost(task.scene.grid.lowestCost()),
          m_visiting(visitingOf(task, {})),
          m_parents(task),
          m_observer(observer) {}

    [[nodiscard]] Node parentOf(const auto& /*frontier*/, Node node) const { return m_parents.of(node); }
    static void confirmGoal(const auto& /*frontier*/, Node /*goal*/) {}
    void writePath(const auto& /*frontier*/, Node goal, Outcome& outcome) const {
        outcome.corners = centresOf(m_parents.chainTo(goal));
    }

    [[nodiscard]] std::vector<std::int64_t> counters() const { return {m_tests}; }

protected:
    /// Begins a cell's step.
    void take(const auto& frontier, Node node) {
        m_observer.step(frontier.kVerbs.take, node, m_parents.of(node), frontier.table().g(node),
                        m_grid.movesFrom(node));
    }

    /// Calls `visit(neighbour, cost)`. A line to a neighbour lies half in each of the two cells.
    void forEachNeighbour(Node node, const auto& visit) const {
        for (auto pending = m_visiting.all(m_grid.movesFrom(node)); !pending.isEmpty();) {
            const Direction direction = m_visiting.takeFirst(pending);
            const Node next = m_layout.neighbour(node, direction);
            visit(next, lengthOf(direction) * (m_grid.costAt(node) + m_grid.costAt(next)) / 2);
        }
    }

    [[nodiscard]] double distance(Node a, Node b) const {
        return distanceBetween(centreOf(m_layout.cellOf(a)), centreOf(m_layout.cellOf(b)));
    }
    [[nodiscard]] Cost leastCostOfLine(Node from, Node to) const { return inUnits(distance(from, to) * m_lowestCost); }

    /// The cost of the line, if it is clear.
    std::optional<Cost> testSight(Node from, Node to) {
        ++m_tests;
        const auto terrainAt = [terrain = m_grid.terrain(), layout = m_layout](Cell cell) {
            return terrain[indexOf(layout.nodeAt(cell))];
        };
        const std::optional<double> mean = meanCostAlong(m_layout.cellOf(from), m_layout.cellOf(to), terrainAt);
        const Cost cost = mean ? inUnits(*mean * distance(from, to)) : 0;
        m_observer.detail(mean ? kSees : kDoesNotSee, to, from, cost);
        return mean ? std::optional(cost) : std::nullopt;
    }

    bool openIfBetter(auto& frontier, Node node, Cost g, Node parent) {
        const bool isBetter = frontier.accepts(node, g + kRounding);
        if (isBetter) {
            m_parents.set(node, parent);
            frontier.open(node, m_layout.cellOf(node), g, Direction{}, parent);
        }
        return isBetter;
    }

    [[nodiscard]] FarParents& parents() { return m_parents; }
    [[nodiscard]] Observer& observer() { return m_observer; }

private:
    const SearchGrid& m_grid;
    NodeLayout m_layout;
    int m_lowestCost;
    const Visiting& m_visiting;
    FarParents m_parents;
    Observer& m_observer;
    std::int64_t m_tests = 0;
};

/// Theta*: a neighbour may also be reached straight from the parent of the cell that is expanded, wherever
/// `looksFrom(cell)` allows.
template <class Observer, class LooksFrom>
class ThetaSuccessors : public SightLines<Observer> {
public:
    ThetaSuccessors(const Task& task, Observer& observer, LooksFrom looksFrom)
        : SightLines<Observer>(task, observer), m_looksFrom(looksFrom) {}

    void expand(auto& frontier, Node node, const auto& /*onOpened*/) {
        this->take(frontier, node);
        const Node parent = this->parents().of(node);
        const bool looks = parent != node && m_looksFrom(node);
        const Cost parentG = frontier.table().g(parent);
        this->forEachNeighbour(node, [&](Node next, Cost move) {
            const Cost throughNode = frontier.table().g(node) + move;
            // A line that could not help even if it were clear needs no test.
            if (!looks || !frontier.accepts(next, parentG + this->leastCostOfLine(parent, next) + kRounding)) {
                this->openIfBetter(frontier, next, throughNode, node);
                return;
            }
            const Cost fromParent = parentG + this->testSight(parent, next).value_or(kInfinite);
            const bool isStraightBetter = fromParent <= throughNode + kRounding;
            if (!this->openIfBetter(frontier, next, isStraightBetter ? fromParent : throughNode,
                                    isStraightBetter ? parent : node)) {
                this->observer().detail(kKeepAfterTest, next, node, frontier.table().g(next));
            }
        });
    }

private:
    LooksFrom m_looksFrom;
};

Outcome searchAtAnyAngle(const Task& task, auto successors, auto& observer) {
    Outcome outcome = searchToGoal(task, emptyHeap(task), ByF{straightLineEstimate(task)}, observer, successors);
    outcome.work.own = successors.counters();
    return outcome;
}

/// The words of `ThetaSuccessors`. `sightLine` says when it tests sight.
Script scriptOfTheta(const Task& task, const QString& sightLine);

} // namespace polku
