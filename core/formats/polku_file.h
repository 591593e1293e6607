#pragma once

#include "core/formats/project.h"
#include "core/io/lines.h"

// Polku's own format: versioned JSON with a line for each row of the map. It holds all of a project.
namespace polku {

inline constexpr int kPolkuFileVersion = 4;

Project readPolkuFile(const Source& source);
/// Traces are named from the folder of `path`, so that they can be moved together.
QByteArray writePolkuFile(const Project& project, const QString& path = {});

} // namespace polku
