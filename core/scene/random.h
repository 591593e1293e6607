#pragma once

#include <cstdint>
#include <random>

namespace polku {

/// The same numbers on every platform, which the standard distributions do not give.
class Random {
public:
    explicit Random(std::uint64_t seed) : m_engine(seed) {}

    int below(int limit) { return static_cast<int>(m_engine() % static_cast<std::uint64_t>(limit)); }
    int between(int least, int most) { return least + below(most - least + 1); }
    bool chance(int percent) { return below(100) < percent; }

    /// From 0 up to 1.
    double share() { return static_cast<double>(m_engine() >> 11U) * 0x1p-53; }
    /// Nearly normal, with mean 0 and deviation 1.
    double normal() {
        double sum = -6;
        for (int draw = 0; draw < 12; ++draw) {
            sum += share();
        }
        return sum;
    }
    auto pick(const auto& items) { return *(std::begin(items) + below(static_cast<int>(std::size(items)))); }

private:
    std::mt19937_64 m_engine;
};

} // namespace polku
