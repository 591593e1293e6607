#pragma once

#include <QString>

#include <cstdint>

namespace polku {

/// What a number stands for, which decides how it is written.
enum class Quantity : std::uint8_t {
    Count,
    /// In cells.
    Distance,
    Percent,
    /// Of computing, in microseconds.
    Time,
    /// Of the scene's own time.
    Seconds,
};

/// With its unit, in the user's locale.
QString textOf(double value, Quantity quantity);

} // namespace polku
