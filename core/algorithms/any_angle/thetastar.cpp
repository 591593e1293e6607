#include "core/algorithms/algorithm.h"
#include "core/search/any_angle.h"
#include "core/text.h"

namespace polku::thetastar {
namespace {

Outcome search(const Task& task, auto& observer) {
    return searchAtAnyAngle(task, ThetaSuccessors(task, observer, [](Node /*expanded*/) { return true; }), observer);
}

Script script(const Task& task) {
    return scriptOfTheta(task, Tr::tr("test sight from the parent"));
}

} // namespace

Algorithm describe() {
    return {.id = "thetastar",
            .name = Tr::tr("Theta*"),
            .family = Family::AnyAngle,
            .summary = Tr::tr("A* in which a cell may take its grandparent as its parent if it can see it. Its paths "
                              "run at any angle, and are short but not always the shortest."),
            .origin = "Nash, Daniel, Koenig & Felner 2007",
            .uses = {Use::SavesResources},
            .saves = {Resource::PathLength},
            .guarantees = {},
            .moves = {Moves::Eight},
            .parameters = {neighbourOrderSpec(), tiesSpec()},
            .ownCounters = sightCounters(),
            .search = Procedure([](const Task& task, auto& observer) { return search(task, observer); }),
            .script = script};
}

} // namespace polku::thetastar
