#pragma once

#include "tests/benchmarks/maps.h"

// Each prints a table. A search throws an Error if it disagrees with its peer on a cost.
namespace polku::bench {

void benchSearches(const std::vector<Map>& maps);
/// Without ids, of all.
void benchCatalogue(const QStringList& ids);
void benchFlowField(const std::vector<Map>& maps);
void benchFlowTiles(const std::vector<Map>& maps);
void benchCrowds(const Map& map);
void benchAgents(const std::vector<Map>& maps);
void benchHierarchies(const std::vector<Map>& maps);
/// For the scenarios of multi-agent pathfinding, whose starts and goals are all distinct.
void benchFleets(const std::vector<Map>& maps);
void benchAnyAngle(const std::vector<Map>& maps);
void benchTraces(const std::vector<Map>& maps);
void benchPainting();
void benchEditing();
void benchFigures(const std::vector<Map>& maps);
void benchExperiments(const std::vector<Map>& maps);
void benchWaiting();
void benchWindow(const Map& map);

} // namespace polku::bench
