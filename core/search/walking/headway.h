#pragma once

#include "core/scene/moves.h"
#include "core/scene/schedule.h"

#include <compare>

namespace polku {

/// How far a unit has left to go. Values can be compared only within one stage of its way.
struct Progress {
    Cost stage = kInfinite;
    Cost value = kInfinite;

    friend auto operator<=>(const Progress&, const Progress&) = default;
};

/// A run ends when no unit has got any nearer for this long.
inline constexpr Tick kPatience = 10 * kTicksPerSecond;

/// Watches whether a unit is getting any nearer to its goal.
class Headway {
public:
    /// Once a tick. Time counts for less on costly ground, where the unit is that much slower.
    void note(Progress now, int groundCost) {
        // A unit that is pushed back a stage starts afresh, but not for ever.
        constexpr int kMostSetbacks = 100;
        if (now < m_best || (now.stage > m_best.stage && m_setbacks++ < kMostSetbacks)) {
            m_best = now;
            m_idleTicks = 0;
        } else {
            m_idleTicks += 1.0 / groundCost;
        }
    }

    [[nodiscard]] bool isHeldUp() const { return m_idleTicks >= kTicksPerSecond; }
    [[nodiscard]] bool isStuck() const { return m_idleTicks >= kPatience; }

private:
    Progress m_best;
    double m_idleTicks = 0;
    int m_setbacks = 0;
};

} // namespace polku
