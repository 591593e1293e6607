#include "core/search/agents/walker_script.h"

#include "core/search/agents/walk_thinking.h"
#include "core/search/best_first_script.h"
#include "core/search/walking/walk.h"
#include "core/text.h"

namespace polku {

Script scriptOfWalker(const Task& task, Sheet search) {
    Script script;
    script.sheets.resize(WalkerSheets::kEnd);
    script.sheets[WalkerSheets::kSearch] = std::move(search);
    script.sheetOfTrail = WalkerSheets::kTrail;
    script.watchedUnit = watchedUnitOf(task);
    if (task.parameters[kSensorRadius] > 0) {
        script.sheetOfSeen = WalkerSheets::kSeen;
    }
    script.labels[Role::Route] = Tr::tr("Planned route");
    script.verbs = {{WalkerVerbs::kWalkOn, {Effect::Mark, WalkerSheets::kTrail, Role::Walked}},
                    {WalkerVerbs::kSee, {Effect::Mark, WalkerSheets::kSeen, Role::Noted}},
                    {WalkerVerbs::kLoseTrack, {Effect::Area, WalkerSheets::kSeen}},
                    {WalkerVerbs::kArrive, {}},
                    {WalkerVerbs::kPush, {Effect::Line, WalkerSheets::kPlan, Role::Funnel}},
                    {WalkerVerbs::kDropPlan, {Effect::Clear, WalkerSheets::kPlan}},
                    {WalkerVerbs::kPlan, {Effect::Draw, WalkerSheets::kPlan, Role::Route}},
                    {WalkerVerbs::kAimAt, {Effect::Draw, WalkerSheets::kPlan, Role::Subgoal}}};
    return script;
}

void tellWalkersSearch(Script& script, const SearchLines& lines, const QString& take) {
    // The usual sentence prices the other way on the map as it was at first.
    const QString keepOpen = Tr::tr("{cell} is already open with g = {g}, and the way through {target} is no better.");
    tellFrontier(script, WalkerSheets::kSearch,
                 {.begin = {lines.begin, Tr::tr("Open {cell}, where the unit stands, with g = 0.")},
                  .take = {lines.take, take},
                  .open = {lines.open},
                  .improve = {lines.open},
                  .keepOpen = {lines.open, keepOpen},
                  .keepClosed = {lines.open}});
}

void tellWalker(Script& script, const Task& task, const WalkerLines& lines, const QString& moveOfCrowd) {
    const bool isCrowd = !moveOfCrowd.isEmpty();
    const bool hasSensor = task.parameters[kSensorRadius] > 0;
    const bool hasTrials = task.parameters[kTrials] > 1;
    tellWalk(script, isCrowd,
             {.moveLine = lines.move,
              .move = isCrowd ? moveOfCrowd : Tr::tr("The unit {doing}."),
              .editLine = lines.edit,
              .found = hasTrials ? Tr::tr("The last trial is over. The way that the unit went in it costs {value}.")
                                 : QString(),
              .unitRoles = {Role::Walking}});
    if (!isCrowd) {
        script.series = {Tr::tr("Expanded")};
        script.verbs[Verb::GaveUp].sentence = Tr::tr("The unit gives up at {seconds} s, although there is a path.");
    }
    script.verbs[WalkerVerbs::kSetOut] = {
        .line = lines.setOut,
        .sentence = hasSensor ? Tr::tr("The unit sets out from {cell}. It takes all that lies in fog for plain ground.")
                              : Tr::tr("The unit sets out from {cell} for {target}. It knows the whole map."),
        .phase = hasTrials ? Tr::tr("Trial %1").arg(1) : Tr::tr("Plan")};
    script.verbs[WalkerVerbs::kDiscover] = {
        .line = lines.edit,
        .sentence = Tr::tr("The unit sees cells that are not as it believed, and corrects its map. Cells: {value}."),
        .phase = Tr::tr("Discovery")};
    script.verbs[WalkerVerbs::kWait] = {.line = lines.move,
                                        .sentence = Tr::tr("No path leads on from {cell} just now. The unit waits, "
                                                           "since there are edits to come."),
                                        .phase = Tr::tr("Wait")};
    if (hasTrials) {
        script.verbs[WalkerVerbs::kBeginTrial] = {
            .effect = Effect::Clear,
            .sheet = WalkerSheets::kTrail,
            .line = script.addLine(0, Tr::tr("if h rose, walk another trial")),
            .sentence = Tr::tr("Trial {value} begins. The unit is back at the start, and keeps what it has learned."),
            .phase = Tr::tr("Trial {value}")};
    }
}

} // namespace polku
