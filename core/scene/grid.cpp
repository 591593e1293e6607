#include "core/scene/grid.h"

#include "core/error.h"
#include "core/text.h"

#include <algorithm>

namespace polku {

void requireMapSize(qint64 width, qint64 height) {
    if (width < 1 || height < 1) {
        throw Error(Tr::tr("a map needs at least one row and one column"));
    }
    if (width > kLongestSide || height > kLongestSide) {
        throw Error(Tr::tr("the map is %1 × %2 cells; the limit is %3 × %3").arg(width).arg(height).arg(kLongestSide));
    }
}

Grid::Grid(int width, int height, Terrain terrain) : m_width(width) {
    requireMapSize(width, height);
    m_rows = QList<Row>(height, Row(width, terrain));
    m_counts[static_cast<std::size_t>(terrain)] = width * height;
}

Grid::Grid(QList<Row> rows) : m_rows(std::move(rows)) {
    requireMapSize(m_rows.isEmpty() ? 0 : m_rows.constFirst().size(), m_rows.size());
    m_width = static_cast<int>(m_rows.constFirst().size());
    for (const Row& row : std::as_const(m_rows)) {
        Q_ASSERT(row.size() == m_width);
        for (const Terrain terrain : row) {
            ++m_counts[static_cast<std::size_t>(terrain)];
        }
    }
}

int Grid::lowestCost() const {
    for (int cost = 1; cost <= kHighestCost; ++cost) {
        if (count(terrainOfCost(cost)) > 0) {
            return cost;
        }
    }
    return 1;
}

int Grid::highestCost() const {
    int uncounted = (width() * height()) - count(Terrain::Wall) - count(Terrain::Ground);
    int cost = 1;
    while (uncounted > 0) {
        uncounted -= count(terrainOfCost(++cost));
    }
    return cost;
}

void Grid::fill(RowRun run, Terrain terrain) {
    const int first = std::max(run.first, 0);
    const int length = std::min(run.last, m_width - 1) - first + 1;
    if (run.y < 0 || run.y >= height() || length <= 0) {
        return;
    }
    const auto before = row(run.y).subspan(first, length);
    if (std::ranges::count(before, terrain) == length) {
        return; // The row stays shared.
    }
    for (auto like = before.begin(); like != before.end();) {
        const auto other = std::find_if(like, before.end(), [&](Terrain next) { return next != *like; });
        m_counts[static_cast<std::size_t>(*like)] -= static_cast<int>(other - like);
        like = other;
    }
    m_counts[static_cast<std::size_t>(terrain)] += length;
    std::fill_n(m_rows[run.y].begin() + first, length, terrain);
}

void Grid::fillBox(const Box& area, Terrain terrain) {
    for (int y = std::max(area.first.y, 0); y <= std::min(area.last.y, height() - 1); ++y) {
        fill({y, area.first.x, area.last.x}, terrain);
    }
}

Grid Grid::scaled(int width, int height) const {
    return of({width, height},
              [&](Cell cell) { return at({cell.x * this->width() / width, cell.y * this->height() / height}); });
}

} // namespace polku
