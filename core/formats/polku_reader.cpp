#include "core/algorithms/own/posthoc_events.h"
#include "core/formats/polku_file.h"
#include "core/io/files.h"
#include "core/io/json_reader.h"
#include "core/text.h"

#include <QColor>
#include <QJsonArray>
#include <QJsonObject>

namespace polku {
namespace {

/// The reverse of how the writer spells a row.
Grid::Row rowOfText(QStringView text) {
    Grid::Row row;
    for (qsizetype index = 0; index < text.size() && row.size() <= kLongestSide; ++index) {
        const QChar symbol = text[index];
        if (symbol == '.' || symbol == '#') {
            row.append(symbol == '#' ? Terrain::Wall : Terrain::Ground);
            continue;
        }
        const qsizetype length = symbol == '(' ? std::max<qsizetype>(text.indexOf(')', index) - index + 1, 1) : 1;
        const int cost = (length > 1 ? text.sliced(index + 1, length - 2) : text.sliced(index, 1)).toInt();
        if (cost < 1 || cost > kHighestCost) {
            throw Error(Tr::tr("%1 is not a cell; use . for ground, # for a wall, and 1-9 or (10)-(255) for a cost, "
                               "and put the ends in “units”")
                            .arg(quoted(text.sliced(index, length))));
        }
        row.append(terrainOfCost(cost));
        index += length - 1;
    }
    return row;
}

class SceneReader : public JsonReader {
public:
    explicit SceneReader(const Source& source) : JsonReader(source), m_path(source.name) {}

    Project readProject(const QJsonObject& root) {
        const qint64 version = whole(root, "polku", 0, std::numeric_limits<int>::max(), 0);
        if (version == 0) {
            throw Error(Tr::tr("this is not a Polku scene: it has no “polku” version"));
        }
        if (version > kPolkuFileVersion) {
            throw Error(Tr::tr("the scene has format version %1, and needs a newer Polku").arg(version));
        }
        requireOnly(root, sceneKeys() + QStringList{"polku", "title", "caption", "algorithms", "view", "figure",
                                                    "lesson", "pins"});
        Project project{.scene = readScene(root, readGrid(root)),
                        .setups = readSetups(root),
                        .view = readView(root),
                        .title = text(root, "title"),
                        .caption = text(root, "caption"),
                        .figure = readFigure(member(root, "figure", QJsonValue::Object).toObject())};
        project.lesson = readStops(root, "lesson", kMostStops, project.scene);
        project.pins = readStops(root, "pins", kMostPins, project.scene);
        return project;
    }

private:
    static QStringList sceneKeys() {
        return {"moves", "seed", "units", "edits", "threats", "guards", "terrains", "notes", "map"};
    }

    Scene readScene(const QJsonObject& object, const Grid& grid) {
        Scene scene{.grid = grid};
        if (const QJsonValue moves = object["moves"]; !moves.isUndefined()) {
            pointAtKey("moves");
            scene.moves = parseMoves(moves.toVariant().toString());
        }
        scene.seed = static_cast<quint32>(whole(object, "seed", 0, std::numeric_limits<quint32>::max(), 0));
        readUnits(object, scene);
        readEdits(object, scene);
        readThreats(object, scene);
        readGuards(object, scene);
        readTerrains(object, scene.palette);
        readNotes(object, scene);
        return scene;
    }

    QList<Setup> readSetups(const QJsonObject& object) {
        QList<Setup> setups;
        for (const QJsonValue element : member(object, "algorithms", QJsonValue::Array).toArray()) {
            if (setups.size() == kMostPanes) {
                throw Error(Tr::tr("a scene can have at most %1 algorithms open").arg(kMostPanes));
            }
            setups.append(setupInFile(m_path, textOf(element)));
        }
        return setups;
    }

    /// A stop with no scene, or with no map in it, has that of the one before it.
    QList<Stop> readStops(const QJsonObject& root, const QString& key, int most, const Scene& first) {
        const QJsonArray objects = member(root, key, QJsonValue::Array).toArray();
        if (objects.size() > most) {
            throw Error(Tr::tr("“%1” can have at most %2 items").arg(key).arg(most));
        }
        QList<Stop> stops;
        forEachObject(objects, key, {"caption", "algorithms", "view", "scene"}, [&](const QJsonObject& object) {
            Stop stop{text(object, "caption"), stops.isEmpty() ? first : stops.last().scene, readSetups(object),
                      readView(object)};
            if (const QJsonValue scene = member(object, "scene", QJsonValue::Object); !scene.isUndefined()) {
                requireOnly(scene.toObject(), sceneKeys());
                stop.scene = readScene(scene.toObject(),
                                       scene["map"].isUndefined() ? stop.scene.grid : readGrid(scene.toObject()));
            }
            stop.setups = stop.setups.isEmpty() ? QList{defaultSetup()} : stop.setups;
            stops.append(stop);
        });
        return stops;
    }

