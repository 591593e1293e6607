#include "core/algorithms/algorithm.h"
#include "core/search/best_first_script.h"
#include "core/search/flow/disc_crowd.h"
#include "core/search/flow/field_script.h"
#include "core/search/flow/fields.h"
#include "core/search/flow/graph_show.h"
#include "core/search/walking/walk.h"
#include "core/text.h"

namespace polku::flow_segments {
namespace {

constexpr Parameter<SegmentLength> kLength{"segment"};
constexpr Parameter<bool> kFormsUp{"formation"};

constexpr Verb kShowGraph = FlowVerbs::kEnd;

Outcome search(const Task& task, auto& observer) {
    // Segments of several requests would be drawn over each other, so only the first unit's are shown.
    Silent silent;
    const auto fieldOf = [&](FlowContext& context, Cell goal, bool isFirst) {
        return isFirst ? segmentField(context, goal, observer) : segmentField(context, goal, silent);
    };
    Journey journey(task);
    Requests requests(
        journey,
        {.sectorSide = task.parameters[kSectorSide],
         .usesSight = task.parameters[kUsesSight],
         .length = task.parameters[kLength]},
        {.fieldOf = fieldOf,
         .onRebuilt = [&](const PortalGraph& graph, const auto& sectors) { showRebuilt(graph, sectors, observer); },
         .heedsSizes = true});
    observer.note(kShowGraph, {}, {}, 0);
    auto inOneStep = folded(observer);
    showGraph(requests.shownGraph(), task.scene.goal(), task.stop, inOneStep);

    DiscCrowd units(journey, requests, {.atGoal = task.parameters[kAtGoal], .formsUp = task.parameters[kFormsUp]});
    walk(journey, units, observer);

    const FlowContext& context = requests.context();
    Work work = context.work;
    work.own = journey.arrivalCounts();
    work.own.insert(work.own.begin(), {context.tiles, context.cache.hits(), requests.rebuiltSectors()});
    return journey.outcome(work, DiscCrowd::stuckReason());
}

void tellMarching(Script& script, int segment, int wave, int point) {
    const QString marching = Tr::tr("Fast marching");
    tellFrontier(script, FlowSheet::Values,
                 {.begin = {segment, Tr::tr("The wave begins at the goal, {cell}, with D = 0.")},
                  .take = {wave, Tr::tr("Settle {cell}: no open cell has a lower D than its {d}.")},
                  .open = {wave, Tr::tr("The wave reaches {cell}. Open it with D = {d}.")},
                  .improve = {wave, Tr::tr("{cell} now has settled neighbours across and down, so the front can cross "
                                           "it at a slant: its D falls to {d}.")},
                  .keepOpen = {wave},
                  .keepClosed = {wave},
                  .closedRole = Role::Settled});
    const QString begin =
        Tr::tr("Segment {value}: a unit needs the way on, so integrate the next pieces of its route together.");
    script.verbs[FlowVerbs::kBeginJob] = {Effect::Indicate, FlowSheet::Sectors, Role::None, segment, begin, marching};
    script.verbs[FlowVerbs::kBeginJobInSight] = {Effect::Indicate,    FlowSheet::Sectors, Role::None, segment, begin,
                                                 Tr::tr("Sight wave")};
    script.verbs[FlowVerbs::kSeedWindow] = {
        Effect::Mark, FlowSheet::Values, Role::Open, segment,
        Tr::tr("{cell} is just beyond the segment's last window, so it begins at D = 0.")};
    script.verbs[FlowVerbs::kPoint] = {
        Effect::Mark,
        FlowSheet::Arrows,
        Role::Flow,
        point,
        Tr::tr(
            "Point {cell} down the slope of D: on each axis towards the lower neighbour, by as much as that is lower."),
        Tr::tr("Arrows")};
}

Script script(const Task& task) {
    const bool isCrowd = task.scene.units.size() > 1;
    const bool formsUp = isCrowd && task.parameters[kFormsUp];
    Script script = scriptOfField(task, task.parameters[kSectorSide], Arrows::Bearings);
    script.isAnyAngle = true;
    script.labels[Role::Settled] = Tr::tr("Cost to the segment's end");

    const int graph = script.addLine(0, Tr::tr("build the graph of portals"));
    tellSectors(script, graph);
    script.verbs[kShowGraph] = {
        Effect::Say,
        FlowSheet::Sectors,
        Role::None,
        graph,
        Tr::tr("The map has sectors, joined by portals at their windows, just as for flow field tiles."),
        Tr::tr("Graph")};
    tellPortalSearch(script, task, task.parameters[kSectorSide]);
    const int segment = script.addLine(0, Tr::tr("when a unit needs a segment"));
    const int sight = script.addLine(1, Tr::tr("flag the cells that see the goal"));
    const int wave = script.addLine(1, Tr::tr("march a front over the rest"));
    const int point = script.addLine(1, Tr::tr("point down the slope"));
    const int extend = script.addLine(1, Tr::tr("extend it for small units"));
    const int steer =
        script.addLine(0, formsUp ? Tr::tr("each tick, steer to the slots") : Tr::tr("each tick, steer by the field"));
    const int edit = script.addLine(1, Tr::tr("on edits, redo dirty sectors"));

    tellMarching(script, segment, wave, point);
    tellIntegration(script, {.sight = sight, .wave = wave, .cache = segment, .rebuild = edit});
    script.verbs[FlowVerbs::kExtend] = {Effect::Say,
                                        FlowSheet::Values,
                                        Role::None,
                                        extend,
                                        Tr::tr("That was the ground that large units fit. The wave goes on into the "
                                               "cells that only small ones do, and changes no value that it has set."),
                                        Tr::tr("Extended flow")};

    WalkTelling telling{.moveLine = steer,
                        .move = Tr::tr("The unit steers by the arrow under it."),
                        .editLine = edit,
                        .unitRoles = {Role::Walking}};
    if (isCrowd) {
        telling.move =
            formsUp
                ? Tr::tr("The leader follows the field. A member seeks its slot if it sees it, and follows the field "
                         "if not. Arrived: {value}.")
                : Tr::tr("Each unit steers by the arrow under it, and keeps away from the others. Arrived: {value}.");
        telling.unitRoles.push_back(Role::Waiting);
    }
    if (formsUp) {
        telling.unitRoles.insert(telling.unitRoles.end(), {Role::Leader, Role::FormationSlot});
    }
    tellWalk(script, task.scene.units.size() > 1, telling);
    return script;
}

std::vector<CounterSpec> counters() {
    std::vector<CounterSpec> all = Journey::arrivalCounters();
    for (CounterSpec& counter : all) {
        counter.isMinor = true;
    }
    all.insert(
        all.begin(),
        {{"segments", Tr::tr("Segments"), Tr::tr("Segments integrated")}, cacheHitsCounter(), rebuiltSectorsCounter()});
    return all;
}

} // namespace

Algorithm describe() {
    return {
        .id = "flow-segments",
        .name = Tr::tr("Segmented flow"),
        .family = Family::Flow,
        .summary = Tr::tr(
            "The pathfinder of Age of Empires IV. Fast marching gives arrows at any angle, in overlapping "
            "segments that are built just ahead of the group. Units of mixed sizes share one route, in formation."),
        .origin = "Cheng 2022; Sethian 1996",
        .interpretation = Tr::tr("Only summaries of the talk were available. The length of a segment, the formation's "
                                 "shape and all of the steering are designed here."),
        .uses = {Use::ManyUnits},
        .saves = {Resource::Time, Resource::Memory},
        .guarantees = {},
        .motion = Motion::KeepsAllUnitsApart,
        .moves = {Moves::Four, Moves::Eight},
        .parameters = {{.key = kLength.key,
                        .label = Tr::tr("Segment"),
                        .help =
                            Tr::tr("How much is integrated at once. The whole route gives the best way, but little to "
                                   "reuse. A single tile is cheap, but kinked."),
                        .options = {{"three", Tr::tr("three pieces")},
                                    {"whole", Tr::tr("whole route")},
                                    {"single", Tr::tr("single tile")}},
                        .optionsSayAll = true},
                       sectorSideSpec(),
                       usesSightSpec(),
                       {.key = kFormsUp.key,
                        .label = Tr::tr("Formation"),
                        .help = Tr::tr("The units of a group that share a goal keep to slots around a virtual leader."),
                        .kind = ParameterSpec::Kind::Switch,
                        .initial = 1},
                       atGoalSpec()},
        .ownCounters = counters(),
        .prepare = [](const Task& task) { Requests::prepareGraphs(task, task.parameters[kSectorSide], true); },
        .search = Procedure([](const Task& task, auto& observer) { return search(task, observer); }),
        .script = script};
}

} // namespace polku::flow_segments
