#pragma once

#include "widgets/charts/chart_layout.h"
#include "widgets/render/figure.h"

namespace polku {

/// On the main thread only, like all that uses Qt Charts.
void paintChart(QPainter& painter, const ChartLayout& layout);

// These must be painted on the main thread too, and throw Errors.
Drawing drawingOf(const Chart& chart, const FigureOptions& options, const Theme& theme);
/// The chart or the table that the figure's options name. It completes and times the runs first.
Drawing drawingOfChart(const Figure& figure);

} // namespace polku
