#pragma once

#include "core/formats/project.h"
#include "core/io/lines.h"

// Polku's own format: versioned JSON with a line for each row of the map. It holds all of a project.
#include <QJsonArray>

namespace polku {

inline constexpr int kPolkuFileVersion = 4;

/// A file names a trace from its own folder, so that the two can be moved together.
Setup setupInFile(const QString& path, const QString& text);
QJsonArray jsonOfSetupsInFile(const QString& path, const QList<Setup>& setups);

Project readPolkuFile(const Source& source);
/// Throws an Error if it would be too large to open again.
QByteArray writePolkuFile(const Project& project, const QString& path = {});

} // namespace polku
