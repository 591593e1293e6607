#include "core/generators/generator.h"
#include "core/text.h"

namespace polku {
namespace {

/// Splits the map again and again. Each piece gets a room, and a corridor joins the two halves of each split.
class RoomDigger {
public:
    RoomDigger(Cell size, int side, int corridor, Random& random)
        : m_grid(size.x, size.y, Terrain::Wall), m_side(side), m_corridor(corridor), m_random(random) {
        dig(m_grid.box());
    }

    [[nodiscard]] const Grid& grid() const { return m_grid; }

private:
    /// Returns a cell in a room of the area.
    // NOLINTNEXTLINE(misc-no-recursion): a split is near the middle, so the depth is the logarithm of the size
    Cell dig(const Box& area) {
        const bool isWide = area.width() > area.height();
        const int length = std::max(area.width(), area.height());
        if (length <= m_side + 2) {
            return digRoom(area);
        }
        const int cut = m_random.between(length * 2 / 5, length * 3 / 5);
        Box first = area;
        Box second = area;
        (isWide ? second.first.x : second.first.y) += cut;
        (isWide ? first.last.x : first.last.y) = (isWide ? second.first.x : second.first.y) - 1;
        const Cell from = dig(first);
        const Cell to = dig(second);
        for (const Cell end : {from, to}) {
            const Box leg = Box::spanning(end, {from.x, to.y});
            m_grid.fillBox({leg.first, leg.last + Cell{m_corridor - 1, m_corridor - 1}}, Terrain::Ground);
        }
        return m_random.chance(50) ? from : to;
    }

    Cell digRoom(const Box& area) {
        const auto margin = [&](int length) { return length <= 2 ? 0 : 1 + m_random.below(std::max(length / 5, 1)); };
        const Box room{area.first + Cell{margin(area.width()), margin(area.height())},
                       area.last - Cell{margin(area.width()), margin(area.height())}};
        m_grid.fillBox(room, Terrain::Ground);
        return room.first + Cell{(room.width() - 1) / 2, (room.height() - 1) / 2};
    }

    Grid m_grid;
    int m_side;
    int m_corridor;
    Random& m_random;
};

Grid digRooms(Cell size, std::span<const int> values, Random& random) {
    return RoomDigger(size, values[0], values[1], random).grid();
}

} // namespace

Generator roomsGenerator() {
    return {"rooms",
            Tr::tr("Rooms and corridors"),
            {{"room", Tr::tr("Largest room"), 14, 4, 200}, {"width", Tr::tr("Corridor width"), 1, 1, 16}},
            digRooms};
}

} // namespace polku
