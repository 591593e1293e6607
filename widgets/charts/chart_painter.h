#pragma once

#include "widgets/charts/chart_layout.h"
#include "widgets/render/drawing.h"

namespace polku {

/// On the main thread only, like all that uses Qt Charts.
void paintChart(QPainter& painter, const ChartLayout& layout);

/// It must be painted on the main thread.
Drawing drawingOf(const Chart& chart, const Theme& theme, FigureWidth width);

} // namespace polku
