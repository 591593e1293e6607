#pragma once

#include "core/formats/import.h"

// Opening and saving in whichever format a file's name asks for. All of it throws Errors that name the file.
namespace polku {

/// A file that leaves a choice open is refused with its question.
OpenedFile openFile(const QString& path, const ImportOptions& options = {});
/// For one who can ask that question.
OpenedFile openOrGuess(const QString& path, const ImportOptions& options = {});

/// Gives the opened map the queries of a scenario. The first becomes its start and goal.
void openScenario(const QString& path, OpenedFile& file);

/// A scenario is saved with its map beside it, which never replaces a different one.
void saveFile(const QString& path, const Project& project);

/// What `saveFile` would leave out, as a list of phrases.
QStringList lossesOf(const QString& path, const Project& project);

/// For file dialogs.
QStringList filtersForOpening();
QStringList filtersForSaving();

} // namespace polku
