#pragma once

#include "core/trace/frame.h"

// For a student who guesses which cell a search expands next.

namespace polku {

/// The first step after the frame's that takes a cell from a queue.
std::optional<Step> nextExpansion(const Frame& frame);

struct GuessVerdict {
    bool isRight = false;
    /// The one that the search takes.
    Cell taken;
    QString text;
};

/// The frame must be at the step before an expansion. Any cell that ties for the head of the queue is right.
GuessVerdict judgeGuess(const Frame& frame, Cell guess);

} // namespace polku
