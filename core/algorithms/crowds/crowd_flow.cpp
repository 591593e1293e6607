#include "core/algorithms/algorithm.h"
#include "core/search/flow/disc_crowd.h"
#include "core/search/flow/field_script.h"
#include "core/search/flow/fields.h"
#include "core/search/flow/graph_show.h"
#include "core/search/walking/walk.h"
#include "core/text.h"

namespace polku::crowd_flow {
namespace {

enum class FieldKind : std::uint8_t { Tiles, Plain, Segments };

constexpr Parameter<FieldKind> kField{"field"};

constexpr Verb kBuildFields = FlowVerbs::kEnd;

std::unique_ptr<Field> fieldOfKind(FieldKind kind, FlowContext& context, Cell goal, auto& observer) {
    switch (kind) {
    case FieldKind::Tiles: return tileField(context, goal, observer);
    case FieldKind::Plain: return plainField(context, goal, observer);
    case FieldKind::Segments: return segmentField(context, goal, observer);
    }
    Q_UNREACHABLE();
}

void prepare(const Task& task) {
    if (const FieldKind kind = task.parameters[kField]; kind != FieldKind::Plain) {
        Requests::prepareGraphs(task, task.parameters[kSectorSide], kind == FieldKind::Segments);
    }
}

Outcome search(const Task& task, auto& observer) {
    // The fields have algorithms of their own that step through them. Here the first unit's just appears.
    const FieldKind kind = task.parameters[kField];
    auto inOneStep = folded(observer);
    Silent silent;
    const Requests::Method method{
        .fieldOf =
            [&](FlowContext& context, Cell goal, bool isFirst) {
                return isFirst ? fieldOfKind(kind, context, goal, inOneStep) : fieldOfKind(kind, context, goal, silent);
            },
        .onRebuilt = [&](const PortalGraph& graph, const auto& sectors) { showRebuilt(graph, sectors, inOneStep); },
        .usesPortals = kind != FieldKind::Plain,
        .heedsSizes = kind == FieldKind::Segments};

    Journey journey(task);
    Requests requests(journey, {.sectorSide = task.parameters[kSectorSide]}, method);
    DiscCrowd units(journey, requests, {.atGoal = task.parameters[kAtGoal]});
    observer.note(kBuildFields, {}, {}, 0);
    walk(journey, units, observer);

    Work work = requests.context().work;
    work.own = journey.arrivalCounts();
    work.own.insert(work.own.begin(), requests.requestsMade());
    work.own.insert(work.own.end(), {requests.context().cache.hits(), requests.rebuiltSectors()});
    return journey.outcome(work, DiscCrowd::stuckReason());
}

Script script(const Task& task) {
    Script script = scriptOfField(task, task.parameters[kSectorSide],
                                  task.parameters[kField] == FieldKind::Segments ? Arrows::Bearings : Arrows::Flow);
    script.isAnyAngle = true;
    const int build = script.addLine(0, Tr::tr("build a field for each goal"));
    const int tick = script.addLine(0, Tr::tr("eight times a tick, each unit"));
    script.addLine(1, Tr::tr("aims where its arrow points"));
    script.addLine(1, Tr::tr("steers away from neighbours"));
    script.addLine(1, Tr::tr("moves, pushing those it hits"));
    script.addLine(1, Tr::tr("slides along walls"));
    const int edit = script.addLine(0, Tr::tr("on edits, build the fields anew"));

    script.verbs[kBuildFields] = {.line = build,
                                  .sentence = Tr::tr("One field leads all the units that share a goal, and they never "
                                                     "change it. The arrows are those of the first unit's."),
                                  .phase = Tr::tr("Plan")};
    script.sheets.emplace_back();
    tellWalk(script, task.scene.units.size() > 1,
             {.moveLine = tick,
              .move = Tr::tr("The units follow the field, and push each other aside. On the move: {walking}; held up: "
                             "{waiting}; arrived: {value}."),
              .editLine = edit,
              .unitRoles = {Role::Walking, Role::Waiting},
              .trail = script.sheets.size() - 1});
    return script;
}

std::vector<CounterSpec> counters() {
    std::vector<CounterSpec> all = Journey::arrivalCounters();
    all.insert(all.begin(), searchesCounter());
    for (CounterSpec counter : {cacheHitsCounter(), rebuiltSectorsCounter()}) {
        counter.isMinor = true;
        all.push_back(counter);
    }
    return all;
}

} // namespace

Algorithm describe() {
    return {.id = "crowd-flow",
            .name = Tr::tr("Flow crowd"),
            .family = Family::Crowds,
            .summary =
                Tr::tr("Units are discs that read the arrow under them, keep away from each other and push when they "
                       "must. Planning costs the same for any number, but opposing groups can jam."),
            .origin = "Emerson 2013; Kumala & Istiono 2022",
            .interpretation = Tr::tr("All of the steering and pushing is designed here."),
            .uses = {Use::ManyUnits},
            .saves = {Resource::Time},
            .guarantees = {},
            .motion = Motion::KeepsAllUnitsApart,
            .moves = {Moves::Four, Moves::Eight},
            .parameters = {{.key = kField.key,
                            .label = Tr::tr("Field"),
                            .help = Tr::tr(
                                "A plain field covers the whole map for each goal, and its ways are the cheapest. "
                                "Tiles and segments cover only the routes. Only segments heed the units' sizes."),
                            .options = {{"tiles", Tr::tr("tiles")},
                                        {"plain", Tr::tr("plain field")},
                                        {"segments", Tr::tr("segments")}},
                            .optionsSayAll = true},
                           sectorSideSpec(),
                           atGoalSpec()},
            .ownCounters = counters(),
            .prepare = prepare,
            .search = Procedure([](const Task& task, auto& observer) { return search(task, observer); }),
            .script = script};
}

} // namespace polku::crowd_flow
