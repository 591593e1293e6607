#pragma once

#include "core/io/lines.h"
#include "core/scene/scene.h"

// The `.scen` format of the Moving AI benchmarks: queries on a map.
namespace polku {

struct ScenarioQuery {
    /// Without its folders, which rarely exist.
    QString map;
    int width = 0;
    int height = 0;
    Unit ends;
    /// As published. 0 can also mean that there is no path, or that it was not computed.
    double length = 0;
    qsizetype line = 0;
};

struct Scenario {
    QString path;
    /// Never empty.
    QList<ScenarioQuery> queries;
};

bool looksLikeScenario(const Source& source);
Scenario readScenario(const Source& source);
/// A query for each unit, with its length on that map.
QByteArray writeScenario(const QString& mapName, const Grid& grid, const QList<Unit>& units);

/// The path of the one map that the scenario is about. It is looked for beside the scenario.
QString mapPathOf(const Scenario& scenario);

/// The queries that are meant for this map, after scaling it to the scenario's size as the format asks.
QList<Unit> applyScenario(const Scenario& scenario, const QString& mapPath, Grid& grid);

} // namespace polku
