#pragma once

#include "core/search/agents/walker_script.h"
#include "core/search/best_first.h"

#include <QHash>

// What the units that learn their heuristic share.

namespace polku {

struct LearningVerbs {
    static constexpr Verb kForget = WalkerVerbs::kEnd;
    static constexpr Verb kLearn = kForget + 1;
    static constexpr Verb kLearnNothing = kForget + 2;
    static constexpr Verb kLookAround = kForget + 3;
    static constexpr Verb kScore = kForget + 4;
    static constexpr Verb kLookAhead = kForget + 5;
    static constexpr Verb kAdapt = kForget + 6;
    static constexpr Verb kEnd = kForget + 7;
};

/// The heuristic to one target: the first estimate, and by how much the unit has raised it.
class LearnedValues {
public:
    explicit LearnedValues(Walker& walker) : m_walker(walker), m_first(walker.estimate) {}

    [[nodiscard]] Cell target() const { return m_first.target(); }
    [[nodiscard]] std::int64_t size() const { return m_raised.size(); }
    [[nodiscard]] Cost operator()(Node node, Cell cell) const { return m_first(cell) + m_raised.value(indexOf(node)); }
    [[nodiscard]] Cost operator()(Node node) const { return (*this)(node, m_walker.layout().cellOf(node)); }

    void startOver(Cell target, auto& observer) {
        m_first = m_first.aimedAt(target);
        m_raised.clear();
        m_walker.effort.stored = 0;
        observer.change(LearningVerbs::kForget, {}, m_walker.layout().nodeAt(target), 0);
    }

    /// Values outlast walls and higher costs. After a way has opened they may be too high. Returns whether they went.
    bool heed(const News& news, auto& observer) {
        if (news.isNewGoal || news.isCheaper) {
            startOver(m_walker.goal(), observer);
        }
        return news.isNewGoal || news.isCheaper;
    }

    /// Never lowers a value.
    void raise(Node node, Cost h, Rank rank, auto& observer) {
        const Cost first = m_first(m_walker.layout().cellOf(node));
        Cost raised = m_raised.value(indexOf(node));
        if (h > first + raised) {
            raised = h - first;
            m_raised.insert(indexOf(node), raised);
            ++m_walker.effort.lessons;
            m_walker.effort.stored = m_raised.size();
        }
        const Verb verb = raised > 0 ? LearningVerbs::kLearn : LearningVerbs::kLearnNothing;
        if (rank == Rank::Step) {
            observer.note(verb, node, node, raised);
        } else {
            observer.detail(verb, node, node, raised);
        }
    }

private:
    Walker& m_walker;
    Estimate m_first;
    QHash<std::size_t, Cost> m_raised;
};

/// One move of LRTA*, towards the values' target.
Decision learnAndStep(Walker& walker, LearnedValues& h, auto& observer) {
    const SearchGrid& grid = walker.grid();
    const Node here = walker.node();
    observer.step(LearningVerbs::kLookAround, here, walker.layout().nodeAt(h.target()), 0);
    ++walker.effort.expanded;

    Decision best = kHasNoPath;
    std::pair<Cost, Cost> lowest{kInfinite, 0};
    grid.forEachMove(here, [&](Direction direction, Node next) {
        const Cost move = lengthOf(direction) * grid.costAt(next);
        const Cost rest = h(next, walker.cell + offsetOf(direction));
        observer.detail(LearningVerbs::kScore, next, here, move);
        ++walker.effort.generated;
        if (std::pair(move + rest, rest) < lowest) {
            lowest = {move + rest, rest};
            best = {.direction = direction};
        }
    });
    if (lowest.first < kInfinite) {
        h.raise(here, lowest.first, Rank::Detail, observer);
    }
    return best;
}

struct ByLearnedF {
    const LearnedValues& h;
    const NodeLayout& layout;

    Cost operator()(Cell cell, Cost g) const { return g + h(layout.nodeAt(cell), cell); }
};

inline constexpr Rules kWalkersSearch{.number = WalkerSheets::kSearch};

/// A fresh A* from the unit, by the learned heuristic. The queue must be empty.
auto beginLookahead(const Walker& walker, const LearnedValues& h, auto& queue, auto& observer) {
    observer.step(LearningVerbs::kLookAhead, walker.node(), walker.goalNode(), 0);
    dropPlan(observer);
    return openFrontier<kWalkersSearch>(walker.task, walker.node(), queue, ByLearnedF{h, walker.layout()}, observer);
}

/// Calls `expand(node)` for so many cells, or until the goal is the best open one. Returns that best one, if any.
std::optional<Node> lookAhead(Walker& walker, auto& frontier, std::int64_t budget, const auto& expand) {
    while (frontier.hasOpen() && frontier.best() != walker.goalNode() && frontier.expanded() < budget) {
        expand(frontier.closeBest());
    }
    walker.effort.expanded += frontier.expanded();
    walker.effort.generated += frontier.generated();
    return frontier.hasOpen() ? std::optional(frontier.best()) : std::nullopt;
}

/// Shows the way through the search's tree to that cell as the unit's plan, in a step of its own, and returns it.
Path planWayTo(Node target, const Walker& walker, const auto& frontier, auto& observer) {
    Path path = frontier.pathToRoot(target);
    std::ranges::reverse(path);
    showPlan(walker, Rank::Step, frontier.table().g(target), observer, [&] { return path; });
    showSubgoal(walker, path.back(), observer);
    return path;
}

/// One episode of RTAA*: a lookahead, after which each expanded cell learns f of the best open cell, less its own g.
/// `expand(frontier, node)` opens a cell's neighbours. Returns the way to that best cell, if there is one.
std::optional<Path> adaptAndPlan(Walker& walker, LearnedValues& h, std::int64_t budget, auto& observer,
                                 const auto& expand) {
    auto frontier = beginLookahead(walker, h, emptyHeap(walker.task), observer);
    auto& closed = walker.task.workspace.kept<std::vector<Node>>();
    closed.clear();
    const std::optional<Node> best = lookAhead(walker, frontier, budget, [&](Node node) {
        closed.push_back(node);
        expand(frontier, node);
    });
    if (!best) {
        return std::nullopt;
    }
    const Cost f = frontier.bestPriority();
    observer.note(LearningVerbs::kAdapt, *best, *best, f);
    for (const Node node : closed) {
        h.raise(node, f - frontier.table().g(node), Rank::Detail, observer);
    }
    return planWayTo(*best, walker, frontier, observer);
}

inline constexpr Parameter<std::int64_t> kLookahead{"lookahead"};
ParameterSpec lookaheadSpec(int initial);

/// A walker's script with the sheets and verbs of `learnAndStep`, once `tellStepping` has added its pseudocode.
Script scriptOfStepper(const Task& task);
/// Returns the line of the move.
int tellStepping(Script& script, int depth);

/// The same for a lookahead. Of its verbs, it leaves the plan's and the learning's words to the algorithm.
Script scriptOfLookahead(const Task& task);
void tellLookahead(Script& script, int depth, const QString& takeLine, const QString& take = {});
/// All the lines and words of `adaptAndPlan`. Returns the line of the walk.
int tellAdapting(Script& script, int depth);

} // namespace polku
