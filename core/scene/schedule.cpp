#include "core/scene/schedule.h"

#include <algorithm>

namespace polku {
namespace {

/// Appends what is left of an edit when the changed cells are taken out of it.
void appendRest(ScheduledEdit edit, const std::vector<Change>& changes, Schedule& schedule) {
    RowRun& rest = edit.change.run;
    for (const Change& cut :
         std::ranges::equal_range(changes, rest.y, {}, [](const Change& any) { return any.run.y; })) {
        if (cut.run.box().meets(rest.box()) && rest.first <= rest.last) {
            if (cut.run.first > rest.first) {
                schedule.append({edit.tick, {{rest.y, rest.first, cut.run.first - 1}, edit.change.terrain}});
            }
            rest.first = cut.run.last + 1;
        }
    }
    if (rest.first <= rest.last) {
        schedule.append(edit);
    }
}

} // namespace

Grid gridAt(Grid grid, const Schedule& schedule, Tick tick) {
    for (auto edit = schedule.begin(); edit != schedule.end() && edit->tick <= tick; ++edit) {
        grid.fill(edit->change.run, edit->change.terrain);
    }
    return grid;
}

std::vector<Change> changesBetween(const Grid& before, const Grid& after) {
    std::vector<Change> changes;
    for (int y = 0; y < after.height(); ++y) {
        const auto was = before.row(y);
        const auto is = after.row(y);
        for (int x = after.sharesRow(before, y) ? after.width() : 0; x < after.width(); ++x) {
            if (is[x] == was[x]) {
                continue;
            }
            if (x > 0 && is[x - 1] != was[x - 1] && is[x - 1] == is[x]) {
                ++changes.back().run.last;
            } else {
                changes.push_back({{y, x, x}, is[x]});
            }
        }
    }
    return changes;
}

void makeChanges(Grid& grid, Schedule& schedule, Tick tick, const std::vector<Change>& changes) {
    const Grid before = gridAt(grid, schedule, tick - 1);
    Grid after = gridAt(grid, schedule, tick);
    for (const auto& [run, terrain] : changes) {
        after.fill(run, terrain);
    }

    Schedule rest;
    if (tick == 0) {
        for (const ScheduledEdit& edit : std::as_const(schedule)) {
            appendRest(edit, changes, rest);
        }
        grid = after;
    } else {
        // The tick's edits are worked out afresh, so that painting a cell back leaves nothing behind.
        std::ranges::copy_if(schedule, std::back_inserter(rest), [&](const auto& edit) { return edit.tick != tick; });
        for (const Change& change : changesBetween(before, after)) {
            rest.append({tick, change});
        }
        std::ranges::stable_sort(rest, {}, &ScheduledEdit::tick);
    }
    schedule = rest;
}

} // namespace polku
