#pragma once

#include "core/formats/import.h"
#include "core/io/lines.h"

// The maps of the Tiled editor.
namespace polku {

/// TMX or TMJ.
OpenedFile readTiledMap(const Source& source, const ImportOptions& options);

/// One file, with the pictures of its tiles inside it.
QByteArray writeTmx(const Scene& scene);

} // namespace polku
