#include "core/search/stealth/cover_mesh.h"

#include "core/search/preparation.h"

namespace polku {
namespace {

Grid kindsOf(const Grid& grid) {
    QList<Grid::Row> rows;
    std::vector<bool> hasWall(static_cast<std::size_t>(grid.width()) + 2);
    for (int y = 0; y < grid.height(); ++y) {
        const auto above = grid.row(std::max(y - 1, 0));
        const auto below = grid.row(std::min(y + 1, grid.height() - 1));
        for (int x = 0; x < grid.width(); ++x) {
            hasWall[x + 1] = std::min({above[x], grid.row(y)[x], below[x]}) == Terrain::Wall;
        }
        Terrain* row = rows.emplace_back(grid.width()).data();
        for (int x = 0; x < grid.width(); ++x) {
            row[x] = terrainOfCost(hasWall[x] || hasWall[x + 1] || hasWall[x + 2] ? 2 : 1);
        }
    }
    return Grid(std::move(rows));
}

} // namespace

const CoverMesh* coverMeshFor(const Task& task) {
    constexpr int kLongestSideOfPolygon = 4;
    return task.workspace.kept<Prepared<CoverMesh>>().of(task.scene, {}, [&]() -> std::shared_ptr<const CoverMesh> {
        const Grid kinds = kindsOf(task.scene.grid);
        const auto mesh = Mesh::build(task.scene.grid, kLongestSideOfPolygon, task.stop, kinds);
        return mesh ? std::make_shared<const CoverMesh>(CoverMesh{mesh, kinds}) : nullptr;
    });
}

} // namespace polku
