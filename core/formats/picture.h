#pragma once

#include "core/formats/import.h"

// Maps as pictures, where dark is wall.
namespace polku {

/// Gives the file its map, by its options. Each cell takes the worst of its pixels, and `terrainOf` gets a brightness
/// from 0 to 255.
void layPicture(const QString& path, const std::function<Terrain(int)>& terrainOf, OpenedFile& file);

/// From 1 for none of the way, to `highestCost` for all of it.
Terrain terrainAlong(double share, int highestCost);

/// One that `writePicture` wrote is read exactly, whatever the options.
OpenedFile readPicture(const QString& path, const ImportOptions& options);

/// A PNG of a pixel a cell, whose colour indices are the costs.
QByteArray writePicture(const Grid& grid);

} // namespace polku
