#pragma once

#include "core/search/agents/learned_values.h"
#include "core/search/best_first.h"

namespace polku {

struct ByLearnedF {
    const LearnedValues& h;
    const NodeLayout& layout;

    Cost operator()(Cell cell, Cost g) const { return g + h(layout.nodeAt(cell), cell); }
};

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

/// A walker's script for a lookahead, once `tellLookahead` has added its pseudocode.
Script scriptOfLookahead(const Task& task);
void tellLookahead(Script& script, int depth, const QString& takeLine, const QString& take = {});
/// All the lines and words of `adaptAndPlan`. Returns the line of the walk.
int tellAdapting(Script& script, int depth);

} // namespace polku
