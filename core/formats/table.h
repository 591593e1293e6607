#pragma once

#include "core/formats/import.h"
#include "core/io/lines.h"

// A grid of costs as a spreadsheet saves it: CSV or TSV.
namespace polku {

OpenedFile readTable(const Source& source, const ImportOptions& options);
QByteArray writeTable(const Grid& grid, char separator);

} // namespace polku