    Grid readGrid(const QJsonObject& root) {
        const QJsonArray texts = member(root, "map", QJsonValue::Array).toArray();
        requireMapSize(1, texts.size());
        QList<Grid::Row> rows;
        for (const QJsonValue element : texts) {
            rows.append(rowOfText(textOf(element)));
            if (rows.last().size() != rows.first().size()) {
                throw Error(Tr::tr("this row has %n cell(s), but the first has %1", nullptr, int(rows.last().size()))
                                .arg(rows.first().size()));
            }
            requireMapSize(rows.last().size(), texts.size());
        }
        pointAtKey("map");
        return Grid(std::move(rows));
    }

    Cell readCell(const QJsonObject& unit, const QString& key, const Grid& grid) {
        const QJsonValue value = member(unit, key, QJsonValue::Array);
        return value.isUndefined() ? kNowhere : cellOf(value, key, grid);
    }

    static Cell cellOf(const QJsonValue& value, const QString& key, const Grid& grid) {
        const Cell cell{value[0].toInt(-1), value[1].toInt(-1)};
        if (value.toArray().size() != 2 || !grid.contains(cell)) {
            throw Error(Tr::tr("“%1” must be [x, y] within the map of %2 × %3 cells")
                            .arg(key)
                            .arg(grid.width())
                            .arg(grid.height()));
        }
        return cell;
    }

    void readUnits(const QJsonObject& root, Scene& scene) {
        const QJsonArray units = member(root, "units", QJsonValue::Array).toArray();
        if (units.size() > kMostUnits) {
            throw Error(Tr::tr("there are %1 units; the limit is %2").arg(units.size()).arg(kMostUnits));
        }
        scene.units.resize(units.isEmpty() ? 1 : 0);
        forEachObject(units, "units", {"start", "goal", "size", "group"}, [&](const QJsonObject& unit) {
            const int size = member(unit, "size", QJsonValue::Double).toInt(unit["size"].isDouble() ? 0 : 1);
            if (size != static_cast<int>(UnitSize::Small) && size != static_cast<int>(UnitSize::Large)) {
                throw Error(Tr::tr("“size” must be 1 or 3"));
            }
            scene.units.append({.start = readCell(unit, "start", scene.grid),
                                .goal = readCell(unit, "goal", scene.grid),
                                .size = static_cast<UnitSize>(size),
                                .group = static_cast<int>(whole(unit, "group", 0, kMostUnits, 0))});
        });
    }

    void readEdits(const QJsonObject& root, Scene& scene) {
        const QJsonArray edits = member(root, "edits", QJsonValue::Array).toArray();
        forEachObject(edits, "edits", {"tick", "at", "cells", "goal", "unit"}, [&](const QJsonObject& edit) {
            const Tick tick = member(edit, "tick", QJsonValue::Double).toInt();
            if (tick < 1 || tick > kLatestEdit) {
                throw Error(Tr::tr("an edit needs a “tick”: a whole number from 1 to %1").arg(kLatestEdit));
            }
            if (edit.contains("goal") || edit.contains("unit")) {
                readGoalMove(edit, tick, scene);
            } else {
                readChange(edit, tick, scene);
            }
        });
        std::ranges::stable_sort(scene.edits, {}, &ScheduledEdit::tick);
    }

    void readChange(const QJsonObject& edit, Tick tick, Scene& scene) {
        const Cell at = readCell(edit, "at", scene.grid);
        const Grid::Row cells = rowOfText(member(edit, "cells", QJsonValue::String).toString());
        if (at == kNowhere || cells.isEmpty() || at.x + cells.size() > scene.grid.width()) {
            throw Error(Tr::tr("an edit needs “at” and “cells”: a place, and a piece of a row that fits there"));
        }
        for (auto like = cells.begin(); like != cells.end();) {
            const auto other = std::find_if(like, cells.end(), [&](Terrain next) { return next != *like; });
            const auto columnOf = [&](auto cell) { return at.x + static_cast<int>(cell - cells.begin()); };
            scene.edits.append({tick, {{at.y, columnOf(like), columnOf(other) - 1}, *like}});
            like = other;
        }
    }

    void readGoalMove(const QJsonObject& edit, Tick tick, Scene& scene) {
        const Cell goal = readCell(edit, "goal", scene.grid);
        if (goal == kNowhere || edit.contains("at") || edit.contains("cells")) {
            throw Error(Tr::tr("an edit has either “at” and “cells”, or a “goal” and perhaps its “unit”"));
        }
        scene.units[whole(edit, "unit", 1, scene.units.size(), 1) - 1].moveGoal(tick, goal);
    }

    Box readBox(const QJsonObject& object, const Grid& grid) {
        const Cell from = readCell(object, "from", grid);
        const Cell to = readCell(object, "to", grid);
        if (from == kNowhere || to == kNowhere) {
            throw Error(Tr::tr("a zone needs “from” and “to”: two opposite corners"));
        }
        return Box::spanning(from, to);
    }

