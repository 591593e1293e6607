#pragma once

#include "core/formats/lines.h"
#include "core/formats/project.h"

// Polku's own format: versioned JSON with a line for each row of the map. It holds all of a project.
namespace polku {

inline constexpr int kPolkuFileVersion = 3;

Project readPolkuFile(const Source& source);
QByteArray writePolkuFile(const Project& project);

} // namespace polku
