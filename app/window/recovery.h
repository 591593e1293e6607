#pragma once

#include "core/formats/project.h"
#include "widgets/models/worker.h"

#include <QLockFile>
#include <QTimer>

namespace polku {

/// A copy of the unsaved work, which only a crash leaves behind.
class Recovery {
public:
    struct Draft {
        Project project;
        QString name;
        /// Where Save writes. May be empty.
        QString savePath;
    };

    /// `unsaved` gives nothing while there is nothing to lose.
    explicit Recovery(std::function<std::optional<Draft>()> unsaved);
    Q_DISABLE_COPY_MOVE(Recovery)
    ~Recovery();

    /// Brings the copy up to date within a second, in the background.
    void request();

    /// The copies of windows that are gone, the newest first.
    [[nodiscard]] static QStringList abandoned();
    /// Throws an Error.
    static Draft read(const QString& path);
    static void discard(const QString& path);
    /// Makes an abandoned copy this window's own.
    void takeOver(const QString& path);

private:
    void write();

    std::function<std::optional<Draft>()> m_unsaved;
    QString m_path;
    /// Tells other windows that the copy is not abandoned.
    std::optional<QLockFile> m_lock;
    QTimer m_timer;
    Worker m_worker;
};

} // namespace polku
