#pragma once

#include "core/search/walking/discs.h"

namespace polku {

/// Ranks and files of slots around a leader, which turn with its heading. The large units go in front.
class Formation {
public:
    /// Gives each member the slot that is placed as it is among the others. The heading has length 1.
    Formation(std::vector<std::size_t> members, std::span<const Disc> discs, Point heading);

    [[nodiscard]] const std::vector<std::size_t>& members() const { return m_members; }
    /// From the leader to the slot of the nth member.
    [[nodiscard]] Point offsetOf(std::size_t member) const {
        return (m_heading * m_slots[member].x) + (Point{-m_heading.y, m_heading.x} * m_slots[member].y);
    }

    /// A little, so that the outer files can keep up.
    void turnTowards(Point way);

private:
    std::vector<std::size_t> m_members;
    /// Ahead of the leader, and to its right.
    std::vector<Point> m_slots;
    Point m_heading;
    double m_turningRate = 0;
};

} // namespace polku
