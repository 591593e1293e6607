#pragma once

#include "core/scene/polyline.h"
#include "core/scene/scene.h"
#include "core/trace/role.h"

#include <vector>

namespace polku {

/// Where a unit is at one tick, and what it is doing. It is small, since a crowd leaves millions.
class Pose {
public:
    /// A unit with no role is off the map: it has left, or not yet entered.
    Pose(Point place, Role role, int group, UnitSize size = UnitSize::Small)
        : m_x(fixed(place.x) | (static_cast<std::uint32_t>(role) << kBits) |
              (std::uint32_t{size == UnitSize::Large} << 31U)),
          m_y(fixed(place.y) | (static_cast<std::uint32_t>(group) << kBits)) {}

    [[nodiscard]] Point place() const { return {((m_x & kMask) - kScale) / kScale, ((m_y & kMask) - kScale) / kScale}; }
    [[nodiscard]] Role role() const { return static_cast<Role>((m_x >> kBits) & 0x7FU); }
    [[nodiscard]] UnitSize size() const { return m_x >> 31U != 0 ? UnitSize::Large : UnitSize::Small; }
    /// Only its lowest bits, which are enough to choose a colour.
    [[nodiscard]] int group() const { return static_cast<int>(m_y >> kBits); }

private:
    // A coordinate is in thousandths of a cell, and the rest is in the bits above.
    static constexpr double kScale = 1000;
    static constexpr unsigned kBits = 24;
    static constexpr std::uint32_t kMask = (1U << kBits) - 1;

    static std::uint32_t fixed(double coordinate) {
        return static_cast<std::uint32_t>((2 * (coordinate + 1) * kScale) + 1) / 2;
    }

    std::uint32_t m_x;
    std::uint32_t m_y;
};

/// The scene's units in their order, and then whatever else moves with them, such as a formation's leader.
using Poses = std::vector<Pose>;

/// Of a unit's disc, in cells.
constexpr double radiusOf(UnitSize size) {
    return (static_cast<int>(size) / 2.0) - 0.2;
}

} // namespace polku
