#pragma once

#include <QByteArray>

namespace polku {

/// Qt writes each corner of a path in full. This respells the paths that are rectangles at whole coordinates, as a
/// map's cells are, in a quarter of the bytes.
QByteArray withShortPaths(const QByteArray& svg);

} // namespace polku
