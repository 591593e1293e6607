#pragma once

#include "core/formats/import.h"
#include "core/io/lines.h"

namespace polku {

/// An occupancy map of ROS: a YAML file that names a picture, and says how to read it.
OpenedFile readOccupancyMap(const Source& source, const ImportOptions& options);

} // namespace polku
