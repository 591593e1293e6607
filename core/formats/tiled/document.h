#pragma once

#include "core/io/lines.h"

#include <QJsonObject>

namespace polku::tiled {

/// A map, a tileset or a template, in the shape of Tiled's JSON whether it is written in that or in XML. Numbers from
/// XML stay texts, and its cells are a text of CSV or base64.
QJsonObject documentOf(const Source& source);

} // namespace polku::tiled
