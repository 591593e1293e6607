#include "core/formats/formats.h"

#include "core/algorithms/own/posthoc_events.h"
#include "core/formats/engine_json.h"
#include "core/formats/experiment_file.h"
#include "core/formats/movingai_map.h"
#include "core/formats/movingai_scenario.h"
#include "core/formats/occupancy.h"
#include "core/formats/picture.h"
#include "core/formats/polku_file.h"
#include "core/formats/posthoc_reader.h"
#include "core/formats/sketch.h"
#include "core/formats/table.h"
#include "core/formats/tiled/tiled.h"
#include "core/io/files.h"
#include "core/text.h"

#include <QFileInfo>

namespace polku {
namespace {

/// What a format holds of a scene, besides its walls.
struct Holds {
    bool costs = false;
    bool ends = false;
    bool units = false;
    bool palette = false;
};

struct Format {
    /// The first is the usual one.
    QStringList suffixes;
    QString name;
    std::function<OpenedFile(const QString& path, const ImportOptions&)> read{};
    std::function<QByteArray(const Project&, const QString& path)> write{};
    /// Nothing for a format that holds the whole project, and for a report, which is not meant to.
    std::optional<Holds> holds{};
    /// Any that are its own.
    QStringList (*losses)(const Scene&) = nullptr;
};

/// A reader of paths, from one of text with or without options.
template <class Read>
auto ofText(Read read) {
    return [read](const QString& path, const ImportOptions& options) {
        const Source source{.name = path, .text = readText(path)};
        if constexpr (std::is_invocable_v<Read, Source>) {
            return read(source);
        } else {
            return read(source, options);
        }
    };
}

OpenedFile openMap(const Source& source) {
    return {.project = {.scene = {.grid = readMovingAiMap(source)}}, .mapPath = source.name};
}

void useScenario(const Scenario& scenario, OpenedFile& file) {
    Scene& scene = file.project.scene;
    file.queries = applyScenario(scenario, file.mapPath, scene.grid);
    scene.units = {file.queries.first()};
}

/// Moving AI maps are often saved as `.txt` too.
OpenedFile openMapOrSketch(const Source& source) {
    const bool isSketch = source.name.endsWith(".txt", Qt::CaseInsensitive) && !looksLikeMovingAiMap(source);
    return isSketch ? OpenedFile{.project = {.scene = readSketch(source)}, .mapPath = source.name} : openMap(source);
}

OpenedFile openScenarioAndMap(const Source& source) {
    const Scenario scenario = readScenario(source);
    const QString mapPath = mapPathOf(scenario);
    if (mapPath.endsWith(".scen", Qt::CaseInsensitive) || QFileInfo(mapPath) == QFileInfo(source.name)) {
        throw source.errorAt(scenario.queries.first().line, Tr::tr("%1 is a scenario, not a map").arg(mapPath));
    }
    OpenedFile file = openMapOrSketch({.name = mapPath, .text = readText(mapPath)});
    useScenario(scenario, file);
    return file;
}

OpenedFile openText(const Source& source) {
    return looksLikeScenario(source) ? openScenarioAndMap(source) : openMapOrSketch(source);
}

OpenedFile openPolkuFile(const Source& source) {
    return {.project = readPolkuFile(source), .mapPath = source.name, .isNative = true};
}

/// Also writes the map.
QByteArray saveMapForScenario(const Project& project, const QString& path) {
    const QString stem = path.chopped(QStringView(u".scen").size());
    const QString mapPath = stem.endsWith(".map", Qt::CaseInsensitive) ? stem : stem + ".map";
    const QList<Unit>& units = project.scene.units;
    if (std::ranges::any_of(units, [](const Unit& unit) { return unit.start == kNowhere || unit.goal == kNowhere; })) {
        throw Error(Tr::tr("%1: a scenario needs a start and a goal").arg(path));
    }
    const QByteArray map = writeMovingAiMap(project.scene.grid);
    const Grid walls = readMovingAiMap({.name = mapPath, .text = QString::fromLatin1(map)});
    if (!QFileInfo::exists(mapPath)) {
        writeAtomically(mapPath, map);
    } else if (readMovingAiMap({.name = mapPath, .text = readText(mapPath)}) != walls) {
        throw Error(
            Tr::tr("%1: not written, since it needs its map in %2, which holds another map").arg(path, mapPath));
    }
    return writeScenario(QFileInfo(mapPath).fileName(), walls, units);
}

const std::vector<Format>& formats() {

    static const std::vector<Format> all{
        {{"polku"}, Tr::tr("Polku scene"), ofText(openPolkuFile), writePolkuFile},
        {{"tmx"},
         Tr::tr("Tiled map"),
         ofText(readTiledMap),
         [](const Project& project, const QString&) { return writeTmx(project.scene); },
         Holds{.costs = true, .ends = true, .palette = true}},
        {{"tmj", "json"}, Tr::tr("Tiled JSON map"), ofText(readTiledMap)},
        {{"txt"},
         Tr::tr("Sketch"),
         ofText(openText),
         [](const Project& project, const QString&) { return writeSketch(project.scene); },
         Holds{.costs = true, .ends = true},
         lossesOfSketch},
        {{"map", "grid"},
         Tr::tr("Moving AI map"),
         ofText(openMap),
         [](const Project& project, const QString&) { return writeMovingAiMap(project.scene.grid); },
         Holds{}},
        {{"scen"},
         Tr::tr("Moving AI scenario, with its map"),
         ofText(openScenarioAndMap),
         saveMapForScenario,
         Holds{.ends = true, .units = true}},
        {{"csv"},
         Tr::tr("Table of costs"),
         ofText(readTable),
         [](const Project& project, const QString&) { return writeTable(project.scene.grid, ','); },
         Holds{.costs = true}},
        {{"tsv"},
         Tr::tr("Table of costs, with tabs"),
         ofText(readTable),
         [](const Project& project, const QString&) { return writeTable(project.scene.grid, '\t'); },
         Holds{.costs = true}},
        {{"png"},
         Tr::tr("PNG picture"),
         readPicture,
         [](const Project& project, const QString&) { return writePicture(project.scene.grid); },
         Holds{.costs = true}},
        {{"jpg", "jpeg", "bmp", "gif", "pgm", "pbm", "ppm"}, Tr::tr("Other picture"), readPicture},
        {{"yaml", "yml"}, Tr::tr("ROS map"), ofText(readOccupancyMap)},
        {{"json"}, Tr::tr("Paths and flow field for a game engine"), {}, [](const Project& project, const QString&) {
             return writeEngineJson(project);
         }}};
    return all;
}

bool serves(const Format& format, bool forSaving) {
    return forSaving ? format.write != nullptr : format.read != nullptr;
}

const Format& formatOf(const QString& path, bool forSaving) {
    QStringList suffixes;
    for (const Format& format : formats()) {
        if (serves(format, forSaving) && format.suffixes.contains(QFileInfo(path).suffix().toLower())) {
            return format;
        }
        suffixes += serves(format, forSaving) ? format.suffixes : QStringList();
    }
    const QString message =
        forSaving ? Tr::tr("%1: Polku saves files that end in %2") : Tr::tr("%1: Polku opens files that end in %2");
    throw Error(message.arg(path, '.' + suffixes.join(", .")));
}

QString filterOf(const QString& name, const QStringList& suffixes) {
    return QStringLiteral("%1 (*.%2)").arg(name, suffixes.join(" *."));
}

} // namespace

OpenedFile openOrGuess(const QString& path, const ImportOptions& options) {
    if (QFileInfo(path).isDir()) {
        throw Error(Tr::tr("%1: this is a folder, not a file").arg(path));
    }
    if (isExperimentFile(path)) {
        throw Error(
            Tr::tr("%1: this is an experiment; polku compare runs it, and its --chart makes a figure").arg(path));
    }
    return isTraceFile(path) ? openTraceAndMap(path, options) : formatOf(path, false).read(path, options);
}

OpenedFile openFile(const QString& path, const ImportOptions& options) {
    OpenedFile file = openOrGuess(path, options);
    if (!file.question.isEmpty()) {
        throw Error(file.question);
    }
    return file;
}

void openScenario(const QString& path, OpenedFile& file) {
    useScenario(readScenario({.name = path, .text = readText(path)}), file);
}

void saveFile(const QString& path, const Project& project) {
    for (const Unit& unit : project.scene.units) {
        for (const Cell end : {unit.start, unit.goal}) {
            if (end != kNowhere && !project.scene.grid.contains(end)) {
                throw Error(
                    Tr::tr("%1: not written, since the start or goal %2 is outside the map").arg(path, cellText(end)));
            }
        }
    }
    writeAtomically(path, formatOf(path, true).write(project, path));
}

QStringList lossesOf(const QString& path, const Project& project) {
    const Format& format = formatOf(path, true);
    if (!format.holds) {
        return {};
    }
    const Holds holds = *format.holds;
    const Scene& scene = project.scene;
    const bool hasEnds = scene.start() != kNowhere || scene.goal() != kNowhere;
    const auto isMarked = [](const Unit& unit) { return unit.size != UnitSize::Small || unit.group != 0; };
    QStringList losses = format.losses != nullptr ? format.losses(scene) : QStringList();
    for (const auto& [isLost, what] : std::initializer_list<std::pair<bool, QString>>{
             {!holds.costs && scene.grid.highestCost() > 1, Tr::tr("the costs")},
             {!holds.ends && hasEnds, Tr::tr("the start and the goal")},
             {!holds.units && scene.units.size() > 1, Tr::tr("the units after the first")},
             {std::ranges::any_of(scene.units, isMarked), Tr::tr("the units' sizes and groups")},
             {!holds.palette && !scene.palette.isEmpty(), Tr::tr("the terrains' names and colours")},
             {!scene.guards.isEmpty(), Tr::tr("the guards")},
             {!scene.threats.isEmpty(), Tr::tr("the threats")},
             {!scene.notes.isEmpty(), Tr::tr("the labels and arrows")},
             {!ticksOfEdits(scene).empty(), Tr::tr("the scheduled edits")},
             {scene.moves != Moves::Eight, Tr::tr("the movement rule")},
             {scene.seed != 0, Tr::tr("the seed")},
             {!project.setups.isEmpty() || project.view != SavedView{}, Tr::tr("the algorithms and the view")},
             {!project.lesson.isEmpty(), Tr::tr("the lesson")},
             {!project.pins.isEmpty(), Tr::tr("the pinned runs")},
             {!project.title.isEmpty() || !project.caption.isEmpty(), Tr::tr("the title and the caption")}}) {
        if (isLost) {
            losses.append(what);
        }
    }
    return losses;
}

QStringList filtersForOpening() {
    QStringList suffixes;
    QStringList filters;
    for (const Format& format : formats()) {
        if (serves(format, false)) {
            suffixes += format.suffixes;
            filters.append(filterOf(format.name, format.suffixes));
        }
    }
    return QStringList{filterOf(Tr::tr("All maps and scenes"), suffixes)} + filters +
           QStringList{filterOf(Tr::tr("Posthoc trace"), {"trace.json", "trace.yaml", "trace.yml"})};
}

QStringList filtersForSaving() {
    QStringList filters;
    for (const Format& format : formats()) {
        if (serves(format, true)) {
            filters.append(filterOf(format.name, format.suffixes));
        }
    }
    return filters;
}

} // namespace polku
