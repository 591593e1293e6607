#pragma once

#include "core/scene/direction.h"
#include "core/scene/grid.h"

#include <cstdint>

namespace polku {

/// A cell's row-major index on a map with a border of walls around it, where a neighbour needs no bounds check.
enum class Node : std::uint32_t {};

inline constexpr int kNodeBits = 25;
static_assert((kLongestSide + 2) * (kLongestSide + 2) < (1 << kNodeBits));

constexpr std::size_t indexOf(Node node) {
    return static_cast<std::size_t>(node);
}

/// Converts between cells and nodes.
class NodeLayout {
public:
    NodeLayout() = default;
    explicit NodeLayout(const Grid& grid)
        : m_stride(grid.width() + 2),
          m_rows(grid.height() + 2),
          m_reciprocal(((std::uint64_t{1} << kReciprocalBits) / static_cast<std::uint64_t>(m_stride)) + 1) {}

    [[nodiscard]] int stride() const { return m_stride; }
    [[nodiscard]] std::size_t nodeCount() const {
        return static_cast<std::size_t>(m_stride) * static_cast<std::size_t>(m_rows);
    }

    [[nodiscard]] Node nodeAt(Cell cell) const { return static_cast<Node>(((cell.y + 1) * m_stride) + cell.x + 1); }
    [[nodiscard]] Cell cellOf(Node node) const {
        const auto row = static_cast<int>((indexOf(node) * m_reciprocal) >> kReciprocalBits);
        return {static_cast<int>(node) - (row * m_stride) - 1, row - 1};
    }

    /// How far apart in memory two cells at this offset are.
    [[nodiscard]] std::ptrdiff_t distanceOf(Cell offset) const {
        return (static_cast<std::ptrdiff_t>(offset.y) * m_stride) + offset.x;
    }
    [[nodiscard]] Node neighbour(Node node, Direction direction) const {
        return static_cast<Node>(static_cast<std::ptrdiff_t>(node) + distanceOf(offsetOf(direction)));
    }

private:
    /// Multiplying by the reciprocal divides every node by every stride exactly, and is several times quicker.
    static constexpr int kReciprocalBits = 40;

    int m_stride = 0;
    int m_rows = 0;
    std::uint64_t m_reciprocal = 0;
};

} // namespace polku
