#include "core/inquiry/prediction.h"

#include "core/text.h"
#include "core/trace/narration.h"

namespace polku {

std::optional<Step> nextExpansion(const Frame& frame) {
    const Trace& trace = frame.trace();
    Step step = frame.position().step;
    for (std::size_t index = frame.eventsApplied(); index < trace.eventCount(); ++index) {
        if (trace.event(index).rank() != Rank::Step) {
            continue;
        }
        ++step;
        const Meaning& meaning = trace.meaningOf(trace.event(index));
        const Sheet& sheet = trace.script().sheets[meaning.sheet];
        if (meaning.effect == Effect::Mark && (isExamined(meaning.role) || meaning.role == Role::Reserve) &&
            sheet.queue && !sheet.sites) {
            return step;
        }
    }
    return std::nullopt;
}

GuessVerdict judgeGuess(const Frame& frame, Cell guess) {
    const Trace& trace = frame.trace();
    const Event next = trace.detailsOf(frame.position().step + 1).front().event;
    const std::size_t index = trace.meaningOf(next).sheet;
    const Sheet& sheet = trace.script().sheets[index];
    const Cell taken = trace.layout().cellOf(next.node());
    const std::optional<Entry> right = frame.entryAt(index, taken);
    const std::optional<Entry> guessed = frame.entryAt(index, guess);
    const auto describe = [&](Cell cell, const std::optional<Entry>& entry) {
        //: A cell and its values, as in "(3, 4), with g 5, h 2, f 7"
        return entry && !sheet.columns.empty() ? Tr::tr("%1, with %2").arg(cellText(cell), valuesText(sheet, *entry))
                                               : cellText(cell);
    };
    if (guess == taken) {
        return {true, taken, Tr::tr("Right: %1.").arg(describe(taken, right))};
    }
    if (!guessed || !isQueued(guessed->role)) {
        const QString fault = guessed && isExamined(guessed->role)
                                  ? Tr::tr("No: %1 has been expanded already. The next is %2.")
                                  : Tr::tr("No: %1 is not waiting to be expanded. The next is %2.");
        return {false, taken, fault.arg(cellText(guess), describe(taken, right))};
    }
    if (right && sheet.queue && sheet.queue->keyOf(*guessed).front() == sheet.queue->keyOf(*right).front()) {
        return {true, taken,
                Tr::tr("Right: %1. It ties with %2, which the rule for ties puts first.")
                    .arg(describe(guess, guessed), cellText(taken))};
    }
    return {false, taken,
            Tr::tr("No: you chose %1. Ahead of it in the queue is %2.")
                .arg(describe(guess, guessed), describe(taken, right))};
}

} // namespace polku
