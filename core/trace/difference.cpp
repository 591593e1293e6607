#include "core/trace/difference.h"

namespace polku {

namespace {

/// Unlike `isExamined`, also what a search passes through without closing it.
bool isLookedAt(Role role) {
    constexpr std::array kAlso{Role::Branch,  Role::Reserve, Role::Scanned,
                               Role::Learned, Role::InSight, Role::ShadowEdge};
    return isExamined(role) || std::ranges::count(kAlso, role) > 0;
}

ZeroedArray<std::uint32_t> firstEventsOf(const Trace& trace, const std::stop_token& stop) {
    std::array<Effect, 256> effects{};
    for (const auto& [verb, meaning] : trace.script().verbs) {
        const bool counts = isLookedAt(meaning.role) && !trace.script().sheets[meaning.sheet].sites;
        effects.at(static_cast<std::size_t>(verb)) = counts ? meaning.effect : Effect::Say;
    }
    const NodeLayout& layout = trace.layout();
    ZeroedArray<std::uint32_t> events(layout.nodeCount());
    for (std::size_t index = 0; index < trace.eventCount() && !stop.stop_requested(); ++index) {
        const Event& event = trace.event(index);
        const auto note = [&](Node node) {
            std::uint32_t& first = events[indexOf(node)];
            first = first == 0 ? static_cast<std::uint32_t>(index + 1) : first;
        };
        const Effect effect = effects[static_cast<std::size_t>(event.verb())];
        if (effect == Effect::Mark) {
            note(event.node());
        } else if (effect == Effect::Span) {
            const Cell end = layout.cellOf(event.target());
            for (Cell cell = layout.cellOf(event.node()); cell != end;) {
                cell = cell + stepTowards(cell, end);
                note(layout.nodeAt(cell));
            }
        }
    }
    return events;
}

std::optional<Step> firstOtherMove(const Trace& first, const Trace& second) {
    const auto isAlike = [](const Pose& a, const Pose& b) { return a.place() == b.place(); };
    const Tick last = std::min(first.lastTick(), second.lastTick());
    for (Tick tick = 1; tick <= last; ++tick) {
        const std::size_t units = std::min(first.posesAt(tick).size(), second.posesAt(tick).size());
        if (!std::ranges::equal(std::span(first.posesAt(tick)).first(units),
                                std::span(second.posesAt(tick)).first(units), isAlike)) {
            return first.stepOfTick(tick);
        }
    }
    return first.lastTick() == second.lastTick() ? std::nullopt : std::optional(first.stepOfTick(last));
}

/// Gives the place of each step in turn.
class StepPlaces {
public:
    explicit StepPlaces(const Trace& trace) : m_trace(trace) {}

    /// Nothing once the search has ended.
    std::optional<Point> next() {
        for (; m_event < m_trace.eventCount(); ++m_event) {
            if (const Event& event = m_trace.event(m_event); event.rank() == Rank::Step) {
                ++m_event;
                return event.verb() <= Verb::GaveUp
                           ? std::nullopt
                           : std::optional(m_trace.placeOf(m_trace.meaningOf(event).sheet, event.node()));
            }
        }
        return std::nullopt;
    }

private:
    const Trace& m_trace;
    std::size_t m_event = 0;
};

std::optional<Step> firstOtherStep(const Trace& first, const Trace& second) {
    StepPlaces ours(first);
    StepPlaces theirs(second);
    for (Step step = 0; step <= first.lastStep(); ++step) {
        // Step 0 only sets a search up.
        if (ours.next() != theirs.next() && step > 0) {
            return step;
        }
    }
    return std::nullopt;
}

} // namespace

Difference::Difference(std::shared_ptr<const Trace> first, std::shared_ptr<const Trace> second,
                       const std::stop_token& stop)
    : m_traces{std::move(first), std::move(second)},
      m_firstEvents{firstEventsOf(*m_traces[0], stop), firstEventsOf(*m_traces[1], stop)},
      m_firstStep(m_traces[0]->walks() && m_traces[1]->walks() ? firstOtherMove(*m_traces[0], *m_traces[1])
                                                               : firstOtherStep(*m_traces[0], *m_traces[1])) {}

} // namespace polku
