#include "core/formats/posthoc_reader.h"

#include "core/algorithms/own/own_algorithms.h"
#include "core/algorithms/own/posthoc_events.h"
#include "core/formats/movingai_map.h"
#include "core/formats/polku_file.h"
#include "core/io/files.h"
#include "core/text.h"

#include <QDir>
#include <QJsonDocument>

namespace polku {

namespace {

bool couldBeOf(const PosthocTrace& trace, const Grid& grid) {
    return !misfitOf(trace, grid) && grid.isFree(trace.ends.start) && grid.isFree(trace.ends.goal) &&
           std::ranges::all_of(trace.events, [&](const PosthocEvent& event) {
               return !event.place || grid.isFree(cellAt(*event.place));
           });
}

/// By their paths. One with the trace's own name is the only one.
QMap<QString, Grid> mapsBeside(const QString& path, const PosthocTrace& trace) {
    constexpr qsizetype kMostTried = 50;
    const QFileInfoList all = QFileInfo(path).dir().entryInfoList({"*.grid", "*.map"}, QDir::Files, QDir::Name);
    const auto namesake = std::ranges::find(all, QFileInfo(path).baseName(), &QFileInfo::baseName);
    QMap<QString, Grid> fitting;
    for (const QFileInfo& file :
         namesake != all.end() ? QFileInfoList{*namesake} : all.mid(0, all.size() <= kMostTried ? -1 : 0)) {
        try {
            if (const Grid grid = readMovingAiMap({file.filePath(), readText(file.filePath())});
                couldBeOf(trace, grid)) {
                fitting.insert(file.filePath(), grid);
            }
        } catch (const Error&) {
            continue; // Then it is not the trace's.
        }
    }
    return fitting;
}

} // namespace

OpenedFile openTraceAndMap(const QString& path, const ImportOptions& options) {
    PosthocTrace trace = readPosthocTrace(path);
    OpenedFile file{.project = {}, .mapPath = path};
    Scene& scene = file.project.scene;
    if (!trace.scene.isEmpty()) {
        scene = readPolkuFile({path, QString::fromUtf8(QJsonDocument(trace.scene).toJson())}).scene;
    } else if (const QMap<QString, Grid> maps = mapsBeside(path, trace); maps.size() == 1) {
        file.mapPath = maps.firstKey();
        scene.grid = maps.first();
    } else if (options.openScene && couldBeOf(trace, options.openScene->grid)) {
        scene = *options.openScene;
    } else {
        throw Error(Tr::tr("%1: a trace does not name its map, and no one map beside it fits. Open the map first; on "
                           "the command line, give the map as FILE and the trace after -a")
                        .arg(path));
    }
    scene.units = {trace.ends};
    file.project.setups = {Setup(keepTrace(QFileInfo(path), std::move(trace)))};
    return file;
}

} // namespace polku
