#pragma once

#include "core/trace/trace.h"
#include "core/zeroed_array.h"

#include <stop_token>

namespace polku {

/// What two runs on one map have examined, and where they part.
class Difference {
public:
    /// The bits of a number from 0 to 3.
    enum class Examined : std::uint8_t { ByNeither, ByFirst, BySecond, ByBoth };
    /// How many of each trace's events have happened.
    using Progress = std::array<std::size_t, 2>;

    /// It means nothing once it has been stopped.
    Difference(std::shared_ptr<const Trace> first, std::shared_ptr<const Trace> second,
               const std::stop_token& stop = {});

    [[nodiscard]] const std::shared_ptr<const Trace>& trace(std::size_t side) const { return m_traces.at(side); }

    /// A cell stays examined when a search forgets it.
    [[nodiscard]] Examined at(Node node, Progress progress) const {
        // An event that is 0 wraps round, and so never happens.
        const auto has = [&](std::size_t side) { return m_firstEvents[side][indexOf(node)] - 1U < progress[side]; };
        return static_cast<Examined>(int{has(0)} + (2 * int{has(1)}));
    }

    /// The first step of the first trace that is about another place than the second's; for two that walk, the first
    /// move that differs. Nothing if they agree to the end.
    [[nodiscard]] std::optional<Step> firstStep() const { return m_firstStep; }

private:
    std::array<std::shared_ptr<const Trace>, 2> m_traces;
    /// By node: one more than the index of the event that first examined it, or 0.
    std::array<ZeroedArray<std::uint32_t>, 2> m_firstEvents;
    std::optional<Step> m_firstStep;
};

} // namespace polku
