#pragma once

#include "core/trace/trace.h"

namespace polku {

enum class StepSize : std::uint8_t { Detail, Node, Phase };

/// The position one step of that size later. It may lie past the trace's end, where a longer run goes on.
Position stepForwards(const Trace& trace, Position from, StepSize size);

/// The position one step of that size earlier, or the beginning.
Position stepBackwards(const Trace& trace, Position from, StepSize size);

} // namespace polku
