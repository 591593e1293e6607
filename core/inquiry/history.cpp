#include "core/inquiry/history.h"

#include "core/scene/areas.h"
#include "core/text.h"
#include "core/trace/narration.h"

namespace polku {

namespace {

QString textOfChange(const Script& script, const Sheet& sheet, const std::optional<Entry>& before, const Entry& after) {
    const bool hasParent = sheet.arrows != Arrows::None && !isFlow(sheet.arrows) && after.targetNode != after.node;
    if (!isQueued(after.role) || !hasParent || after.role == Role::Reserve) {
        return script.labelOf(after.role);
    }
    const QString parent = cellText(after.target);
    if (before && isExamined(before->role)) {
        return Tr::tr("Reopened from %1").arg(parent);
    }
    if (before && isQueued(before->role)) {
        return (after.value < before->value ? Tr::tr("Improved from %1") : Tr::tr("Opened again from %1")).arg(parent);
    }
    return Tr::tr("Opened from %1").arg(parent);
}

QString whyNotReached(Cell cell, const std::shared_ptr<const Trace>& trace, const Scene& scene) {
    if (!scene.grid.isFree(cell)) {
        return Tr::tr("It is a wall, and no search enters one.");
    }
    if (scene.edits.isEmpty() && !Connections(scene.grid, scene.moves).join(scene.start(), cell)) {
        return Tr::tr("Walls cut it off from the start, so no way leads there.");
    }
    const Frame last(trace, kEnd);
    const Sheet& sheet = trace->script().sheets.front();
    if (trace->unrecordedSteps() > 0) {
        return Tr::tr("The recording ends before the search comes here.");
    }
    if (trace->walks() || !sheet.queue || sheet.sites) {
        return Tr::tr("This algorithm looks at cells only near the way that it takes, and that never comes here.");
    }
    const std::vector<Entry> waiting = last.queue(0, SIZE_MAX).head;
    if (waiting.empty()) {
        return Tr::tr("The search ended without needing this cell.");
    }
    const Entry nearest =
        std::ranges::min(waiting, {}, [cell](const Entry& entry) { return squaredDistance(entry.cell, cell); });
    const QString waited =
        Tr::tr("The search ended first. The nearest open cell, %1, was still waiting for its turn, with %2.")
            .arg(cellText(nearest.cell), valuesText(sheet, nearest));
    const std::optional<Entry> goal = last.entryAt(0, scene.goal());
    return goal && isExamined(goal->role)
               ? waited + ' ' + Tr::tr("The goal went before it, with %1.").arg(valuesText(sheet, *goal))
               : waited;
}

} // namespace

CellHistory historyOf(Cell cell, const std::shared_ptr<const Trace>& trace, const Scene& scene,
                      const std::stop_token& stop) {
    CellHistory history;
    Frame frame(trace, {0, 0});
    for (std::size_t index = 0; index < trace->eventCount() && !stop.stop_requested(); ++index) {
        if (!trace->touches(trace->event(index), cell) || ++history.count > CellHistory::kMostEntries) {
            continue;
        }
        const Meaning& meaning = trace->meaningOf(trace->event(index));
        const Sheet& sheet = trace->script().sheets[meaning.sheet];
        frame.replayUpTo(index);
        const std::optional<Entry> before = index > 0 ? frame.entryAt(meaning.sheet, cell) : std::nullopt;
        // With the changes that belong to it, which may hold its other numbers.
        std::size_t end = index + 1;
        while (end < trace->eventCount() && trace->event(end).rank() == Rank::Change &&
               trace->meaningOf(trace->event(end)).role == Role::Noted) {
            ++end;
        }
        frame.replayUpTo(end);
        const std::optional<Entry> after = frame.entryAt(meaning.sheet, cell);
        const bool isMark = meaning.effect == Effect::Mark && after;
        history.entries.append(
            {trace->positionOf(index), meaning.role,
             isMark ? textOfChange(trace->script(), sheet, before, *after) : trace->script().labelOf(meaning.role),
             isMark ? valuesText(sheet, *after) : QString()});
    }
    if (history.entries.isEmpty() && !stop.stop_requested()) {
        history.whyNot = whyNotReached(cell, trace, scene);
    }
    return history;
}

} // namespace polku
