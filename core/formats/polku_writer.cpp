#include "core/algorithms/own/posthoc_events.h"
#include "core/error.h"
#include "core/formats/polku_file.h"
#include "core/formats/sketch.h"
#include "core/io/files.h"
#include "core/text.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace polku {
namespace {

/// A row is as in a sketch, with costs above 9 in brackets: `..#3(120).`
QString textOfRow(std::span<const Terrain> row) {
    QByteArray text;
    for (const Terrain terrain : row) {
        if (costOf(terrain) <= kHighestDigit) {
            text += symbolOf(terrain);
        } else {
            text += '(' + QByteArray::number(costOf(terrain)) + ')';
        }
    }
    return QString::fromLatin1(text);
}

QByteArray compact(const QJsonValue& value) {
    const QByteArray wrapped = QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact);
    return wrapped.sliced(1, wrapped.size() - 2);
}

/// An element a line, so that a small edit makes a small difference between two versions of the file.
QByteArray listed(const QJsonArray& elements) {
    QByteArrayList lines;
    for (const QJsonValue element : elements) {
        lines.append("\n    " + compact(element));
    }
    return '[' + lines.join(',') + "\n  ]";
}

QJsonArray jsonOf(Cell cell) {
    return {cell.x, cell.y};
}

QJsonObject jsonOf(const Unit& unit) {
    QJsonObject object;
    for (const auto& [key, cell] : {std::pair("start", unit.start), std::pair("goal", unit.goal)}) {
        if (cell != kNowhere) {
            object[key] = jsonOf(cell);
        }
    }
    if (unit.size != UnitSize::Small) {
        object["size"] = static_cast<int>(unit.size);
    }
    if (unit.group != 0) {
        object["group"] = unit.group;
    }
    return object;
}

QJsonArray jsonOfEdits(const Scene& scene) {
    QJsonArray edits;
    for (const auto& [tick, change] : scene.edits) {
        edits.append(QJsonObject{{"tick", tick},
                                 {"at", jsonOf(change.run.box().first)},
                                 {"cells", textOfRow(Grid::Row(change.run.box().width(), change.terrain))}});
    }
    for (qsizetype unit = 0; unit < scene.units.size(); ++unit) {
        for (const auto& [tick, goal] : scene.units[unit].goalMoves) {
            edits.append(QJsonObject{{"tick", tick}, {"unit", unit + 1}, {"goal", jsonOf(goal)}});
        }
    }
    return edits;
}

QJsonArray jsonOfThreats(const Scene& scene) {
    QJsonArray threats;
    for (const auto& [zone, risk] : scene.threats) {
        threats.append(QJsonObject{{"from", jsonOf(zone.first)}, {"to", jsonOf(zone.last)}, {"risk", risk}});
    }
    return threats;
}

QJsonArray jsonOfGuards(const Scene& scene) {
    QJsonArray guards;
    for (const Guard& guard : scene.guards) {
        QJsonObject object{{"at", jsonOf(guard.post)}, {"facing", guard.facing}};
        QJsonArray patrol;
        std::ranges::transform(guard.patrol, std::back_inserter(patrol), [](Cell stop) { return jsonOf(stop); });
        if (!patrol.isEmpty()) {
            object["patrol"] = patrol;
        }
        guards.append(object);
    }
    return guards;
}

QJsonArray jsonOfTerrains(const Scene& scene) {
    QJsonArray terrains;
    for (const auto& [name, terrain, colour] : scene.palette) {
        terrains.append(QJsonObject{{"name", name}, {"cost", costOf(terrain)}, {"colour", colourText(colour)}});
    }
    return terrains;
}

QJsonArray jsonOfNotes(const Scene& scene) {
    QJsonArray notes;
    for (const Note& note : scene.notes) {
        notes.append(QJsonObject{{"at", jsonOf(note.at)},
                                 {"text", note.text},
                                 {"to", note.to ? jsonOf(*note.to) : QJsonValue(QJsonValue::Undefined)}});
    }
    return notes;
}

