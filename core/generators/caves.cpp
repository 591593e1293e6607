#include "core/generators/generator.h"
#include "core/scene/areas.h"
#include "core/text.h"

namespace polku {
namespace {

/// A cell becomes rock if most of the nine around it are. The map's outside is rock.
Grid weathered(const Grid& grid) {
    std::vector<int> rockInColumns(static_cast<std::size_t>(grid.width()) + 2, 3);
    return Grid::of(grid.size(), [&](Cell cell) {
        for (int x = 0; cell.x == 0 && x < grid.width(); ++x) {
            rockInColumns[x + 1] = int{!grid.isFree({x, cell.y - 1})} + int{!grid.isFree({x, cell.y})} +
                                   int{!grid.isFree({x, cell.y + 1})};
        }
        return rockInColumns[cell.x] + rockInColumns[cell.x + 1] + rockInColumns[cell.x + 2] >= 5 ? Terrain::Wall
                                                                                                  : Terrain::Ground;
    });
}

Grid growCaves(Cell size, std::span<const int> values, Random& random) {
    Grid grid = Grid::of(size, [&](Cell) { return random.chance(values[0]) ? Terrain::Wall : Terrain::Ground; });
    for (int round = 0; round < values[1]; ++round) {
        grid = weathered(grid);
    }
    Grid largestCave(size.x, size.y, Terrain::Wall);
    for (const RowRun& run : largestFreeArea(grid)) {
        largestCave.fill(run, Terrain::Ground);
    }
    return largestCave;
}

} // namespace

Generator cavesGenerator() {
    return {"caves",
            Tr::tr("Caves"),
            {{"density", Tr::tr("Rock at first, %"), 44, 20, 60}, {"rounds", Tr::tr("Smoothing"), 4, 0, 10}},
            growCaves};
}

} // namespace polku
