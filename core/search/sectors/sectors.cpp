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

// The place along the border counts most, so on open ground, where every portal is in the middle, they are close
// together in memory.
Node Sectors::numberOf(Crossing crossing) const {
    const int coordinate = offsetOf(crossing.heading).x == 0 ? crossing.entered.x : crossing.entered.y;
    const auto along = static_cast<std::size_t>(coordinate - (divided(coordinate) * m_side));
    return static_cast<Node>((((along * m_count) + indexOf(at(crossing.entered))) * 4) + indexOf(crossing.heading));
}

Crossing Sectors::crossingOf(Node number) const {
    const auto heading = static_cast<Direction>(indexOf(number) % 4);
    const auto sector = static_cast<SectorId>(indexOf(number) / 4 % m_count);
    const auto along = static_cast<int>(indexOf(number) / 4 / m_count);
    return {edgeOf(sector, heading).first + (alongBorder(heading) * along), heading};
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
