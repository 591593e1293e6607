#pragma once

#include "core/scene/grid.h"

#include <vector>

namespace polku {

/// Scene time, the same for all algorithms: one move of a unit on plain ground.
using Tick = int;

inline constexpr int kTicksPerSecond = 4;
inline constexpr Tick kLatestEdit = 100'000;

constexpr double secondsOf(Tick ticks) {
    return static_cast<double>(ticks) / kTicksPerSecond;
}

/// These cells become that.
struct Change {
    RowRun run;
    Terrain terrain = Terrain::Wall;

    friend bool operator==(const Change&, const Change&) = default;
};

/// A change that comes once the units have made that tick's move.
struct ScheduledEdit {
    Tick tick = 1;
    Change change;

    friend bool operator==(const ScheduledEdit&, const ScheduledEdit&) = default;
};

/// By rising tick.
using Schedule = QList<ScheduledEdit>;

/// The map after the edits up to and including that tick.
Grid gridAt(Grid grid, const Schedule& schedule, Tick tick);

/// What turns one map into another of its size, row by row. Rows that they share cost nothing.
std::vector<Change> changesBetween(const Grid& before, const Grid& after);

/// Makes the changes, which must be in the order of `changesBetween`, at a tick. At tick 0 they change the map itself
/// for good: no edit touches those cells any more.
void makeChanges(Grid& grid, Schedule& schedule, Tick tick, const std::vector<Change>& changes);

} // namespace polku
