#pragma once

#include "core/formats/project.h"

// Opening and saving in whichever format a file's name asks for. All of it throws Errors that name the file.
namespace polku {

struct OpenedFile {
    Project project;
    /// The map's own file, which for a scenario is another one.
    QString mapPath;
    /// Those of a scenario.
    QList<Unit> queries{};
    /// Saving to the same file would lose nothing.
    bool isNative = false;
};

OpenedFile openFile(const QString& path);

/// Gives the opened map the queries of a scenario. The first becomes its start and goal.
void openScenario(const QString& path, OpenedFile& file);

void saveFile(const QString& path, const Project& project);

/// What `saveFile` would leave out, as a list of phrases.
QStringList lossesOf(const QString& path, const Project& project);

/// For file dialogs.
QStringList filtersForOpening();
QStringList filtersForSaving();

} // namespace polku
