#pragma once

#include "core/editing/isometry.h"
#include "core/scene/grid.h"
#include "core/scene/polyline.h"

namespace polku {

/// The ellipse that fills a box. It touches all four sides.
std::vector<RowRun> runsOfEllipse(const Box& box);
/// A round brush of that many cells across.
inline Box boxOfBrush(Cell centre, int size) {
    return {centre - Cell{(size - 1) / 2, (size - 1) / 2}, centre + Cell{size / 2, size / 2}};
}
/// The cells within a box whose centres are inside a closed line.
std::vector<RowRun> runsOfPolygon(const Polyline& corners, const Box& within);

enum class Symmetry : std::uint8_t { None, LeftRight, TopBottom, Both, HalfTurn };
inline constexpr std::array kAllSymmetries{Symmetry::None, Symmetry::LeftRight, Symmetry::TopBottom, Symmetry::Both,
                                           Symmetry::HalfTurn};
QString labelOf(Symmetry symmetry);
/// All that a symmetry does to a map, doing nothing first. Each keeps a row a row.
std::vector<Isometry> imagesOf(Symmetry symmetry, const Box& map);

} // namespace polku
