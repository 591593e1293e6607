#pragma once

#include "core/trace/trace.h"

#include <stop_token>

namespace polku {

struct Breakpoint {
    enum class Kind : std::uint8_t {
        /// The cell gets a role.
        Touch,
        /// The line of pseudocode is lit.
        Line,
        /// A cell that has been examined is queued again.
        Reopening,
        /// A step's cell has the column on the other side of the bound than the step's before it had.
        Bound
    };

    Kind kind = Kind::Touch;
    Cell cell{};
    int line = 1;
    /// The key of a column.
    QString column{};
    double bound = 0;
};

enum class Heading : std::uint8_t { Forwards, Backwards };

/// The nearest other position that way at which it holds.
std::optional<Position> runUntil(const Breakpoint& breakpoint, const std::shared_ptr<const Trace>& trace, Position from,
                                 Heading heading, const std::stop_token& stop = {});

/// The lines that are ever lit, in rising order.
std::vector<int> linesOf(const Script& script);

} // namespace polku
