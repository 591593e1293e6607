#pragma once

#include "core/scene/scene.h"

#include <vector>

namespace polku::bench {

struct Map {
    QString name;
    Grid grid;
    /// All of them have a path.
    QList<Unit> queries;
    /// Of a scenario, every one of them.
    QList<Unit> allQueries{};

    [[nodiscard]] Scene sceneOf(const Unit& query) const { return {.grid = grid, .units = {query}}; }
    [[nodiscard]] bool isWeighted() const { return grid.highestCost() > 1; }
};

Grid cityGrid(int side);
Grid terrainGrid(int side);
/// A maze with loops and wide corridors: a kind of map that nothing was tuned on.
Scene braidOf(int side);

const Map& largestOf(const std::vector<Map>& maps);
QList<Unit> longestQueriesOf(const Map& map, qsizetype count);
Scene longestQueryOf(const Map& map);

/// Units scattered over the area of the longest query, in ten groups with a goal each.
Scene crowdOn(const Map& map, int units);

/// Maps of the kinds that games have, with seeded queries.
std::vector<Map> generatedMaps();

/// Each `.map.scen` of a folder, with every third query.
std::vector<Map> mapsInFolder(const QString& folder);

} // namespace polku::bench
