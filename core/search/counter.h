#pragma once

#include "core/quantity.h"

#include <QString>

#include <optional>

namespace polku {

/// A figure that an algorithm gives besides its expansions.
struct CounterSpec {
    /// What its whole number stands for.
    enum class Kind : std::uint8_t { Count, Distance, Milliseconds, Permille };

    /// In place of a figure that a run does not have, such as the time of an arrival that never came.
    static constexpr std::int64_t kNone = -1;

    /// Its key in JSON and CSV.
    QString id;
    QString label;
    QString help;
    Kind kind = Kind::Count;
    /// Left out of tables that set runs side by side, where there is room for few.
    bool isMinor = false;
    /// More of it is better.
    bool isGain = false;

    /// In cells, seconds or per cent.
    [[nodiscard]] std::optional<double> valueOf(std::int64_t count) const;
    [[nodiscard]] Quantity quantity() const;
};

} // namespace polku
