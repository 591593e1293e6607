#pragma once

#include "core/scene/direction.h"
#include "core/scene/node.h"
#include "core/trace/pose.h"
#include "core/zeroed_array.h"

#include <span>

namespace polku {

/// A unit as a body. Speeds are in cells for each sub-step.
struct Disc {
    enum class State : std::uint8_t {
        Moving,
        /// Others cannot push it.
        Standing,
        /// Only walls stop it.
        Virtual,
        Gone,
    };

    Point place;
    Point velocity{};
    Point desired{};
    double topSpeed = 0;
    UnitSize size = UnitSize::Small;
    State state = State::Moving;
    /// It takes the desired velocity at once, and so cannot overshoot a turn.
    bool turnsOnTheSpot = true;
};

/// Discs that keep apart from each other, push each other when they cannot, and slide along walls.
class Discs {
public:
    struct Neighbour {
        std::uint32_t disc = 0;
        /// Between their edges, when the sub-step began.
        float gap = 0;
        /// The way from it to this one then, of length 1.
        float awayX = 0;
        float awayY = 0;
    };

    /// The maps as small and large units find them. They must outlive this, and may change.
    Discs(const Grid& forSmall, const Grid& forLarge)
        : m_forSmall(forSmall), m_forLarge(forLarge), m_layout(forSmall), m_firstInCell(m_layout.nodeCount()) {}

    void add(const Disc& disc);
    [[nodiscard]] std::span<const Disc> all() const { return m_discs; }
    [[nodiscard]] Disc& operator[](std::size_t index) { return m_discs[index]; }
    [[nodiscard]] const Grid& groundOf(const Disc& disc) const {
        return disc.size == UnitSize::Large ? m_forLarge : m_forSmall;
    }

    /// The maps have changed.
    void forgetWalls();

    /// One sub-step.
    void advance();
    /// The nearest few, as of the last sub-step.
    [[nodiscard]] std::span<const Neighbour> neighboursOf(std::size_t index) const {
        return std::span(m_near[index].nearest).first(m_near[index].count);
    }

private:
    struct Near {
        std::uint32_t count = 0;
        /// The next disc in its cell, counted from 1.
        std::uint32_t nextInCell = 0;
        Point before{};
        /// The cell that it was last found in, and the walls around that.
        Cell cell = kNowhere;
        DirectionSet walls{};
        bool isPushed = false;
        std::array<Neighbour, 6> nearest{};
    };

    void findNeighbours();
    void lookAround(std::uint32_t index);
    void meetAll(std::uint32_t index, std::uint32_t first);
    void meet(std::uint32_t index, Neighbour neighbour);
    /// Of length 1, even if the two are in one place.
    [[nodiscard]] Point awayFrom(std::uint32_t other, std::uint32_t index) const;
    void steer(std::uint32_t index);
    /// Notes those that it moves.
    void pushApart(std::uint32_t index);
    void keepOutOfWalls(std::uint32_t index);

    const Grid& m_forSmall;
    const Grid& m_forLarge;
    NodeLayout m_layout;
    std::vector<Disc> m_discs;
    std::vector<Near> m_near;
    /// Those that are not gone; those that may overlap another; and those that this round has pushed.
    std::vector<std::uint32_t> m_present;
    std::vector<std::uint32_t> m_crowded;
    std::vector<std::uint32_t> m_pushed;
    ZeroedArray<std::uint32_t> m_firstInCell;
};

/// No longer than `most`.
inline Point limited(Point way, double most) {
    const double squared = dot(way, way);
    return squared > most * most ? way * (most / std::sqrt(squared)) : way;
}

} // namespace polku
