#include "app/window/import_link.h"

#include "core/editing/reshaping.h"
#include "core/formats/formats.h"

#include <QApplication>
#include <QFileInfo>

namespace polku {

ImportLink::ImportLink(Document& document) : m_document(document) {
    m_settling.setSingleShot(true);
    m_settling.setInterval(std::chrono::milliseconds(200));
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_settling, qOverload<>(&QTimer::start));
    connect(&m_settling, &QTimer::timeout, this, &ImportLink::reload);
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, [this] {
        if (watch()) {
            m_settling.start();
        }
    });
    connect(&document, &Document::reshaped, this, [this] { m_isReshaped = true; });
}

void ImportLink::follow(const QString& path, const OpenedFile& file) {
    m_job.cancel();
    m_settling.stop();
    m_isReshaped = false;
    if (const QStringList watched = m_watcher.files() + m_watcher.directories(); !watched.isEmpty()) {
        m_watcher.removePaths(watched);
    }
    m_paths = path.isEmpty() ? QStringList() : file.sourcesWith(path);
    m_paths.removeDuplicates();
    m_options = file.options;
    m_imported = file.project.scene;
    watch();
}

bool ImportLink::watch() {
    const qsizetype before = m_watcher.files().size();
    for (const QString& path : std::as_const(m_paths)) {
        // A file that is replaced must be watched anew, and only its folder tells when it is back.
        for (const QString& any : {path, QFileInfo(path).path()}) {
            if (!(m_watcher.files() + m_watcher.directories()).contains(any) && QFileInfo::exists(any)) {
                m_watcher.addPath(any);
            }
        }
    }
    return m_watcher.files().size() > before;
}

void ImportLink::reload() {
    watch();
    if (m_isReshaped) {
        emit noted(Tr::tr("%1 has changed, but is not reloaded, since the map was reshaped here")
                       .arg(QFileInfo(m_paths.first()).fileName()));
        return;
    }
    // A dialog may be working on the scene as it was.
    if (QApplication::activeModalWidget() != nullptr) {
        m_settling.start();
        return;
    }
    m_job.start(
        [this, path = m_paths.first(), options = m_options](const std::stop_token&) {
            return [this, path, file = openFile(path, options)] {
                const bool replacesWork =
                    !file.project.scene.grid.hasSizeOf(m_imported.grid) && m_document.scene().grid != m_imported.grid;
                const QString done = replacesWork
                                         ? Tr::tr("Reloaded %1 at its new size. Undo brings back what you had painted.")
                                         : Tr::tr("Reloaded %1");
                apply(file.project.scene);
                m_paths += file.parts;
                m_paths.removeDuplicates();
                watch();
                emit noted((QStringList{done.arg(QFileInfo(path).fileName())} + file.notes).join("; "));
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
    QList<Setup> setups = m_document.setups();
    for (Setup& setup : setups) {
        setup = setup.algorithm().recordedEnds ? Setup::parse(setup.text()) : setup;
    }
    m_document.editAll(Tr::tr("Reload"), scene, setups);
    emit reloaded(before);
}

} // namespace polku