QJsonObject jsonOf(const SavedView& view) {
    QJsonObject object;
    if (!view.theme.isEmpty()) {
        object["theme"] = view.theme;
    }
    if (view.step != kEnd.step) {
        object["step"] = qint64{view.step};
    }
    if (const QRectF& region = view.region; !region.isNull()) {
        object["region"] = QJsonArray{region.x(), region.y(), region.width(), region.height()};
    }
    if (view.hasContours) {
        object["contours"] = true;
    }
    if (!view.hidden.isEmpty()) {
        QJsonArray panes;
        std::ranges::transform(view.hidden, std::back_inserter(panes), QJsonArray::fromStringList);
        object["hidden"] = panes;
    }
    return object;
}

/// The members of an object, a line each, in the order in which they are added.
class Members {
public:
    void add(const QByteArray& key, const QByteArray& json) { m_lines.append("  \"" + key + "\": " + json); }
    void addIfAny(const QByteArray& key, const QString& text) {
        if (!text.isEmpty()) {
            add(key, compact(text));
        }
    }

    [[nodiscard]] QByteArray text() const { return "{\n" + m_lines.join(",\n") + "\n}"; }

    /// All but its map, which goes last.
    void addSetting(const Scene& scene) {
        QJsonArray units;
        std::ranges::transform(scene.units, std::back_inserter(units), [](const Unit& unit) { return jsonOf(unit); });
        add("moves", compact(idOf(scene.moves)));
        add("seed", compact(qint64{scene.seed}));
        for (const auto& [key, list] :
             {std::pair("units", units), std::pair("edits", jsonOfEdits(scene)),
              std::pair("threats", jsonOfThreats(scene)), std::pair("guards", jsonOfGuards(scene)),
              std::pair("terrains", jsonOfTerrains(scene)), std::pair("notes", jsonOfNotes(scene))}) {
            if (!list.isEmpty()) {
                add(key, listed(list));
            }
        }
    }

    void addMap(const Grid& grid) {
        QJsonArray rows;
        for (int y = 0; y < grid.height(); ++y) {
            rows.append(textOfRow(grid.row(y)));
        }
        add("map", listed(rows));
    }

    void addPanes(const QList<Setup>& setups, const SavedView& view, const QString& path) {
        add("algorithms", listed(jsonOfSetupsInFile(path, setups)));
        add("view", compact(jsonOf(view)));
    }

private:
    QByteArrayList m_lines;
};

QByteArray textOfStops(const QList<Stop>& all, const Scene& first, const QString& path) {
    QByteArrayList stops;
    const Scene* before = &first;
    for (const Stop& stop : all) {
        Members members;
        members.addIfAny("caption", stop.caption);
        members.addPanes(stop.setups, stop.view, path);
        if (const Scene& last = *std::exchange(before, &stop.scene); last != stop.scene) {
            Members scene;
            scene.addSetting(stop.scene);
            if (last.grid != stop.scene.grid) {
                scene.addMap(stop.scene.grid);
            }
            members.add("scene", scene.text().replace("\n", "\n  "));
        }
        stops.append(members.text());
    }
    return '[' + stops.join(", ").replace("\n", "\n  ") + ']';
}

} // namespace

QJsonArray jsonOfSetupsInFile(const QString& path, const QList<Setup>& setups) {
    QJsonArray texts;
    for (const Setup& setup : setups) {
        const QString text = setup.text();
        texts.append(isTraceFile(text) ? QFileInfo(path).absoluteDir().relativeFilePath(text) : text);
    }
    return texts;
}

QByteArray writePolkuFile(const Project& project, const QString& path) {
    Members members;
    members.add("polku", compact(kPolkuFileVersion));
    members.addIfAny("title", project.title);
    members.addIfAny("caption", project.caption);
    members.addSetting(project.scene);
    members.addPanes(project.setups, project.view, path);
    if (!project.figure.isEmpty()) {
        QJsonObject figure;
        for (const auto& [name, text] : project.figure.asKeyValueRange()) {
            figure[name] = text;
        }
        members.add("figure", compact(figure));
    }
    members.addMap(project.scene.grid);
    for (const auto& [key, stops] : {std::pair("lesson", project.lesson), std::pair("pins", project.pins)}) {
        if (!stops.isEmpty()) {
            members.add(key, textOfStops(stops, project.scene, path));
        }
    }
    QByteArray text = members.text() + '\n';
    if (text.size() > kMostBytes) {
        throw Error(Tr::tr("with the maps of its stops and pins, the scene is larger than the limit of %1 MB")
                        .arg(kMostMegabytes));
    }
    return text;
}

} // namespace polku
