#include "app/window/import_link.h"

#include "core/editing/reshaping.h"
#include "core/formats/formats.h"

#include <QFileInfo>

namespace polku {

ImportLink::ImportLink(Document& document) : m_document(document) {
    m_settling.setSingleShot(true);
    m_settling.setInterval(std::chrono::milliseconds(200));
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_settling, qOverload<>(&QTimer::start));
    connect(&m_settling, &QTimer::timeout, this, &ImportLink::reload);
}

void ImportLink::follow(const QString& path, const OpenedFile& file) {
    m_job.cancel();
    m_settling.stop();
    if (!m_watcher.files().isEmpty()) {
        m_watcher.removePaths(m_watcher.files());
    }
    m_paths = path.isEmpty() ? QStringList() : QStringList{path, file.mapPath} + file.parts;
    m_paths.removeDuplicates();
    m_options = file.options;
    m_imported = file.project.scene;
    watch();
}

/// A file that is replaced must be watched anew.
void ImportLink::watch() {
    for (const QString& path : std::as_const(m_paths)) {
        if (!m_watcher.files().contains(path) && QFileInfo::exists(path)) {
            m_watcher.addPath(path);
        }
    }
}

void ImportLink::reload() {
    watch();
    m_job.start(
        [this, path = m_paths.first(), options = m_options](const std::stop_token&) {
            return [this, path, file = openFile(path, options)] {
                apply(file.project.scene);
                m_paths += file.parts;
                m_paths.removeDuplicates();
                watch();
                emit noted(
                    (QStringList{Tr::tr("Reloaded %1").arg(QFileInfo(path).fileName())} + file.notes).join("; "));
            };
        },
        [this](const QString& message) { emit noted(Tr::tr("Not reloaded. %1").arg(message)); });
}

void ImportLink::apply(const Scene& imported) {
    const Scene old = std::exchange(m_imported, imported);
    const Scene before = m_document.scene();
    Scene scene = before;
    if (scene.grid.hasSizeOf(imported.grid) && old.grid.hasSizeOf(imported.grid)) {
        // What was painted here stays, unless those cells have changed there too.
        for (const Change& change : changesBetween(old.grid, imported.grid)) {
            scene.grid.fill(change.run, change.terrain);
        }
    } else {
        scene = reshaped(scene, imported.grid.size(), {});
        scene.grid = imported.grid;
    }
    scene.palette = imported.palette != old.palette ? imported.palette : scene.palette;
    for (const auto end : {&Unit::start, &Unit::goal}) {
        const Cell now = imported.units.first().*end;
        Cell& own = scene.units.first().*end;
        own = now != old.units.first().*end && scene.grid.contains(now) ? now : own;
        own = scene.grid.isFree(own) ? own : kNowhere;
    }
    placeMissingEnds(scene);
    m_document.editScene(Tr::tr("Reload"), scene);
    emit reloaded(before);
}

} // namespace polku