    void readThreats(const QJsonObject& root, Scene& scene) {
        const QJsonArray threats = member(root, "threats", QJsonValue::Array).toArray();
        if (threats.size() > kMostThreats) {
            throw Error(Tr::tr("there are %1 threats; the limit is %2").arg(threats.size()).arg(kMostThreats));
        }
        forEachObject(threats, "threats", {"from", "to", "risk"}, [&](const QJsonObject& threat) {
            scene.threats.append({.zone = readBox(threat, scene.grid),
                                  .risk = static_cast<int>(whole(threat, "risk", 1, kHighestRisk, 1))});
        });
    }

    void readGuards(const QJsonObject& root, Scene& scene) {
        const QJsonArray guards = member(root, "guards", QJsonValue::Array).toArray();
        if (guards.size() > kMostGuards) {
            throw Error(Tr::tr("there are %1 guards; the limit is %2").arg(guards.size()).arg(kMostGuards));
        }
        forEachObject(guards, "guards", {"at", "facing", "patrol"}, [&](const QJsonObject& object) {
            Guard guard{readCell(object, "at", scene.grid), static_cast<int>(whole(object, "facing", -360, 360, 0))};
            for (const QJsonValue stop : member(object, "patrol", QJsonValue::Array).toArray()) {
                guard.patrol.append(cellOf(stop, "patrol", scene.grid));
            }
            if (guard.post == kNowhere || guard.patrol.size() > kLongestPatrol) {
                throw Error(
                    Tr::tr("a guard needs “at”, and may have a “patrol” of up to %1 cells").arg(kLongestPatrol));
            }
            scene.guards.append(guard);
        });
    }

    void readTerrains(const QJsonObject& root, Palette& palette) {
        forEachObject(
            member(root, "terrains", QJsonValue::Array).toArray(), "terrains", {"name", "cost", "colour"},
            [&](const QJsonObject& object) {
                const Terrain terrain = terrainOfCost(static_cast<int>(whole(object, "cost", 1, kHighestCost, 0)));
                if (findIn(palette, terrain) != nullptr) {
                    throw Error(Tr::tr("two terrains have the cost %1").arg(costOf(terrain)));
                }
                const QColor colour = QColor::fromString(member(object, "colour", QJsonValue::String).toString());
                if (!colour.isValid()) {
                    throw Error(Tr::tr("a terrain needs a “colour”, such as #8fc1e3"));
                }
                palette.append(
                    {member(object, "name", QJsonValue::String).toString(), terrain, colour.rgb() & RGB_MASK});
            });
    }

    void readNotes(const QJsonObject& root, Scene& scene) {
        forEachObject(member(root, "notes", QJsonValue::Array).toArray(), "notes", {"at", "text", "to"},
                      [&](const QJsonObject& object) {
                          const Cell to = readCell(object, "to", scene.grid);
                          const Note note{readCell(object, "at", scene.grid), text(object, "text"),
                                          to == kNowhere ? std::nullopt : std::optional(to)};
                          if (note.at == kNowhere || note.text.size() > kLongestNote ||
                              scene.notes.size() == kMostNotes) {
                              throw Error(Tr::tr("a note needs “at”; there can be %1, of up to %2 characters")
                                              .arg(kMostNotes)
                                              .arg(kLongestNote));
                          }
                          scene.notes.append(note);
                      });
    }

    OptionTexts readFigure(const QJsonObject& object) {
        FigureOptions options;
        for (const QString& name : object.keys()) {
            options.set(name, text(object, name));
        }
        return options.texts();
    }

    SavedView readView(const QJsonObject& owner) {
        const QJsonObject object = member(owner, "view", QJsonValue::Object).toObject();
        requireOnly(object, {"theme", "step", "region", "hidden", "contours"});
        SavedView view{.theme = member(object, "theme", QJsonValue::String).toString(),
                       .step = whole(object, "step", 0, kEnd.step, kEnd.step)};
        if (const QJsonValue region = member(object, "region", QJsonValue::Array); !region.isUndefined()) {
            view.region = {region[0].toDouble(), region[1].toDouble(), region[2].toDouble(), region[3].toDouble()};
            if (view.region.isEmpty()) {
                throw Error(Tr::tr("“region” must be [x, y, width, height], in cells"));
            }
        }
        for (const QJsonValue layers : member(object, "hidden", QJsonValue::Array).toArray()) {
            view.hidden.append(layers.toVariant().toStringList());
        }
        view.hasContours = member(object, "contours", QJsonValue::Bool).toBool();
        return view;
    }

    QString m_path;
};

} // namespace

Setup setupInFile(const QString& path, const QString& text) {
    return Setup::parse(isTraceFile(text) ? pathBeside(path, text) : text);
}

Project readPolkuFile(const Source& source) {
    SceneReader reader(source);
    return reader.read([&](const QJsonObject& root) { return reader.readProject(root); });
}

} // namespace polku
