#pragma once

#include "core/scene/scene.h"

#include <stop_token>

namespace polku {

/// What a designer can ask of a map, whatever the algorithm.
enum class Insight : std::uint8_t { None, CutOff, Distance, Traffic };
inline constexpr std::array kAllInsights{Insight::None, Insight::CutOff, Insight::Distance, Insight::Traffic};
QString labelOf(Insight insight);
/// Empty for none.
QString idOf(Insight insight);

/// A value for some of a map's cells: 1 for being cut off from the start, the cost to the goal, or the percentage of
/// routes that pass.
struct Overlay {
    static constexpr float kNone = -1;

    Insight insight = Insight::None;
    Cell size;
    /// Row by row.
    std::vector<float> values;
    float largest = 0;

    [[nodiscard]] std::size_t indexAt(Cell cell) const {
        return (static_cast<std::size_t>(cell.y) * static_cast<std::size_t>(size.x)) + static_cast<std::size_t>(cell.x);
    }
    [[nodiscard]] float at(Cell cell) const { return values[indexAt(cell)]; }
    /// For a cell of the map, in a few words. Empty if it has no value.
    [[nodiscard]] QString textAt(Cell cell) const;
};

/// Traffic counts the cheapest routes from every cell to each of some goals, which the scene's seed chooses. The result
/// means nothing once it has been stopped.
Overlay overlayOf(Insight insight, const Scene& scene, const std::stop_token& stop = {});

} // namespace polku
