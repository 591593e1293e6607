#include "core/trace/trace.h"

#include <algorithm>

namespace polku {

Trace::Trace(Script script, const Grid& grid)
    : m_script(std::make_shared<const Script>(std::move(script))),
      m_layout(grid),
      m_series(static_cast<std::size_t>(m_script->series.size())) {}

Point Trace::placeOf(std::size_t sheet, Node node) const {
    const std::optional<SiteSpec>& sites = m_script->sheets[sheet].sites;
    return sites ? sites->placeOf(node) : centreOf(m_layout.cellOf(node));
}

bool Trace::fits(const Grid& grid) const {
    const NodeLayout other(grid);
    return other.stride() == m_layout.stride() && other.nodeCount() == m_layout.nodeCount();
}

std::size_t Trace::firstEventOf(Step step) const {
    const auto after =
        std::ranges::upper_bound(m_chunks, step, {}, [](const auto& chunk) { return chunk->stepsBefore; });
    const Chunk& chunk = **std::prev(after);
    std::size_t offset = 0;
    for (Step passed = chunk.stepsBefore; passed <= step; ++offset) {
        passed += Step{chunk.events[offset].rank() == Rank::Step};
    }
    return (static_cast<std::size_t>(after - m_chunks.begin() - 1) * Chunk::kEvents) + offset - 1;
}

void Trace::growTo(std::size_t events) {
    std::bitset<256> learns;
    for (const auto& [verb, meaning] : m_script->verbs) {
        learns[static_cast<std::size_t>(verb)] = meaning.role == Role::Learned;
    }
    for (std::size_t index = m_events; notesVerbs() && index < events; ++index) {
        const auto verb = static_cast<std::size_t>(event(index).verb());
        m_verbsUsed.set(verb);
        m_largestLearned = std::max(m_largestLearned, learns[verb] ? event(index).value() : 0);
    }
    m_events = events;
}

void Trace::forgetFrom(Step step) {
    std::erase_if(m_phases, [&](const Phase& phase) { return phase.firstStep >= step; });
    std::erase_if(m_ticks, [&](const TickRecord& tick) { return tick.step >= step; });
}

std::vector<Detail> Trace::detailsOf(Step step) const {
    const std::size_t first = firstEventOf(step);
    const Event& headline = event(first);
    std::vector<Detail> details{{.event = headline, .index = first, .end = first + 1}};

    const DirectionOrder& order = m_script->sheets[meaningOf(headline).sheet].neighbours.order;
    std::size_t looked = 0;
    const auto leaveAloneBefore = [&](std::optional<Node> changed) {
        while (looked < order.size()) {
            const Direction direction = order[looked++];
            const Node neighbour = m_layout.neighbour(headline.node(), direction);
            if (!headline.neighbours().contains(direction)) {
                continue;
            }
            if (neighbour == changed) {
                return;
            }
            details.push_back({.event = {Rank::Detail, headline.verb(), neighbour, headline.node(), 0},
                               .index = first,
                               .end = details.back().end,
                               .leftAlone = true});
        }
    };

    for (std::size_t index = first + 1; index < m_events && event(index).rank() != Rank::Step; ++index) {
        const Event& next = event(index);
        if (next.rank() == Rank::Change) {
            details.back().end = index + 1;
            continue;
        }
        const auto isNext = [&](Direction direction) {
            return m_layout.neighbour(headline.node(), direction) == next.node();
        };
        if (std::ranges::any_of(std::span(order).subspan(looked), isNext)) {
            leaveAloneBefore(next.node());
        }
        if (meaningOf(next).endsStep) {
            looked = order.size();
        }
        details.push_back({.event = next, .index = index, .end = index + 1});
    }
    leaveAloneBefore(std::nullopt);
    return details;
}

Position Trace::positionOf(std::size_t index) const {
    const auto events = std::span(chunkOf(index).events).first((index % Chunk::kEvents) + 1);
    const Step step = chunkOf(index).stepsBefore + std::ranges::count(events, Rank::Step, &Event::rank) - 1;
    if (event(index).rank() == Rank::Step) {
        return {step};
    }
    const std::vector<Detail> details = detailsOf(step);
    return {step, static_cast<int>(std::ranges::upper_bound(details, index, {}, &Detail::end) - details.begin())};
}

bool Trace::touches(const Event& event, Cell cell) const {
    const Cell from = m_layout.cellOf(event.node());
    const Cell to = m_layout.cellOf(event.target());
    // Most events are far away, and finding a meaning takes longer than this.
    if (from != cell && !Box::spanning(from, to).contains(cell)) {
        return false;
    }
    const Meaning& meaning = meaningOf(event);
    const Cell way = to - from;
    const bool isOnSpan = from != cell && (cell.x - from.x) * way.y == (cell.y - from.y) * way.x;
    return !m_script->sheets[meaning.sheet].sites && meaning.role != Role::None && meaning.role != Role::Noted &&
           ((meaning.effect == Effect::Mark && from == cell) || (meaning.effect == Effect::Span && isOnSpan));
}

std::size_t Trace::phaseOfEvent(std::size_t event) const {
    const auto after = std::ranges::upper_bound(m_phases, event, {}, &Phase::firstEvent);
    return static_cast<std::size_t>(after - m_phases.begin() - 1);
}

std::size_t Trace::phaseOfStep(Step step) const {
    const auto after = std::ranges::upper_bound(m_phases, step, {}, &Phase::firstStep);
    return static_cast<std::size_t>(after - m_phases.begin() - 1);
}

Tick Trace::tickAt(Step step) const {
    const auto after = std::ranges::upper_bound(m_ticks, step, {}, &TickRecord::step);
    return std::max(static_cast<Tick>(after - m_ticks.begin()) - 1, 0);
}

Step Trace::lastStepOfPhase(std::size_t phase) const {
    return phase + 1 < m_phases.size() ? m_phases[phase + 1].firstStep - 1 : lastStep();
}

} // namespace polku
