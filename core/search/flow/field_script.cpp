#include "core/search/flow/field_script.h"

#include "core/search/best_first_script.h"
#include "core/text.h"

namespace polku {
namespace {

SiteSpec sitesOfCrossings(const Sectors& sectors) {
    return {.name = Tr::tr("Portal"),
            .count = sectors.crossingCount(),
            .placeOf = [sectors](Node number) { return sectors.crossingOf(number).middle(); },
            .near =
                [sectors](const Box& box) {
                    std::vector<Node> numbers;
                    for (const SectorId sector : sectors.meeting(box.grown(1))) {
                        for (const Direction heading : kStraightDirections) {
                            sectors.edgeOf(sector, heading).forEachCell([&](Cell cell) {
                                numbers.push_back(sectors.numberOf({cell, heading}));
                            });
                        }
                    }
                    return numbers;
                }};
}

SiteSpec sitesOfWindows(const Sectors& sectors) {
    SiteSpec sites = sitesOfCrossings(sectors);
    sites.barOf = [sectors](Node number, Cost width) {
        const Crossing crossing = sectors.crossingOf(number);
        const Point along = crossing.heading == Direction::East ? Point{0, 1} : Point{1, 0};
        const Cost cellsBefore = ((width / kStraight) - 1) / 2;
        const Point first = crossing.middle() - (along * (static_cast<double>(cellsBefore) + 0.35));
        return std::array{first, first + (along * (inCells(width) - 0.3))};
    };
    return sites;
}

} // namespace

Script scriptOfField(const Task& task, int sectorSide, Arrows arrows) {
    const Sectors sectors(task.scene.grid, sectorSide);
    Script script;
    script.sheets = {{.liesBeneath = true},
                     {.sites = sitesOfCrossings(sectors)},
                     {},
                     {.arrows = arrows},
                     {.outlinesAreas = true},
                     {.sites = sitesOfWindows(sectors)},
                     {.sites = sitesOfCrossings(sectors)},
                     {},
                     {.outlinesAreas = true}};
    script.verbs[FlowVerbs::kSee] = {Effect::Mark, FlowSheet::Sight, Role::InSight};
    script.verbs[FlowVerbs::kGoStraight] = {Effect::Mark, FlowSheet::Arrows, Role::Straight};
    script.verbs[FlowVerbs::kPoint] = {Effect::Mark, FlowSheet::Arrows, Role::Flow};
    script.verbs[FlowVerbs::kOutlineHit] = {Effect::Area, FlowSheet::Notices, Role::Cached};
    script.verbs[FlowVerbs::kRebuild] = {Effect::Area, FlowSheet::Notices, Role::Rebuilt};
    script.verbs[FlowVerbs::kWipeArrows] = {Effect::Area, FlowSheet::Arrows};
    script.verbs[FlowVerbs::kWipeSight] = {Effect::Area, FlowSheet::Sight};
    script.verbs[FlowVerbs::kForgetSight] = {Effect::Clear, FlowSheet::Sight};
    script.verbs[FlowVerbs::kForgetArrows] = {Effect::Clear, FlowSheet::Arrows};
    script.verbs[FlowVerbs::kForgetNotices] = {Effect::Clear, FlowSheet::Notices};
    return script;
}

void tellSectors(Script& script, int line) {
    script.verbs[FlowVerbs::kAddSector] = {Effect::Area,
                                           FlowSheet::Sectors,
                                           Role::Sector,
                                           line,
                                           Tr::tr("The cells from {cell} to {target} are a sector. Free cells that are "
                                                  "joined within it make a piece, and it has {value}."),
                                           Tr::tr("Sectors")};
    script.verbs[FlowVerbs::kAddWindow] = {
        Effect::Mark,
        FlowSheet::Windows,
        Role::Window,
        line,
        Tr::tr("The border is free on both sides here: a window of width {value}. Its middle, {cell}, is a portal."),
        Tr::tr("Portals")};
    script.verbs[FlowVerbs::kForgetWindow] = {Effect::Mark, FlowSheet::Windows};
}

void tellGraph(Script& script) {
    tellSectors(script, script.addLine(0, Tr::tr("cut sectors, and find portals")));
    const int join = script.addLine(0, Tr::tr("join portals; label islands"));
    script.verbs[FlowVerbs::kJoinPortals] = {Effect::Indicate,
                                             FlowSheet::Sectors,
                                             Role::None,
                                             join,
                                             Tr::tr("This sector has {value} portals. Join those of one piece, each "
                                                    "pair at the cost of the cheapest way within the sector."),
                                             Tr::tr("Graph")};
    script.verbs[FlowVerbs::kAddEdge] = {
        Effect::Link, FlowSheet::Graph, Role::GraphEdge, join,
        Tr::tr("From {cell} across the sector and out through {target} costs {value}.")};
    script.verbs[FlowVerbs::kNameIsland] = {Effect::Say,
                                            FlowSheet::Sight,
                                            Role::None,
                                            join,
                                            Tr::tr("Windows join the piece at {cell} with others into an island, of "
                                                   "area {value}. No path leads off an island."),
                                            Tr::tr("Islands")};
    script.verbs[FlowVerbs::kTintIsland] = {Effect::Area, FlowSheet::Sight, Role::Island};
    script.verbs[FlowVerbs::kTintOtherIsland] = {Effect::Area, FlowSheet::Sight, Role::OtherIsland};
    script.verbs[FlowVerbs::kSumUpGraph] = {Effect::Say, FlowSheet::Sight, Role::None, join,
                                            Tr::tr("The graph is ready, and serves every request. Of the free cells, "
                                                   "{value}% lie in sectors that are all plain ground.")};
}

void tellPortalSearch(Script& script, const Task& task, int sectorSide) {
    const int search = script.addLine(0, Tr::tr("A* over portals from each source"));
    const int merge = script.addLine(1, Tr::tr("stop at the goal or a route"));
    const auto h = [sectors = Sectors(task.scene.grid, sectorSide), moves = task.scene.moves,
                    lowest = task.scene.lowestCost()](const Entry& entry) {
        return Estimate(entry.aim, Heuristic::Exact, moves, lowest)(sectors.crossingOf(entry.node).entered);
    };
    Sheet& portals = script.sheets[FlowSheet::Portals];
    portals.columns = {columnG(), columnH(h), columnF(h)};
    portals.arrows = Arrows::Links;
    portals.queue = queueBy(columnF(h), Ties::LargerG);

    tellFrontier(
        script, FlowSheet::Portals,
        {.begin = {search, Tr::tr("The source's piece has a way out through {cell}. Open that portal, with f = {f}.")},
         .take = {search, Tr::tr("Take the portal {cell}, whose f of {f} is the lowest, and look across the sector "
                                 "that it leads into.")},
         .open =
             {search,
              Tr::tr(
                  "The portal {cell} has not been reached before. Open it with f = {f}, and {target} as its parent.")},
         .improve = {search, Tr::tr("The way through {target} is cheaper: the g of {cell} falls from {was} to {g}.")},
         .keepOpen = {search, Tr::tr("{cell} is already open, and the way through {target} is no better.")},
         .keepClosed = {search, Tr::tr("The window at {cell} has already been crossed, so it is left alone.")}});
    const QString phase = Tr::tr("Portal search");
    script.verbs[FlowVerbs::kRequest] = {Effect::Say,
                                         FlowSheet::Routes,
                                         Role::None,
                                         search,
                                         Tr::tr("A request comes for the way to {cell}. Units asking: {value}."),
                                         phase};
    script.verbs[RouteVerbs::kReject] = {
        Effect::Say, FlowSheet::Routes, Role::None, search,
        Tr::tr("{cell} is on another island than the goal, so there is no path, and no need to search.")};
    script.verbs[RouteVerbs::kConnect] = {Effect::Say, FlowSheet::Routes, Role::None, search,
                                          Tr::tr("Join the source {cell} to the portals of its piece.")};
    script.verbs[RouteVerbs::kReachGoal] = {
        Effect::Draw, FlowSheet::Routes, Role::PortalRoute, merge,
        Tr::tr("No open portal can better the route from {cell} to the goal, which costs {value}. Store it.")};
    script.verbs[RouteVerbs::kMerge] = {Effect::Draw, FlowSheet::Routes, Role::PortalRoute, merge,
                                        Tr::tr("This portal is on a stored route, so the search stops: the route from "
                                               "{cell} merges into that, and costs {value} in all.")};
    script.verbs[FlowVerbs::kQueueJobs] = {
        Effect::Say, FlowSheet::Routes, Role::None, merge,
        Tr::tr("The routes are ready. Only the pieces that they pass need a field: {value} in all.")};
    script.verbs[RouteVerbs::kCloseReverse] = {Effect::Mark, FlowSheet::Portals};
    script.verbs[RouteVerbs::kLightSector] = {Effect::Area, FlowSheet::Sight, Role::Searched};
    script.verbs[RouteVerbs::kForgetPortals] = {Effect::Clear, FlowSheet::Portals};
    script.verbs[FlowVerbs::kForgetGraph] = {Effect::Clear, FlowSheet::Graph};
    script.verbs[FlowVerbs::kForgetRoutes] = {Effect::Clear, FlowSheet::Routes};
}

void tellIntegration(Script& script, const IntegrationLines& lines) {
    const Column d{.key = "d", .label = Tr::tr("D"), .help = Tr::tr("The cost from the cell to where the waves began")};
    Sheet& values = script.sheets[FlowSheet::Values];
    values.columns = {d};
    values.queue = queueBy(d, Ties::LargerG);
    values.neighbours = {.keepsQueued = FlowVerbs::kWave.keepOpen,
                         .keepsClosed = FlowVerbs::kWave.keepClosed,
                         .costOfMove = [](Cell /*from*/, Direction direction) { return lengthOf(direction); }};

    const QString wave = script.verbs[FlowVerbs::kBeginJob].phase;
    script.verbs[FlowVerbs::kWave.take].phase = wave;
    script.verbs[FlowVerbs::kSee].line = lines.sight;
    script.verbs[FlowVerbs::kSee].sentence =
        Tr::tr("{cell} sees the goal over plain ground, so a unit there needs no arrow. Its D is {value}.");
    script.verbs[FlowVerbs::kSetValue] = {Effect::Mark, FlowSheet::Values, Role::Settled};
    script.verbs[FlowVerbs::kWipeValues] = {Effect::Area, FlowSheet::Values};
    script.verbs[FlowVerbs::kForgetValues] = {Effect::Clear, FlowSheet::Values};
    script.verbs[FlowVerbs::kLeaveSight] = {
        Effect::Say,
        FlowSheet::Values,
        Role::None,
        lines.wave,
        Tr::tr("{cell}, with D = {d}, is at the edge of sight. The wave goes on from it into the shadow."),
        wave};
    script.verbs[FlowVerbs::kHit] = {
        Effect::Say,
        FlowSheet::Notices,
        Role::None,
        lines.cache,
        Tr::tr(
            "The cache has this under the id {value}, and nothing in it has changed. There is nothing to integrate."),
        Tr::tr("Cache")};
    script.verbs[FlowVerbs::kRebuild].line = lines.rebuild;
    script.verbs[FlowVerbs::kRebuild].sentence =
        Tr::tr("The sector from {cell} to {target} is dirty. Rebuild its pieces and windows, and rejoin the portals in "
               "it and beside it. The rest of the graph stays.");
}

} // namespace polku
