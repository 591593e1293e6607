#include "core/formats/formats.h"

#include "core/formats/files.h"
#include "core/formats/movingai_map.h"
#include "core/formats/movingai_scenario.h"
#include "core/formats/polku_file.h"
#include "core/formats/sketch.h"
#include "core/text.h"

#include <QFileInfo>

namespace polku {
namespace {

struct Format {
    QString suffix;
    QString name;
    OpenedFile (*read)(const Source&) = nullptr;
    QByteArray (*write)(const Project&) = nullptr;
    /// Of the map and its ends. Null for the one format that holds a whole project.
    QStringList (*losses)(const Scene&) = nullptr;
};

OpenedFile openMap(const Source& source) {
    return {.project = {.scene = {.grid = readMovingAiMap(source)}}, .mapPath = source.name};
}

void useScenario(const Scenario& scenario, OpenedFile& file) {
    Scene& scene = file.project.scene;
    file.queries = applyScenario(scenario, file.mapPath, scene.grid);
    scene.units = {file.queries.first()};
}

OpenedFile openScenarioAndMap(const Source& source) {
    const Scenario scenario = readScenario(source);
    const QString mapPath = mapPathOf(scenario);
    if (mapPath.endsWith(".scen", Qt::CaseInsensitive) || QFileInfo(mapPath) == QFileInfo(source.name)) {
        throw source.errorAt(scenario.queries.first().line, Tr::tr("%1 is a scenario, not a map").arg(mapPath));
    }
    const Source map{.name = mapPath, .text = readText(mapPath)};
    const bool isSketch = mapPath.endsWith(".txt", Qt::CaseInsensitive) && !looksLikeMovingAiMap(map);
    OpenedFile file = isSketch ? OpenedFile{.project = {.scene = readSketch(map)}, .mapPath = mapPath} : openMap(map);
    useScenario(scenario, file);
    return file;
}

/// Moving AI files are often saved as `.txt` too.
OpenedFile openText(const Source& source) {
    if (looksLikeScenario(source)) {
        return openScenarioAndMap(source);
    }
    if (looksLikeMovingAiMap(source)) {
        return openMap(source);
    }
    return {.project = {.scene = readSketch(source)}, .mapPath = source.name};
}

OpenedFile openPolkuFile(const Source& source) {
    return {.project = readPolkuFile(source), .mapPath = source.name, .isNative = true};
}

const std::vector<Format>& formats() {
    static const std::vector<Format> all{
        {.suffix = "polku", .name = Tr::tr("Polku scene"), .read = openPolkuFile, .write = writePolkuFile},
        {.suffix = "txt",
         .name = Tr::tr("Sketch"),
         .read = openText,
         .write = [](const Project& project) { return writeSketch(project.scene); },
         .losses = lossesOfSketch},
        {.suffix = "map",
         .name = Tr::tr("Moving AI map"),
         .read = openMap,
         .write = [](const Project& project) { return writeMovingAiMap(project.scene.grid); },
         .losses = lossesOfMovingAiMap},
        {.suffix = "scen", .name = Tr::tr("Moving AI scenario"), .read = openScenarioAndMap}};
    return all;
}

const Format& formatOf(const QString& path, bool forSaving) {
    QStringList suffixes;
    for (const Format& format : formats()) {
        if (forSaving && format.write == nullptr) {
            continue;
        }
        if (QFileInfo(path).suffix().toLower() == format.suffix) {
            return format;
        }
        suffixes.append('.' + format.suffix);
    }
    const QString message =
        forSaving ? Tr::tr("%1: Polku saves files that end in %2") : Tr::tr("%1: Polku opens files that end in %2");
    throw Error(message.arg(path, suffixes.join(", ")));
}

QString filterOf(const Format& format) {
    return QStringLiteral("%1 (*.%2)").arg(format.name, format.suffix);
}

} // namespace

OpenedFile openFile(const QString& path) {
    const Source source{.name = path, .text = readText(path)};
    return formatOf(path, false).read(source);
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
    writeAtomically(path, formatOf(path, true).write(project));
}

QStringList lossesOf(const QString& path, const Project& project) {
    const Format& format = formatOf(path, true);
    if (format.losses == nullptr) {
        return {};
    }
    QStringList losses = format.losses(project.scene);
    if (project.scene.units.size() > 1) {
        losses.append(Tr::tr("the units after the first"));
    }
    if (project.scene.units.first().size != UnitSize::Small) {
        losses.append(Tr::tr("the unit's size"));
    }
    if (!project.scene.guards.isEmpty()) {
        losses.append(Tr::tr("the guards"));
    }
    if (!project.scene.threats.isEmpty()) {
        losses.append(Tr::tr("the threats"));
    }
    if (!ticksOfEdits(project.scene).empty()) {
        losses.append(Tr::tr("the scheduled edits"));
    }
    if (project.scene.moves != Moves::Eight) {
        losses.append(Tr::tr("the movement rule"));
    }
    if (!project.setups.isEmpty() || project.view != SavedView{}) {
        losses.append(Tr::tr("the algorithms and the view"));
    }
    if (!project.title.isEmpty() || !project.caption.isEmpty()) {
        losses.append(Tr::tr("the title and the caption"));
    }
    return losses;
}

QStringList filtersForOpening() {
    QStringList patterns;
    QStringList filters;
    for (const Format& format : formats()) {
        patterns.append("*." + format.suffix);
        filters.append(filterOf(format));
    }
    filters.prepend(Tr::tr("All maps and scenes (%1)").arg(patterns.join(' ')));
    return filters;
}

QStringList filtersForSaving() {
    QStringList filters;
    for (const Format& format : formats()) {
        if (format.write != nullptr) {
            filters.append(filterOf(format));
        }
    }
    return filters;
}

} // namespace polku
