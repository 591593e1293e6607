#include "core/formats/engine_json.h"

#include "core/algorithms/catalogue.h"
#include "core/error.h"
#include "core/experiment/run.h"
#include "core/search/shortest_path.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace polku {
namespace {

/// By hand, since a large map has more numbers than a JSON document of Qt's holds.
QByteArray memberOfRows(const QByteArray& key, const Grid& grid, const auto& textAt) {
    QByteArray text = ",\n\"" + key + "\":[";
    grid.box().forEachCell([&](Cell cell) {
        text += cell.x == 0 ? "\n[" : "";
        text += textAt(cell);
        text += cell.x + 1 == grid.width() ? "]," : ",";
    });
    text.back() = ']';
    return text;
}

QJsonArray pathsOf(const Project& project, Workspace& workspace) {
    QJsonArray paths;
    for (const Setup& setup : project.setups.isEmpty() ? QList{defaultSetup()} : project.setups) {
        const Result result = runSilently(project.scene, setup, workspace);
        QJsonArray points;
        for (const Point point : result.corners.empty() ? centresOf(result.path) : result.corners) {
            points.append(QJsonArray{point.x, point.y});
        }
        paths.append(QJsonObject{{"algorithm", setup.text()},
                                 {"status", idOf(result.status)},
                                 {"cost", result.status == Status::Found ? result.cost.value() : QJsonValue()},
                                 {"path", points}});
    }
    return paths;
}

} // namespace

QByteArray writeEngineJson(const Project& project) {
    const Scene& scene = project.scene;
    const Grid& grid = scene.grid;
    if (const std::optional<QString> fault = faultOfEnds(scene)) {
        throw Error(*fault);
    }
    Workspace workspace;
    QJsonArray directions;
    for (const Cell offset : kOffsets) {
        directions.append(QJsonArray{offset.x, offset.y});
    }
    QByteArray json = QJsonDocument(QJsonObject{{"width", grid.width()},
                                                {"height", grid.height()},
                                                {"moves", idOf(scene.moves)},
                                                {"start", QJsonArray{scene.start().x, scene.start().y}},
                                                {"goal", QJsonArray{scene.goal().x, scene.goal().y}},
                                                {"directions", directions},
                                                {"paths", pathsOf(project, workspace)}})
                          .toJson(QJsonDocument::Compact);

    struct Way {
        float distance = -1;
        std::int8_t direction = -1;
    };
    const NodeLayout layout(grid);
    std::vector<Way> ways(layout.nodeCount());
    const auto wayAt = [&](Cell cell) -> Way& { return ways[indexOf(layout.nodeAt(cell))]; };
    const Setup setup = defaultSetup();
    workspace.grid().update(grid, scene.moves);
    forEachWayTo({scene, setup.parameters(), workspace, {}}, scene.goal(), [&](Cell cell, Cell next, Cost cost) {
        wayAt(cell) = {static_cast<float>(inCells(cost)),
                       static_cast<std::int8_t>(cell == next ? -1 : static_cast<int>(directionOf(next - cell)))};
    });
    json.chop(1);
    json += memberOfRows("costs", grid, [&](Cell cell) { return QByteArray::number(costOf(grid.at(cell))); });
    json +=
        memberOfRows("distances", grid, [&](Cell cell) { return QByteArray::number(wayAt(cell).distance, 'g', 7); });
    json += memberOfRows("flow", grid, [&](Cell cell) { return QByteArray::number(wayAt(cell).direction); });
    return json + "}\n";
}

} // namespace polku
