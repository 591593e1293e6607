#include "core/search/counter.h"

#include "core/scene/moves.h"

#include <array>

namespace polku {

std::optional<double> CounterSpec::valueOf(std::int64_t count) const {
    constexpr std::array<double, 4> kDivisors{1, kStraight, 1000, 10};
    if (count == kNone) {
        return std::nullopt;
    }
    return static_cast<double>(count) / kDivisors.at(static_cast<std::size_t>(kind));
}

Quantity CounterSpec::quantity() const {
    constexpr std::array kQuantities{Quantity::Count, Quantity::Distance, Quantity::Seconds, Quantity::Percent};
    return kQuantities.at(static_cast<std::size_t>(kind));
}

} // namespace polku
