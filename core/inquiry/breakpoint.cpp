#include "core/inquiry/breakpoint.h"

#include "core/trace/narration.h"
#include "core/trace/stepping.h"

#include <set>

namespace polku {

namespace {

/// Goes through a trace's events in order, and tells at which a breakpoint holds.
class Watch {
public:
    Watch(const Breakpoint& breakpoint, const std::shared_ptr<const Trace>& trace)
        : m_breakpoint(breakpoint), m_trace(*trace), m_frame(trace, {0, 0}) {
        for (const auto& [verb, meaning] : m_trace.script().verbs) {
            m_meanings.at(static_cast<std::size_t>(verb)) = &meaning;
        }
    }

    bool holdsAt(std::size_t index) {
        const Event& event = m_trace.event(index);
        const Meaning& meaning = *m_meanings[static_cast<std::size_t>(event.verb())];
        switch (m_breakpoint.kind) {
        case Breakpoint::Kind::Touch: return m_trace.touches(event, m_breakpoint.cell);
        case Breakpoint::Kind::Line: return meaning.line == m_breakpoint.line && event.rank() != Rank::Change;
        case Breakpoint::Kind::Reopening: return reopens(index, meaning);
        case Breakpoint::Kind::Bound: break;
        }
        return event.rank() == Rank::Step && meaning.effect == Effect::Mark && passesBound(index, meaning);
    }

private:
    bool reopens(std::size_t index, const Meaning& meaning) {
        // One that is put in reserve was never done with.
        if (meaning.effect != Effect::Mark || !isQueued(meaning.role) || meaning.role == Role::Reserve || index == 0) {
            return false;
        }
        m_frame.replayUpTo(index);
        const std::optional<Entry> before = m_frame.entryAt(meaning.sheet, m_trace.event(index).node());
        return before && isExamined(before->role);
    }

    bool passesBound(std::size_t index, const Meaning& meaning) {
        const std::vector<Column>& columns = m_trace.script().sheets[meaning.sheet].columns;
        const auto column = std::ranges::find(columns, m_breakpoint.column, &Column::key);
        m_frame.replayUpTo(index + 1);
        const std::optional<Entry> entry = m_frame.entryAt(meaning.sheet, m_trace.event(index).node());
        if (column == columns.end() || !entry) {
            return false;
        }
        const bool isAbove = column->valueOf(*entry) > inUnits(m_breakpoint.bound);
        return std::exchange(m_wasAbove, isAbove).value_or(isAbove) != isAbove;
    }

    const Breakpoint& m_breakpoint;
    const Trace& m_trace;
    Frame m_frame;
    std::array<const Meaning*, 256> m_meanings{};
    std::optional<bool> m_wasAbove;
};

/// A neighbour that is left alone lights such a line, and has no event.
bool isOfLeftAlone(int line, const Script& script) {
    return std::ranges::any_of(script.sheets, [&](const Sheet& sheet) {
        return sheet.neighbours.costOfMove && (script.verbs.at(sheet.neighbours.keepsQueued).line == line ||
                                               script.verbs.at(sheet.neighbours.keepsClosed).line == line);
    });
}

std::optional<Position> stepUntilLine(int line, const std::shared_ptr<const Trace>& trace, Position from,
                                      Heading heading, const std::stop_token& stop) {
    const auto next = heading == Heading::Forwards ? stepForwards : stepBackwards;
    Frame frame(trace, from);
    for (Position before = kEnd;
         std::exchange(before, frame.position()) != frame.position() && !stop.stop_requested();) {
        frame.seek(next(*trace, frame.position(), StepSize::Detail));
        if (meaningOf(frame).line == line && frame.position() != before) {
            return frame.position();
        }
    }
    return std::nullopt;
}

} // namespace

std::optional<Position> runUntil(const Breakpoint& breakpoint, const std::shared_ptr<const Trace>& trace, Position from,
                                 Heading heading, const std::stop_token& stop) {
    if (breakpoint.kind == Breakpoint::Kind::Line && isOfLeftAlone(breakpoint.line, trace->script())) {
        return stepUntilLine(breakpoint.line, trace, from, heading, stop);
    }
    // A whole step shows its headline, so its details lie ahead.
    const std::vector<Detail> details = trace->detailsOf(std::min(from.step, trace->lastStep()));
    const Detail& shown =
        from.detail < std::ssize(details) ? details[static_cast<std::size_t>(from.detail)] : details.front();
    const std::size_t ahead = shown.end;
    Watch watch(breakpoint, trace);
    std::optional<std::size_t> found;
    const bool isForwards = heading == Heading::Forwards;
    const std::size_t end = isForwards ? trace->eventCount() : shown.index + std::size_t{shown.leftAlone};
    for (std::size_t index = 0; index < end && !(isForwards && found) && !stop.stop_requested(); ++index) {
        found = watch.holdsAt(index) && (!isForwards || index >= ahead) ? index : found;
    }
    return found ? std::optional(trace->positionOf(*found)) : std::nullopt;
}

std::vector<int> linesOf(const Script& script) {
    std::set<int> lines;
    for (const auto& [verb, meaning] : script.verbs) {
        lines.insert(meaning.line);
    }
    return {lines.upper_bound(0), lines.end()};
}

} // namespace polku
