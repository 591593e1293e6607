#pragma once

#include "app/window/file_commands.h"

namespace polku {

/// Writes the map or a run for other programs, in the background.
class DataExport {
public:
    DataExport(Workbench& workbench, FileCommands& files, QWidget& window)
        : m_workbench(workbench), m_files(files), m_window(window) {}

    /// In another format, after saying what that leaves out.
    void exportMap();
    /// The active pane's, for Posthoc.
    void exportTrace();

private:
    void write(const QString& path, const QString& failure, const std::function<void()>& writer);

    Workbench& m_workbench;
    FileCommands& m_files;
    QWidget& m_window;
    Jobs m_jobs;
};

} // namespace polku
