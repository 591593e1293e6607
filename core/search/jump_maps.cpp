#include "core/search/jump_maps.h"

namespace polku {

JumpMaps::Lines::Lines(int count, int length)
    : m_wordsPerLine((static_cast<std::size_t>(length) + 2 + 63) / 64),
      m_free((static_cast<std::size_t>(count) + 2) * m_wordsPerLine),
      m_stopsRising(m_free.size(), quint64_le(~quint64{0})),
      m_stopsFalling(m_stopsRising),
      m_isOutdated(static_cast<std::size_t>(count) + 2) {}

void JumpMaps::Lines::flip(int line, int along) {
    const std::size_t bit = bitOf(line, along);
    m_free[bit / 64] ^= std::uint64_t{1} << (bit % 64);
    m_isOutdated[static_cast<std::size_t>(line) + 1] = true;
}

void JumpMaps::Lines::findStops() {
    for (std::size_t line = 1; line + 1 < m_isOutdated.size(); ++line) {
        if (!m_isOutdated[line - 1] && !m_isOutdated[line] && !m_isOutdated[line + 1]) {
            continue;
        }
        for (std::size_t column = 0; column < m_wordsPerLine; ++column) {
            const std::size_t word = (line * m_wordsPerLine) + column;
            quint64 rising = ~m_free[word];
            quint64 falling = rising;
            for (const std::size_t side : {word - m_wordsPerLine, word + m_wordsPerLine}) {
                const std::uint64_t before = column > 0 ? m_free[side - 1] : 0;
                const std::uint64_t after = column + 1 < m_wordsPerLine ? m_free[side + 1] : 0;
                rising |= m_free[side] & ~((m_free[side] << 1U) | (before >> 63U));
                falling |= m_free[side] & ~((m_free[side] >> 1U) | (after << 63U));
            }
            m_stopsRising[word] = rising;
            m_stopsFalling[word] = falling;
        }
    }
    m_isOutdated.assign(m_isOutdated.size(), false);
}

void JumpMaps::update(const Grid& grid) {
    if (grid.sharesAllRows(m_source)) {
        return;
    }
    if (!grid.hasSizeOf(m_source)) {
        m_source = Grid(grid.width(), grid.height(), Terrain::Wall);
        m_rows = Lines(grid.height(), grid.width());
        m_columns = Lines(grid.width(), grid.height());
    }
    for (int y = 0; y < grid.height(); ++y) {
        if (grid.sharesRow(m_source, y)) {
            continue;
        }
        const Terrain* now = grid.row(y).data();
        const Terrain* before = m_source.row(y).data();
        for (int x = 0; x < grid.width(); ++x) {
            if ((now[x] == Terrain::Wall) != (before[x] == Terrain::Wall)) {
                m_rows.flip(y, x);
                m_columns.flip(x, y);
            }
        }
    }
    m_rows.findStops();
    m_columns.findStops();
    m_source = grid;
}

} // namespace polku
