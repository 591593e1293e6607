#include "core/search/search_grid.h"

namespace polku {

void SearchGrid::update(const Grid& grid, Moves moves) {
    const bool isNew = !grid.hasSizeOf(m_source) || moves != m_rule;
    if (!isNew && grid.sharesAllRows(m_source)) {
        return;
    }
    if (isNew) {
        m_rule = moves;
        m_layout = NodeLayout(grid);
        m_terrain.assign(m_layout.nodeCount(), Terrain::Wall);
        m_moves.assign(m_layout.nodeCount(), DirectionSet());
    }
    const auto hasChanged = [&](int y) {
        return y >= 0 && y < grid.height() && (isNew || !grid.sharesRow(m_source, y));
    };
    for (int y = 0; y < grid.height(); ++y) {
        if (hasChanged(y)) {
            std::ranges::copy(grid.row(y), &m_terrain[indexOf(m_layout.nodeAt({0, y}))]);
        }
    }
    for (int y = 0; y < grid.height(); ++y) {
        if (hasChanged(y - 1) || hasChanged(y) || hasChanged(y + 1)) {
            findMovesIn({y, 0, grid.width() - 1});
        }
    }
    m_source = grid;
}

void SearchGrid::set(Cell cell, Terrain terrain) {
    m_source.set(cell, terrain);
    m_terrain[indexOf(m_layout.nodeAt(cell))] = terrain;
    const Box block = Box{cell, cell}.grown(1).within(m_source.box());
    for (int y = block.first.y; y <= block.last.y; ++y) {
        findMovesIn({y, block.first.x, block.last.x});
    }
}

void SearchGrid::findMovesIn(RowRun run) {
    const std::size_t first = indexOf(m_layout.nodeAt(run.box().first));
    const Terrain* row = &m_terrain[first];
    DirectionSet* moves = &m_moves[first];
    const std::ptrdiff_t stride = m_layout.stride();
    const auto sidesNeeded = static_cast<std::uint8_t>(freeSidesNeeded(m_rule));
    // Bytes and no branches, so that the compiler does sixteen cells at a time.
    for (std::ptrdiff_t x = 0; x <= run.last - run.first; ++x) {
        const auto isFree = [&](int dx, int dy) { return std::uint8_t{row[x + dx + (dy * stride)] != Terrain::Wall}; };
        std::uint8_t bits = 0;
        forEachDirection([&](auto direction) {
            constexpr Cell kOffset = offsetOf(direction);
            const auto freeSides = static_cast<std::uint8_t>(isFree(kOffset.x, 0) + isFree(0, kOffset.y));
            const std::uint8_t isLegal = isFree(0, 0) & isFree(kOffset.x, kOffset.y) &
                                         std::uint8_t{!isDiagonal(direction) || freeSides >= sidesNeeded};
            bits |= static_cast<std::uint8_t>(isLegal << indexOf(direction()));
        });
        moves[x] = DirectionSet(bits);
    }
}

} // namespace polku
