#include "core/algorithms/setup.h"
#include "core/editing/shapes.h"
#include "core/generators/generator.h"
#include "core/search/shortest_path.h"
#include "core/text.h"

#include <cmath>

namespace polku {
namespace {

constexpr Terrain kRoad = terrainOfCost(1);
constexpr Terrain kGrass = terrainOfCost(2);
constexpr Terrain kForest = terrainOfCost(4);
constexpr Terrain kRiver = terrainOfCost(9);

/// Smooth hills from 0 to 1, about `side` cells across.
class Hills {
public:
    Hills(Cell size, int side, Random& random)
        : m_side(side),
          m_columns((size.x / side) + 2),
          m_heights(static_cast<std::size_t>(m_columns) * ((size.y / side) + 2)) {
        std::ranges::generate(m_heights, [&] { return static_cast<float>(random.share()); });
    }

    [[nodiscard]] double at(Cell cell) const {
        const auto eased = [this](int place) {
            const double share = static_cast<double>(place % m_side) / m_side;
            return share * share * (3 - (2 * share));
        };
        const auto along = [&](int row) {
            const std::size_t left = (static_cast<std::size_t>(row) * m_columns) + (cell.x / m_side);
            return m_heights[left] + ((m_heights[left + 1] - m_heights[left]) * eased(cell.x));
        };
        const double upper = along(cell.y / m_side);
        return upper + ((along((cell.y / m_side) + 1) - upper) * eased(cell.y));
    }

private:
    int m_side;
    int m_columns;
    std::vector<float> m_heights;
};

/// Along the cheapest way over `ground`, which has no walls, between two random places on opposite edges.
void layAcross(Grid& grid, const Grid& ground, bool isSideways, Terrain terrain, Random& random) {
    const Cell last = grid.box().last;
    const Cell from = isSideways ? Cell{0, random.between(0, last.y)} : Cell{random.between(0, last.x), 0};
    const Cell to = isSideways ? Cell{last.x, random.between(0, last.y)} : Cell{random.between(0, last.x), last.y};
    const Scene scene{.grid = ground, .units = {{from, to}}};
    const Setup setup = defaultSetup();
    Workspace workspace;
    workspace.grid().update(ground, scene.moves);
    const int width = terrain == kRiver ? 2 + (std::min(last.x, last.y) / 100) : 1 + (std::min(last.x, last.y) / 200);
    for (const Cell cell : shortestPath({scene, setup.parameters(), workspace, {}}, from, to).path) {
        grid.fillBox(boxOfBrush(cell, width), terrain);
    }
}

Grid shapeLand(Cell size, std::span<const int> values, Random& random) {
    const Hills large(size, values[0], random);
    const Hills small(size, std::max(values[0] / 3, 2), random);
    const Grid heights = Grid::of(size, [&](Cell cell) {
        // The land rises towards its edges, which keeps rivers and roads off them.
        const int fromEdge = std::min({cell.x, cell.y, size.x - 1 - cell.x, size.y - 1 - cell.y});
        const double height = (0.7 * large.at(cell)) + (0.3 * small.at(cell)) + (0.12 / (1 + fromEdge));
        return terrainOfCost(1 + static_cast<int>(80 * height * height));
    });
    Grid grid = Grid::of(size, [&](Cell cell) {
        const Terrain low = costOf(heights.at(cell)) > 20 ? kForest : kGrass;
        return costOf(heights.at(cell)) > 34 ? Terrain::Wall : low;
    });
    // Rivers keep to the valleys. Roads keep to easy ground and to each other, and so cross rivers by short bridges.
    for (int river = 0; river < values[1]; ++river) {
        layAcross(grid, heights, false, kRiver, random);
    }
    for (int road = 0; road < values[2]; ++road) {
        const Grid effort = Grid::of(size, [&](Cell cell) {
            const bool isHard = !grid.isFree(cell) || grid.at(cell) == kRiver;
            return terrainOfCost(isHard ? 100 : costOf(grid.at(cell)) * (2 + (costOf(heights.at(cell)) / 6)));
        });
        layAcross(grid, effort, road % 2 == 0, kRoad, random);
    }
    return grid;
}

} // namespace

Generator terrainGenerator() {
    return {"terrain",
            Tr::tr("Terrain with rivers and roads"),
            {{"hills", Tr::tr("Size of hills"), 14, 3, 1000},
             {"rivers", Tr::tr("Rivers"), 1, 0, 8},
             {"roads", Tr::tr("Roads"), 2, 0, 8}},
            shapeLand,
            {{Tr::tr("Road"), kRoad, 0xF4EBD7},
             {Tr::tr("Grass"), kGrass, 0xCFE3B4},
             {Tr::tr("Forest"), kForest, 0x8DB986},
             {Tr::tr("River"), kRiver, 0x8FC1E3}}};
}

} // namespace polku
