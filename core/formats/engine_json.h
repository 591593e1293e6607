#pragma once

#include "core/formats/project.h"

namespace polku {

/// For a game engine: the costs, each algorithm's path, and the flow field to the goal. Throws an Error without ends.
QByteArray writeEngineJson(const Project& project);

} // namespace polku
