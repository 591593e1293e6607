#include "widgets/render/trail.h"

#include "widgets/render/routes.h"

#include <QPainterPath>

#include <bit>

namespace polku {
namespace {

/// A shade for each doubling of the visits.
constexpr int kShades = 6;

int shadeOf(Treading treading) {
    return std::min(static_cast<int>(std::bit_width(static_cast<std::uint64_t>(treading.visits() - 1))), kShades - 1);
}

} // namespace

bool showsTrailByCell(const Picture& picture, const Viewport& viewport) {
    constexpr double kSmallestWithTrail = 6;
    return picture.hasTrail() && picture.shows(Role::Walked) && viewport.cellSize >= kSmallestWithTrail;
}

Treading treadingAt(const Picture& picture, Cell cell) {
    const std::optional<Entry> entry =
        picture.frame->entryAt(picture.frame->trace().script().sheetOfTrail.value_or(0), cell);
    return Treading(entry ? entry->value : 0);
}

void paintTrail(QPainter& painter, const Picture& picture, const Viewport& viewport) {
    const Theme& theme = picture.theme;
    if (!showsTrailByCell(picture, viewport)) {
        if (const Detail& last = picture.frame->headline();
            last.event.verb() == Verb::Found && picture.shows(Role::Walked)) {
            Polylines way(viewport);
            way.add(picture.frame->trace().shapeOf(last.index));
            way.paint(painter, colourAlong(theme.trail, 0.4), 1.5);
        }
        return;
    }
    std::vector lines(kShades, Polylines(viewport));
    std::array<QPainterPath, kShades> fills;
    const QRect cells = viewport.visibleCells(picture.scene.grid);
    Box{{cells.left(), cells.top()}, {cells.right(), cells.bottom()}}.forEachCell([&](Cell cell) {
        const Treading treading = treadingAt(picture, cell);
        if (treading.visits() > 0 && theme.pathFillsCells && picture.scene.grid.isFree(cell)) {
            fills[shadeOf(treading)].addRect(viewport.rectOf(cell).adjusted(0.5, 0.5, -0.5, -0.5));
        }
        for (const Direction direction : kDirections) {
            if (treading.entries().contains(direction) && !theme.pathFillsCells) {
                lines[shadeOf(treading)].add(std::array{centreOf(cell - offsetOf(direction)), centreOf(cell)});
            }
        }
    });
    for (int shade = 0; shade < kShades; ++shade) {
        const QColor colour = colourAlong(theme.trail, shade / (kShades - 1.0));
        painter.fillPath(fills[shade], colour);
        lines[shade].paint(painter, colour, std::clamp(viewport.cellSize * 0.11, 1.6, 4.0));
    }
}

Polyline restOf(Polyline route, Point place) {
    const auto leg = std::ranges::adjacent_find(route, [place](Point from, Point to) {
        return distanceBetween(from, place) + distanceBetween(place, to) < distanceBetween(from, to) + 1e-9;
    });
    if (leg != route.end()) {
        *leg = place;
        route.erase(route.begin(), leg + int{*(leg + 1) == place});
    }
    return route;
}

} // namespace polku
