#include "core/search/any_angle.h"

#include "core/text.h"

namespace polku {

Estimate straightLineEstimate(const Task& task) {
    return {task.scene.goal(), Heuristic::Euclidean, task.scene.moves, task.scene.grid.lowestCost()};
}

std::vector<CounterSpec> sightCounters() {
    return {{"sight_tests", Tr::tr("Sight tests"), Tr::tr("Lines that were checked for walls")}};
}

Script scriptWithSight(const Task& task, SearchWording wording, int lineOfTest) {
    Sheet sheet = sheetOfAStar(task, straightLineEstimate(task));
    sheet.arrows = Arrows::Sights;
    wording.takeLine = Tr::tr("take the one with lowest f");
    wording.keepOpen = Tr::tr("{cell} is already open with g = {g}, and expanding {target} offers it nothing cheaper.");
    Script script = scriptOfSearch(task, std::move(sheet), wording);
    script.isAnyAngle = true;
    script.verbs[kSees] = {
        .effect = Effect::Line,
        .role = Role::ClearLine,
        .line = lineOfTest,
        .sentence = Tr::tr("{target} sees {cell}: the line between them touches no wall, and costs {value}.")};
    script.verbs[kDoesNotSee] = {.effect = Effect::Line,
                                 .role = Role::BlockedLine,
                                 .line = lineOfTest,
                                 .sentence =
                                     Tr::tr("{target} does not see {cell}: the line between them touches a wall.")};
    return script;
}

Script scriptOfTheta(const Task& task, const QString& sightLine) {
    const int line = lineOfSuccessors(task) + 1;
    Script script = scriptWithSight(task,
                                    {.neighbourLines = {sightLine, Tr::tr("take the cheaper of two ways")},
                                     .improve = Tr::tr("The line from {target} is cheaper: the g of {cell} falls from "
                                                       "{was} to {g}, and {target} becomes its parent.")},
                                    line);
    script.verbs[kKeepAfterTest] = script.verbs.at(FrontierVerbs::of(0).keepOpen);
    return script;
}

} // namespace polku
