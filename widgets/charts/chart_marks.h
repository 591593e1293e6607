#pragma once

#include "widgets/charts/chart_layout.h"

namespace polku {

/// The bars, boxes and markers, the rows' names and the legend. Qt Charts would make an item of each marker, and has no
/// boxes that lie on their side.
void paintMarks(QPainter& painter, const ChartLayout& layout);

} // namespace polku
