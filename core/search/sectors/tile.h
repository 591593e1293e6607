#pragma once

#include "core/scene/moves.h"
#include "core/scene/polyline.h"

#include <vector>

namespace polku {

/// A cost and an arrow for each cell of a box. A rim of one cell around it spares a look at the neighbours any checks.
class Tile {
public:
    struct Marks {
        Direction arrow{};
        /// Of fast marching, whose arrow is only there to fall back on.
        Bearing bearing{};
        bool isQueued : 1 = false;
        bool isInSight : 1 = false;
        bool isTestedForSight : 1 = false;
        bool isOnLine : 1 = false;
        bool beginsLine : 1 = false;
    };

    explicit Tile(const Box& box)
        : m_box(box),
          m_stride(box.width() + 2),
          m_values(static_cast<std::size_t>(m_stride) * static_cast<std::size_t>(box.height() + 2), kInfinite),
          m_marks(m_values.size()) {}

    [[nodiscard]] const Box& box() const { return m_box; }
    [[nodiscard]] std::size_t bytes() const {
        return sizeof(Tile) + (m_values.size() * (sizeof(Cost) + sizeof(Marks)));
    }

    // For the cells of the box and of its rim.
    [[nodiscard]] Cost value(Cell cell) const { return m_values[indexOf(cell)]; }
    [[nodiscard]] Cost& value(Cell cell) { return m_values[indexOf(cell)]; }
    [[nodiscard]] bool hasValue(Cell cell) const { return value(cell) < kInfinite; }
    [[nodiscard]] const Marks& marks(Cell cell) const { return m_marks[indexOf(cell)]; }
    [[nodiscard]] Marks& marks(Cell cell) { return m_marks[indexOf(cell)]; }

    /// How far apart in memory the values of two cells at this offset are.
    [[nodiscard]] std::ptrdiff_t distanceOf(Cell offset) const { return (offset.y * m_stride) + offset.x; }

private:
    [[nodiscard]] std::size_t indexOf(Cell cell) const {
        return static_cast<std::size_t>(distanceOf(cell - m_box.first + Cell{1, 1}));
    }

    Box m_box;
    std::ptrdiff_t m_stride;
    std::vector<Cost> m_values;
    std::vector<Marks> m_marks;
};

} // namespace polku
