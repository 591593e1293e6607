#include "core/trace/alignment.h"

#include <algorithm>

namespace polku {

Alignment::Alignment(std::vector<std::shared_ptr<const Trace>> traces) : m_traces(std::move(traces)) {
    std::erase(m_traces, nullptr);
    for (const auto& trace : m_traces) {
        m_lastTick = std::max(m_lastTick, trace->lastTick());
    }
    if (m_traces.size() > 1 && std::ranges::all_of(m_traces, &Trace::walks)) {
        m_stepsOfTicks = {0};
        for (Tick tick = 0; tick < m_lastTick; ++tick) {
            Step longest = 1;
            for (const auto& trace : m_traces) {
                if (tick <= trace->lastTick()) {
                    const Step end = tick < trace->lastTick() ? trace->stepOfTick(tick + 1) : trace->lastStep();
                    longest = std::max(longest, end - trace->stepOfTick(tick));
                }
            }
            m_stepsOfTicks.push_back(m_stepsOfTicks.back() + longest);
        }
    }
    for (const auto& trace : m_traces) {
        m_lastStep = std::max(m_lastStep, sharedStepOf(*trace, trace->lastStep()));
    }
}

Position Alignment::within(const Trace& trace, Position shared) const {
    if (m_stepsOfTicks.empty() || shared == kEnd) {
        return shared;
    }
    const auto after = std::ranges::upper_bound(m_stepsOfTicks, shared.step);
    const Tick tick = std::min(static_cast<Tick>(after - m_stepsOfTicks.begin()) - 1, trace.lastTick());
    const Position own{.step = trace.stepOfTick(tick) + (shared.step - m_stepsOfTicks[tick]), .detail = shared.detail};
    return tick < trace.lastTick() ? std::min(own, {.step = trace.stepOfTick(tick + 1) - 1}) : own;
}

Step Alignment::sharedStepOf(const Trace& trace, Step own) const {
    if (m_stepsOfTicks.empty() || own == kEnd.step) {
        return own;
    }
    const Tick tick = std::min(trace.tickAt(own), m_lastTick);
    return m_stepsOfTicks[tick] + (own - trace.stepOfTick(tick));
}

Position Alignment::sharedOf(const Trace& trace, Position own) const {
    return {.step = sharedStepOf(trace, own.step), .detail = own.detail};
}

bool Alignment::isMoveAt(Step shared) const {
    return std::ranges::any_of(m_traces, [&](const auto& trace) {
        const Step own = within(*trace, {.step = shared}).step;
        return trace->isMoveAt(own) && sharedStepOf(*trace, own) == shared;
    });
}

Position Alignment::forwards(const Trace& guide, Position from, StepSize size) const {
    const Position own = within(guide, from);
    const Position next = stepForwards(guide, own, size);
    return size == StepSize::Node ? Position{.step = from.step + (next.step - own.step)} : sharedOf(guide, next);
}

Position Alignment::backwards(const Trace& guide, Position from, StepSize size) const {
    return size == StepSize::Node ? stepBackwards(guide, from, size)
                                  : sharedOf(guide, stepBackwards(guide, within(guide, from), size));
}

} // namespace polku
