#include "core/scene/areas.h"

#include "core/scene/direction.h"

#include <algorithm>
#include <bitset>

namespace polku {
namespace {

/// Hands out each area of the cells that `belongs` accepts, once.
class AreaFinder {
public:
    template <class Belongs>
    AreaFinder(const Grid& grid, Belongs belongs) : m_width(grid.width()), m_height(grid.height()) {
        m_unclaimed.resize(static_cast<std::size_t>(m_width) * static_cast<std::size_t>(m_height));
        for (int y = 0; y < m_height; ++y) {
            std::ranges::transform(grid.row(y), row(y), belongs);
        }
    }

    [[nodiscard]] bool isUnclaimed(Cell cell) { return row(cell.y)[cell.x] != 0; }

    /// With a `reach` of 1, cells that only share a corner are joined too.
    std::vector<RowRun> claimAreaAt(Cell seed, int reach = 0) {
        std::vector<RowRun> runs{claimRunAt(seed)};
        for (std::size_t next = 0; next < runs.size(); ++next) {
            const RowRun run = runs[next];
            for (const int y : {run.y - 1, run.y + 1}) {
                const int last = std::min(run.last + reach, m_width - 1);
                for (int x = std::max(run.first - reach, 0); y >= 0 && y < m_height && x <= last; ++x) {
                    if (isUnclaimed({x, y})) {
                        x = runs.emplace_back(claimRunAt({x, y})).last;
                    }
                }
            }
        }
        return runs;
    }

private:
    std::uint8_t* row(int y) { return m_unclaimed.data() + (static_cast<std::ptrdiff_t>(y) * m_width); }

    RowRun claimRunAt(Cell cell) {
        std::uint8_t* cells = row(cell.y);
        RowRun run{.y = cell.y, .first = cell.x, .last = cell.x};
        while (run.first > 0 && cells[run.first - 1] != 0) {
            --run.first;
        }
        while (run.last + 1 < m_width && cells[run.last + 1] != 0) {
            ++run.last;
        }
        std::fill(cells + run.first, cells + run.last + 1, 0);
        return run;
    }

    int m_width;
    int m_height;
    std::vector<std::uint8_t> m_unclaimed;
};

constexpr auto kIsFree = [](Terrain terrain) { return terrain != Terrain::Wall; };

} // namespace

std::vector<RowRun> likeAreaAt(const Grid& grid, Cell seed) {
    if (!grid.contains(seed)) {
        return {};
    }
    return AreaFinder(grid, [like = grid.at(seed)](Terrain terrain) { return terrain == like; }).claimAreaAt(seed);
}

std::vector<RowRun> freeAreaAt(const Grid& grid, Cell seed) {
    return grid.isFree(seed) ? AreaFinder(grid, kIsFree).claimAreaAt(seed) : std::vector<RowRun>{};
}

std::vector<RowRun> largestFreeArea(const Grid& grid) {
    AreaFinder finder(grid, kIsFree);
    std::vector<RowRun> largest;
    int largestSize = 0;
    int unclaimed = (grid.width() * grid.height()) - grid.count(Terrain::Wall);
    for (int y = 0; y < grid.height() && unclaimed > largestSize; ++y) {
        for (int x = 0; x < grid.width(); ++x) {
            if (!finder.isUnclaimed({x, y})) {
                continue;
            }
            std::vector<RowRun> area = finder.claimAreaAt({x, y});
            int size = 0;
            for (const RowRun& run : area) {
                size += run.last - run.first + 1;
            }
            unclaimed -= size;
            if (size > largestSize) {
                largestSize = size;
                largest = std::move(area);
            }
        }
    }
    return largest;
}

struct Connections::Floods {
    AreaFinder finder;
    /// Under the other rules a diagonal has a free side, by which two straight moves go round.
    bool joinsCorners;
    /// By row: the runs that have been flooded, each with its area's number.
    std::vector<std::vector<std::pair<RowRun, int>>> rows;
    int count = 0;

    [[nodiscard]] int areaAt(Cell cell) const {
        const auto& row = rows[static_cast<std::size_t>(cell.y)];
        const auto found = std::ranges::find_if(row, [&](const auto& run) { return run.first.box().contains(cell); });
        return found == row.end() ? 0 : found->second;
    }
};

Connections::Connections(const Grid& grid, Moves moves)
    : m_grid(grid), m_floods(new Floods{AreaFinder(grid, kIsFree), moves == Moves::EightSqueeze, {}}) {
    m_floods->rows.resize(static_cast<std::size_t>(grid.height()));
}

Connections::~Connections() = default;

bool Connections::join(Cell from, Cell to) {
    if (!m_grid.isFree(from) || !m_grid.isFree(to)) {
        return false;
    }
    if (m_floods->finder.isUnclaimed(from)) {
        ++m_floods->count;
        for (const RowRun& run : m_floods->finder.claimAreaAt(from, int{m_floods->joinsCorners})) {
            m_floods->rows[static_cast<std::size_t>(run.y)].emplace_back(run, m_floods->count);
        }
    }
    return m_floods->areaAt(from) == m_floods->areaAt(to);
}

Grid groundForLargeUnits(const Grid& grid) {
    QList<Grid::Row> rows(grid.height(), Grid::Row(grid.width(), Terrain::Wall));
    for (int y = 1; y + 1 < grid.height(); ++y) {
        const auto above = grid.row(y - 1);
        const auto own = grid.row(y);
        const auto below = grid.row(y + 1);
        const auto lowestAt = [&](int x) { return std::min({above[x], own[x], below[x]}); };
        Terrain* row = rows[y].data();
        for (int x = 1; x + 1 < grid.width(); ++x) {
            row[x] = kIsFree(std::min({lowestAt(x - 1), lowestAt(x), lowestAt(x + 1)})) ? own[x] : Terrain::Wall;
        }
    }
    return Grid(std::move(rows));
}

std::optional<Cell> nearestReachable(const Grid& before, Cell from, const std::function<bool(Cell)>& accepts) {
    // Deeper in new walls than this, a unit is buried.
    constexpr int kFarthest = 24;
    constexpr std::size_t kSide = (2 * kFarthest) + 1;
    const Box near = Box{from, from}.grown(kFarthest);
    std::bitset<kSide * kSide> isSeen;
    const auto isNew = [&](Cell cell) {
        const std::size_t index =
            (static_cast<std::size_t>(cell.y - near.first.y) * kSide) + static_cast<std::size_t>(cell.x - near.first.x);
        return near.contains(cell) && !isSeen[index] && isSeen.set(index).test(index);
    };
    std::vector queue{from};
    for (std::size_t next = 0; next < queue.size(); ++next) {
        if (accepts(queue[next])) {
            return queue[next];
        }
        for (const Direction direction : kStraightDirections) {
            if (const Cell cell = queue[next] + offsetOf(direction);
                isNew(cell) && (before.isFree(cell) || accepts(cell))) {
                queue.push_back(cell);
            }
        }
    }
    return std::nullopt;
}

} // namespace polku
