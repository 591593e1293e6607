#pragma once

#include "core/reporting/table.h"
#include "widgets/render/drawing.h"

namespace polku {

/// With rules only above and below. Columns that do not fit the width go on in a further band, under the same names.
Drawing drawingOf(const Table& table, const FigureOptions& options, const Theme& theme);

} // namespace polku
