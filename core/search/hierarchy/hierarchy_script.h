#pragma once

#include "core/search/hierarchy/hierarchy.h"
#include "core/search/preparation.h"
#include "core/trace/folded.h"

namespace polku {

/// The sheets of a query. `estimateOfLeg` may be empty, for the plain one.
Script scriptOfHierarchy(const Task& task, const Hierarchy& hierarchy,
                         const std::function<Cost(const Entry&)>& estimateOfLeg = {});

/// Adds the lines and the words of `showGraph`. `part` is the sentence of each part's step.
void tellGraph(Script& script, const QString& part);

/// The same for the query, and for the endings.
void tellQuery(Script& script, const Task& task, const Hierarchy& hierarchy);

/// A step for each part that has portals, with its transitions and, in a graph that is small enough to see, its edges.
void showGraph(const Task& task, const AbstractGraph& graph, auto& observer) {
    constexpr std::size_t kMostEdgesDrawn = 20'000;
    const NodeLayout& layout = task.grid().layout();
    observer.phase();
    for (std::size_t part = 0; part < graph.partCount() && !task.isCancelledAt(static_cast<std::int64_t>(part));
         ++part) {
        const auto portals = graph.portalsInto(part);
        if (portals.empty()) {
            continue;
        }
        Box box{graph.crossingOf(portals.front()).entered, graph.crossingOf(portals.front()).entered};
        for (const Node portal : portals) {
            box = box.including(graph.crossingOf(portal).entered);
        }
        observer.note(HierarchyVerbs::kShowPart, layout.nodeAt(box.first), layout.nodeAt(box.last),
                      std::ssize(portals) * kStraight);
        for (const Node portal : portals) {
            observer.change(HierarchyVerbs::kShowTransition, portal, std::min(portal, graph.reverseOf(portal)), 0);
            for (const AbstractGraph::Edge edge : graph.edgeCount() <= kMostEdgesDrawn
                                                      ? graph.edgesOf(portal)
                                                      : std::span<const AbstractGraph::Edge>()) {
                if (portal < graph.reverseOf(edge.to())) {
                    observer.detail(HierarchyVerbs::kShowEdge, portal, graph.reverseOf(edge.to()), edge.cost());
                }
            }
        }
    }
}

/// Calls `show(observer)` step by step, or folded into the current step if the task skips its preprocessing.
void showPreprocessing(const Task& task, Recorder& recorder, const auto& show) {
    if (task.parameters[kShowsPreparing]) {
        show(recorder);
    } else {
        Folded skipping(recorder);
        show(skipping);
    }
}

void showPreprocessing(const Task& /*task*/, Silent& /*observer*/, const auto& /*show*/) {}

} // namespace polku
