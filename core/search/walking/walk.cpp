#include "core/search/walking/walk.h"

#include "core/search/best_first_script.h"
#include "core/text.h"

namespace polku {

void tellWalk(Script& script, bool isCrowd, const WalkTelling& telling) {
    script.unitRoles = telling.unitRoles;
    script.series = {Tr::tr("Units arrived")};
    script.verbs[Verb::Move] = {.line = telling.moveLine,
                                .sentence = Tr::tr("Tick {tick}, at {seconds} s. %1").arg(telling.move),
                                .phase = Tr::tr("Walk")};
    script.verbs[Verb::Edit] = {.line = telling.editLine,
                                .sentence = Tr::tr("The map changes at tick {tick}. Cells edited: {value}."),
                                .phase = Tr::tr("Edit")};
    script.verbs[Verb::MoveGoal] = {.line = telling.editLine,
                                    .sentence = isCrowd ? Tr::tr("A goal moves at tick {tick}.")
                                                        : Tr::tr("The goal moves at tick {tick}."),
                                    .phase = Tr::tr("Edit")};
    if (telling.trail) {
        script.verbs[Verb::Tread] = {Effect::Mark, *telling.trail, Role::Trail};
    }

    const int end =
        script.addLine(0, isCrowd ? Tr::tr("until all arrive or are stuck") : Tr::tr("until the goal is reached"));
    const QString arrived = telling.found.isEmpty()
                                ? Tr::tr("The unit has arrived, after {seconds} s. The way that it went costs {value}.")
                                : telling.found;
    tellEndings(script,
                {end, isCrowd ? Tr::tr("All have arrived, the last after {seconds} s. The line is the first unit's "
                                       "way, which costs {value}.")
                              : arrived},
                {end, isCrowd ? Tr::tr("Walls cut the units that are left off from their goals, so they have no path.")
                              : Tr::tr("Walls cut the unit off from its goal, so there is no path.")});
    script.verbs[Verb::GaveUp].sentence = Tr::tr(
        "The run gives up at {seconds} s. The units that are left have a path, but they are not getting any nearer.");
}

} // namespace polku
