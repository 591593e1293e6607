#pragma once

#include "core/search/walking/journey.h"
#include "core/trace/pose.h"
#include "core/trace/script.h"

namespace polku {

inline constexpr SeriesId kArrivedUnits{0};

void announce(const Edits& edits, auto& observer) {
    observer.phase();
    observer.note(edits.changes.empty() ? Verb::MoveGoal : Verb::Edit, {}, {}, edits.cellCount() * kStraight);
}

/// The loop of the algorithms whose units plan all the way, and then move together. Of `units` it asks:
///
///   plan()               find the ways on from where they are
///   move()               make one tick's move
///   followEdits(changes) step out of new walls, and bring what plans are made from up to date
///   isUnderWay()         whether any can still get nearer to its goal
///   poses()
///   showTick()           if it has one: add to the step of the tick
void walk(Journey& journey, auto& units, auto& observer) {
    const auto poses = [&] { return units.poses(); };
    observer.setOut(poses);
    units.plan();
    while (journey.goesOn(units.isUnderWay())) {
        journey.beginTick();
        units.move();
        const Edits edits = journey.makeEdits();
        if (!edits.isEmpty()) {
            units.followEdits(edits.changes);
        }
        observer.tick(journey.arrivedCount() * kStraight, poses);
        observer.plot(kArrivedUnits, journey.arrivedCount());
        if constexpr (requires { units.showTick(); }) {
            units.showTick();
        }

        if (!edits.isEmpty() && journey.goesOn(true)) {
            announce(edits, observer);
            units.plan();
        }
    }
}

/// What differs between the scripts of such algorithms.
struct WalkTelling {
    int moveLine = 0;
    /// After "Tick 12, at 3 s."
    QString move;
    int editLine = 0;
    /// For a lone unit that has arrived.
    QString found{};
    std::vector<Role> unitRoles;
    /// The sheet on which the units leave their trail, if they do.
    std::optional<std::size_t> trail{};
};

/// Defines the verbs of `walk`, and the endings, with a last line of pseudocode.
void tellWalk(Script& script, bool isCrowd, const WalkTelling& telling);

} // namespace polku
