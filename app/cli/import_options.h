#pragma once

#include "core/formats/import.h"

#include <QCommandLineParser>

// The options of every command that reads a map.
namespace polku {

QList<QCommandLineOption> importOptions();

/// Prints its notes. Throws an Error.
OpenedFile importFile(const QString& path, const QCommandLineParser& parser);

/// Prints what the format leaves out. Throws an Error.
void exportFile(const QString& path, const Project& project, QStringList losses = {});

} // namespace polku
