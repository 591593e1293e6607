#include "core/search/hierarchy/hierarchy_script.h"

#include "core/search/best_first_script.h"
#include "core/text.h"

namespace polku {
namespace {

/// A portal lies in the cell that it enters, towards the border. The trace outlives the graph, so it has a copy.
SiteSpec sitesOf(const AbstractGraph& graph) {
    auto crossings = std::make_shared<std::vector<Crossing>>();
    crossings->reserve(graph.portalCount());
    for (std::size_t index = 0; index < graph.portalCount(); ++index) {
        crossings->push_back(graph.crossingOf(static_cast<Node>(index)));
    }
    // Steps that are about no portal name the first.
    crossings->resize(std::max<std::size_t>(crossings->size(), 1));
    return {.name = Tr::tr("Node"),
            .count = crossings->size(),
            .placeOf =
                [crossings](Node portal) {
                    const Crossing crossing = (*crossings)[std::min(indexOf(portal), crossings->size() - 1)];
                    return centreOf(crossing.entered) - (centreOf(offsetOf(crossing.heading)) * 0.25);
                },
            .isNamedByCell = true};
}

} // namespace

Script scriptOfHierarchy(const Task& task, const Hierarchy& hierarchy, const EstimateOfEntry& estimateOfLeg) {
    const EstimateOfEntry plain = [h = estimateTo({}, task)](const Entry& entry) { return h(entry.cell - entry.aim); };
    const auto sheetOfSearch = [](const EstimateOfEntry& h) {
        return Sheet{.columns = {columnG(), columnH(h), columnF(h)},
                     .mainColumn = 2,
                     .arrows = Arrows::Parents,
                     .queue = queueBy(columnF(h), Ties::LargerG)};
    };
    const SiteSpec sites = sitesOf(hierarchy.graph);
    Script script;
    script.sheets.resize(HierarchySheets::kEnd);
    Sheet& portals = script.sheets[HierarchySheets::kPortals] = sheetOfSearch(plain);
    portals.arrows = Arrows::Links;
    portals.sites = sites;
    script.sheets[HierarchySheets::kRegions].liesBeneath = true;
    script.sheets[HierarchySheets::kSearched].liesBeneath = true;
    script.sheets[HierarchySheets::kLeg] = sheetOfSearch(estimateOfLeg ? estimateOfLeg : plain);
    script.sheets[HierarchySheets::kLeg].neighbours = neighboursOf(task, {.number = HierarchySheets::kLeg});
    script.sheets[HierarchySheets::kGraph].sites = sites;
    script.sheets[HierarchySheets::kGraph].liesBeneath = true;
    script.labels = {{Role::Sparse, Tr::tr("Transition")},
                     {Role::GraphEdge, Tr::tr("Edge")},
                     {Role::PortalRoute, Tr::tr("Abstract route")},
                     {Role::RoughRoute, Tr::tr("Unsmoothed")},
                     {Role::Connector, Tr::tr("Shortcut")}};
    return script;
}

void tellGraph(Script& script, const QString& part) {
    const int line = script.addLine(0, Tr::tr("join each one's transitions"));
    script.verbs[HierarchyVerbs::kShowPart] = {Effect::Indicate, HierarchySheets::kRegions, Role::None, line, part,
                                               Tr::tr("Graph")};
    script.verbs[HierarchyVerbs::kShowTransition] = {Effect::Mark, HierarchySheets::kGraph, Role::Sparse};
    script.verbs[HierarchyVerbs::kShowEdge] = {
        Effect::Link, HierarchySheets::kGraph, Role::GraphEdge, line,
        Tr::tr("An edge leads from {cell} to {target}, and over the border there. It costs {value}.")};
}

void tellQuery(Script& script, const Task& task, const Hierarchy& hierarchy) {
    using Verbs = HierarchyVerbs;
    using Sheets = HierarchySheets;
    const int connect = script.addLine(0, Tr::tr("join the ends to the graph"));
    const int search = script.addLine(0, Tr::tr("run A* on the graph"));
    const int descend = hierarchy.levels.empty() ? search : script.addLine(0, Tr::tr("refine it, level by level"));
    const int leg = script.addLine(0, hierarchy.genomeAt ? Tr::tr("each leg: A* with the evolved h")
                                                         : Tr::tr("each leg: A* within its part"));
    const int smooth = task.parameters[kSmooths] ? script.addLine(0, Tr::tr("cut detours short")) : leg;
    const int end = script.addLine(0, Tr::tr("return the path, if any"));

    tellFrontier(
        script, Sheets::kPortals,
        {.begin = {connect, Tr::tr("Open the node at {cell}, with g = {g}.")},
         .take = {search, Tr::tr("Take the node at {cell}: no open one has a lower f. Its f is {f}: {g} so far "
                                 "plus an estimated {h} to go.")},
         .open = {search, Tr::tr("An edge leads on to the node at {cell}. Open it with g = {g}.")},
         .improve = {search,
                     Tr::tr("The edge from {target} is a cheaper way to {cell}: its g falls from {was} to {g}.")},
         .keepOpen = {search, Tr::tr("The node at {cell} is already open with g = {g}, and this edge is no better.")},
         .keepClosed = {search, Tr::tr("The node at {cell} is done with, so it is left alone.")}});
    tellFrontier(script, Sheets::kLeg,
                 {.begin = {leg, Tr::tr("Open {cell}, where the leg begins, with g = 0.")},
                  .take = {leg},
                  .open = {leg},
                  .improve = {leg},
                  .keepOpen = {leg},
                  .keepClosed = {leg}});
    script.verbs.insert(
        {{PortalVerbs::kCloseReverse, {Effect::Mark, Sheets::kPortals}},
         {Verbs::kForgetPortals, {Effect::Clear, Sheets::kPortals}},
         {Verbs::kConnect,
          {Effect::Say, Sheets::kRoute, Role::None, connect,
           Tr::tr("Search the start's part and the goal's, to join both ends to the transitions there."),
           Tr::tr("Abstract search")}},
         {Verbs::kFindRoute,
          {Effect::Draw, Sheets::kRegions, Role::PortalRoute, search,
           Tr::tr("No open node can beat this route over the transitions. It costs {value}.")}},
         {Verbs::kDescend,
          {Effect::Indicate, Sheets::kRoute, Role::None, descend,
           Tr::tr("The route crosses this group by one edge of level {value}. Find that again on the level below."),
           Tr::tr("Level {value}")}},
         {Verbs::kBeginLeg,
          {Effect::Clear, Sheets::kLeg, Role::None, leg,
           Tr::tr("Refine the leg from {cell} to {target}, by an A* that stays in this part."), Tr::tr("Refinement")}},
         {Verbs::kEndLeg,
          {Effect::Draw, Sheets::kRoute, Role::Route, leg, Tr::tr("The leg reaches {cell}, and costs {value}.")}},
         {Verbs::kGoStraight,
          {Effect::Draw, Sheets::kRoute, Role::Route, leg,
           Tr::tr("In the open, a straight line to {cell} costs {value}, which nothing can beat. It needs no search."),
           Tr::tr("Refinement")}},
         {Verbs::kKeepSearched, {Effect::Mark, Sheets::kSearched, Role::Searched}},
         {Verbs::kForgetLeg, {Effect::Clear, Sheets::kLeg}}});
    if (task.parameters[kSmooths]) {
        script.verbs.insert(
            {{Verbs::kBeginSmoothing,
              {Effect::Draw, Sheets::kRegions, Role::RoughRoute, smooth,
               Tr::tr("The path bends to pass through the transitions. From each of its cells, look for a cheaper line "
                      "to a later one."),
               Tr::tr("Smoothing")}},
             {Verbs::kShortcut,
              {Effect::Draw, Sheets::kShortcuts, Role::Connector, smooth, Tr::tr("A line from {cell} saves {value}.")}},
             {Verbs::kEndSmoothing,
              {Effect::Clear, Sheets::kShortcuts, Role::None, smooth, Tr::tr("Smoothing has saved {value} in all.")}}});
    }
    tellEndings(
        script, {end, Tr::tr("The path costs {value}.")},
        {end, Tr::tr("No node is left open. Every way between two parts has a transition, so there is no path.")});
}

} // namespace polku
