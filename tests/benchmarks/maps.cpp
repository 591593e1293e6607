#include "tests/benchmarks/maps.h"

#include "core/experiment/run.h"
#include "core/formats/formats.h"
#include "core/generators/generator.h"
#include "core/scene/areas.h"
#include "core/scene/random.h"

#include <QDir>

#include <cmath>

namespace polku::bench {
namespace {

Grid gridOf(int side, const auto& terrainAt) {
    return Grid::of({side, side}, [&](Cell cell) { return terrainAt(cell.x, cell.y); });
}

/// Smooth hills between -1 and 1.
double heightAt(int x, int y) {
    return (std::sin((x / 23.0) + (2 * std::sin(y / 41.0))) + std::sin((y / 19.0) + (2 * std::sin(x / 53.0))) +
            std::sin((x + y) / 71.0)) /
           3;
}

Grid scatteredGrid(int side) {
    Random random(1);
    return gridOf(side, [&](int, int) { return random.chance(10) ? Terrain::Wall : Terrain::Ground; });
}

Grid cavesGrid(int side) {
    return gridOf(side, [](int x, int y) { return heightAt(x, y) > 0.15 ? Terrain::Wall : Terrain::Ground; });
}

Grid roomsGrid(int side) {
    constexpr int kRoom = 16;
    Random random(2);
    Grid grid =
        gridOf(side, [](int x, int y) { return x % kRoom == 0 || y % kRoom == 0 ? Terrain::Wall : Terrain::Ground; });
    for (int y = 0; y < side; y += kRoom) {
        for (int x = 0; x < side; x += kRoom) {
            grid.set({x + random.between(1, kRoom - 1), y}, random.chance(80) ? Terrain::Ground : Terrain::Wall);
            grid.set({x, y + random.between(1, kRoom - 1)}, random.chance(80) ? Terrain::Ground : Terrain::Wall);
        }
    }
    return grid;
}

Grid mazeGrid(int side) {
    Random random(3);
    Grid grid(side, side, Terrain::Wall);
    grid.set({1, 1}, Terrain::Ground);
    for (std::vector<Cell> stack{{1, 1}}; !stack.empty();) {
        std::vector<Cell> ways;
        for (const Cell way : std::span(kOffsets).first(4)) {
            if (const Cell next = stack.back() + (way * 2); grid.contains(next) && !grid.isFree(next)) {
                ways.push_back(way);
            }
        }
        if (ways.empty()) {
            stack.pop_back();
            continue;
        }
        const Cell way = random.pick(ways);
        grid.set(stack.back() + way, Terrain::Ground);
        stack.push_back(stack.back() + (way * 2));
        grid.set(stack.back(), Terrain::Ground);
    }
    return grid;
}

Map withQueries(const QString& name, const Grid& grid) {
    constexpr int kQueries = 40;
    Random random(4);
    Workspace workspace;
    Map map{.name = name, .grid = grid, .queries = {}};
    const auto anyCell = [&] { return Cell{random.below(grid.width()), random.below(grid.height())}; };
    while (map.queries.size() < kQueries) {
        if (const Unit query{.start = anyCell(), .goal = anyCell()}; optimumOf(map.sceneOf(query), workspace)) {
            map.queries.append(query);
        }
    }
    return map;
}

} // namespace

Grid cityGrid(int side) {
    Random random(5);
    Grid grid(side, side);
    for (int building = 0; building < side * side / 1400; ++building) {

        const Cell size{random.between(4, 40), random.between(4, 40)};
        const Cell corner{random.below(side), random.below(side)};
        grid.fillBox({corner, corner + size - Cell{1, 1}}, Terrain::Wall);
    }
    return grid;
}

Grid terrainGrid(int side) {
    return gridOf(side, [](int x, int y) {
        const double height = heightAt(x, y);
        return height > 0.55 ? Terrain::Wall : terrainOfCost(1 + static_cast<int>(std::abs(height) * 8));
    });
}

Scene braidOf(int side) {
    Recipe recipe = Recipe::parse("maze:width=3:loops=30");
    recipe.size = {side, side};
    recipe.seed = 11;
    return recipe.scene();
}

const Map& largestOf(const std::vector<Map>& maps) {
    return *std::ranges::max_element(maps, {}, [](const Map& map) { return map.grid.width() * map.grid.height(); });
}

QList<Unit> longestQueriesOf(const Map& map, qsizetype count) {
    QList<Unit> queries = map.queries;
    std::ranges::stable_sort(queries, std::greater(),
                             [](const Unit& query) { return squaredDistance(query.start, query.goal); });
    return queries.first(std::min(count, queries.size()));
}

Scene longestQueryOf(const Map& map) {
    Workspace workspace;
    return map.sceneOf(std::ranges::max(map.queries, {}, [&](const Unit& query) {
        return optimumOf(map.sceneOf(query), workspace).value_or(PathCost{}).exact();
    }));
}

Scene crowdOn(const Map& map, int units) {
    constexpr int kGroups = 10;
    Scene scene = longestQueryOf(map);
    std::vector<Cell> cells;
    for (const RowRun& run : freeAreaAt(map.grid, scene.start())) {
        run.box().forEachCell([&](Cell cell) { cells.push_back(cell); });
    }
    Random random(1);
    std::array<Cell, kGroups> goals;
    std::ranges::generate(goals, [&] { return random.pick(cells); });
    scene.units.clear();
    for (int unit = 0; unit < units; ++unit) {
        scene.units.append({.start = random.pick(cells), .goal = goals.at(unit % kGroups), .group = unit % kGroups});
    }
    return scene;
}

std::vector<Map> generatedMaps() {
    return {withQueries("city 1024", cityGrid(1024)), withQueries("caves 512", cavesGrid(512)),
            withQueries("rooms 512", roomsGrid(512)), withQueries("scattered 512", scatteredGrid(512)),
            withQueries("maze 512", mazeGrid(512)),   withQueries("terrain 512", terrainGrid(512))};
}

std::vector<Map> mapsInFolder(const QString& folder) {
    std::vector<Map> maps;
    Workspace workspace;
    for (const QFileInfo& scenario : QDir(folder).entryInfoList({"*.scen"}, QDir::Files, QDir::Name)) {
        const OpenedFile file = openFile(scenario.filePath());
        Map map{
            .name = scenario.baseName(), .grid = file.project.scene.grid, .queries = {}, .allQueries = file.queries};
        for (qsizetype query = 0; query < file.queries.size(); query += 3) {
            if (optimumOf(map.sceneOf(file.queries[query]), workspace)) {
                map.queries.append(file.queries[query]);
            }
        }
        if (!map.queries.isEmpty()) {
            maps.push_back(std::move(map));
        }
    }
    return maps;
}

} // namespace polku::bench
