#pragma once

#include "core/formats/import.h"
#include "widgets/models/document.h"
#include "widgets/models/jobs.h"

#include <QFileSystemWatcher>
#include <QTimer>

namespace polku {

/// Follows an imported file. When another program saves it, what changed there changes in the document, as one edit.
class ImportLink : public QObject {
    Q_OBJECT

public:
    explicit ImportLink(Document& document);

    /// The map must be the one that those options give. With an empty path it follows nothing.
    void follow(const QString& path, const OpenedFile& file);

    /// All that the document was imported from.
    [[nodiscard]] const QStringList& paths() const { return m_paths; }

signals:
    void reloaded(const Scene& before);
    void noted(const QString& note);

private:
    /// Returns whether any file is newly watched.
    bool watch();
    void reload();
    void apply(const Scene& imported);

    Document& m_document;
    QStringList m_paths;
    ImportOptions m_options;
    Scene m_imported;
    /// The file's cells are no longer the document's.
    bool m_isReshaped = false;
    QFileSystemWatcher m_watcher;
    /// A save is many writes.
    QTimer m_settling;
    LatestJob m_job;
};

} // namespace polku
