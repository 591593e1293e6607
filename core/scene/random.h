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

    auto pick(const auto& items) { return *(std::begin(items) + below(static_cast<int>(std::size(items)))); }

private:
    std::mt19937_64 m_engine;
};

} // namespace polku
