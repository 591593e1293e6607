#include "app/window/recovery.h"

#include "core/formats/formats.h"

#include <QDir>
#include <QSettings>
#include <QStandardPaths>
#include <QUuid>

namespace polku {
namespace {

QDir folderOfDrafts() {
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/unsaved";
}

/// It has the name and the path of the draft.
QString labelOfDraft(const QString& path) {
    return path + ".ini";
}

bool tryToHold(std::optional<QLockFile>& lock, const QString& path) {
    // However old, a lock holds for as long as its process lives.
    lock.emplace(path + ".lock").setStaleLockTime(0);
    return lock->tryLock();
}

} // namespace

Recovery::Recovery(std::function<std::optional<Draft>()> unsaved)
    : m_unsaved(std::move(unsaved)),
      m_path(folderOfDrafts().filePath(QUuid::createUuid().toString(QUuid::Id128) + ".polku")) {
    m_timer.setSingleShot(true);
    QObject::connect(&m_timer, &QTimer::timeout, &m_timer, [this] { write(); });
}

Recovery::~Recovery() {
    m_worker.dropWaiting();
    m_worker.finish();
    discard(m_path);
}

void Recovery::request() {
    if (!m_timer.isActive()) {
        m_timer.start(std::chrono::seconds(1));
    }
}

void Recovery::write() {
    const std::optional<Draft> draft = m_unsaved();
    if (draft && !m_lock && folderOfDrafts().mkpath(".")) {
        tryToHold(m_lock, m_path);
    }
    m_worker.dropWaiting();
    m_worker.post([draft, path = m_path] {
        if (!draft) {
            discard(path);
            return;
        }
        try {
            QSettings label(labelOfDraft(path), QSettings::IniFormat);
            label.setValue("name", draft->name);
            label.setValue("path", draft->savePath);
            label.sync();
            saveFile(path, draft->project);
        } catch (const std::exception& error) {
            // The last copy stays, and the next edit tries again.
            qWarning("%s", error.what());
        }
    });
}

QStringList Recovery::abandoned() {
    QStringList paths;
    for (const QFileInfo& file : folderOfDrafts().entryInfoList({"*.polku"}, QDir::Files, QDir::Time)) {
        if (std::optional<QLockFile> lock; tryToHold(lock, file.filePath())) {
            paths.append(file.filePath());
        }
    }
    return paths;
}

Recovery::Draft Recovery::read(const QString& path) {
    const QSettings label(labelOfDraft(path), QSettings::IniFormat);
    return {openFile(path).project, label.value("name").toString(), label.value("path").toString()};
}

void Recovery::discard(const QString& path) {
    QFile::remove(path);
    QFile::remove(labelOfDraft(path));
}

void Recovery::takeOver(const QString& path) {
    m_worker.finish();
    discard(std::exchange(m_path, path));
    tryToHold(m_lock, m_path);
}

} // namespace polku
