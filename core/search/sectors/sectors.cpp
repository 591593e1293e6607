#include "core/search/sectors/sectors.h"

namespace polku {
namespace {

/// From one cell of a border to the next.
Cell alongBorder(Direction heading) {
    return offsetOf(heading).x == 0 ? Cell{1, 0} : Cell{0, 1};
}

} // namespace

Sectors::Sectors(const Grid& grid, int side)
    : m_map(grid.box()),
      m_side(side),
      m_reciprocal(((1 << kReciprocalBits) / side) + 1),
      m_columns((grid.width() + side - 1) / side),
      m_count(static_cast<std::size_t>(m_columns) * static_cast<std::size_t>((grid.height() + side - 1) / side)) {
    static_assert(kLongestSide * kLongestSectorSide <= (1 << kReciprocalBits), "the reciprocal divides exactly");
    static_assert(4 * kLongestSide * kLongestSide / kShortestSide <= (1 << kNodeBits), "a queue holds any crossing");
}

Box Sectors::boxOf(SectorId sector) const {
    const auto index = static_cast<int>(sector);
    const Cell first = Cell{index % m_columns, index / m_columns} * m_side;
    return Box{first, first + Cell{m_side - 1, m_side - 1}}.within(m_map);
}

std::vector<SectorId> Sectors::meeting(const Box& box) const {
    const auto [first, last] = box.within(m_map);
    std::vector<SectorId> sectors;
    Box{{divided(first.x), divided(first.y)}, {divided(last.x), divided(last.y)}}.forEachCell(
        [&](Cell square) { sectors.push_back(at(square * m_side)); });
    return sectors;
}

Crossing Sectors::crossingOf(Node number) const {
    const auto [edge, along] = std::div(static_cast<int>(number), m_side);
    const auto heading = static_cast<Direction>(edge % 4);
    return {edgeOf(static_cast<SectorId>(edge / 4), heading).first + (alongBorder(heading) * along), heading};
}

Box Sectors::edgeOf(SectorId sector, Direction heading) const {
    const auto [first, last] = boxOf(sector);
    switch (heading) {
    case Direction::North: return {{first.x, last.y}, last};
    case Direction::East: return {first, {first.x, last.y}};
    case Direction::South: return {first, {last.x, first.y}};
    default: return {{last.x, first.y}, last};
    }
}

} // namespace polku
