#pragma once

#include "core/search/counter.h"
#include "core/search/task.h"

// What algorithms that preprocess a map share.

namespace polku {

inline constexpr Parameter<bool> kShowsPreparing{"show-preprocessing"};
ParameterSpec showsPreparingSpec();
CounterSpec preparingCounter();

/// A product of preprocessing, which is kept for as long as what it was made from stays the same.
template <class Product>
class Prepared {
public:
    /// `make()` returns nothing if it was cancelled. `settings` is all that it depends on besides the map and the
    /// moves.
    const Product* of(const Scene& scene, const std::vector<double>& settings, const auto& make) {
        if (!m_product || m_moves != scene.moves || m_settings != settings || m_map != scene.grid) {
            m_product.reset();
            m_product = make();
            m_moves = scene.moves;
            m_settings = settings;
        }
        m_map = scene.grid;
        return m_product.get();
    }

    /// For a trace, which may outlive it.
    [[nodiscard]] const std::shared_ptr<const Product>& shared() const { return m_product; }

private:
    std::shared_ptr<const Product> m_product;
    Grid m_map;
    Moves m_moves{};
    std::vector<double> m_settings;
};

} // namespace polku
