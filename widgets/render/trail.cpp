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

/// The last few thousand moves of the present trial.
Polyline latestWayOf(const Frame& frame) {
    constexpr Tick kMostTicks = 10'000;
    const Trace& trace = frame.trace();
    Polyline way;
    for (Tick tick = frame.tick(); tick >= std::max(frame.tick() - kMostTicks, 0); --tick) {
        const Point place = trace.posesAt(tick)[trace.script().watchedUnit.value_or(0)].place();
        if (!way.empty() && distanceBetween(place, way.back()) > 2) {
            break;
        }
        way.push_back(place);
    }
    return way;
}

} // namespace

bool showsTrailByCell(const Picture& picture, const Viewport& viewport) {
    constexpr double kSmallestWithTrail = 6;
    return picture.hasTrail() && picture.shows(Role::Walked) && viewport.cellSize >= kSmallestWithTrail;
}

bool isTrailALine(const Theme& theme, const Trace& trace) {
    return !theme.pathFillsCells || trace.largestLearned() > 0;
}

Treading treadingAt(const Picture& picture, Cell cell) {
    const std::optional<Entry> entry =
        picture.frame->entryAt(picture.frame->trace().script().sheetOfTrail.value_or(0), cell);
    return Treading(entry ? entry->value : 0);
}

void paintTrail(QPainter& painter, const Picture& picture, const Viewport& viewport) {
    const Theme& theme = picture.theme;
    if (!showsTrailByCell(picture, viewport)) {
        Polylines way(viewport);
        way.add(picture.shows(Role::Walked) ? latestWayOf(*picture.frame) : Polyline());
        way.paint(painter, colourAlong(theme.trail, 0.4), 1.5);
        return;
    }
    const bool isALine = isTrailALine(theme, picture.frame->trace());
    std::vector lines(kShades, Polylines(viewport));
    std::array<QPainterPath, kShades> fills;
    const QRect cells = viewport.visibleCells(picture.scene.grid);
    Box{{cells.left(), cells.top()}, {cells.right(), cells.bottom()}}.forEachCell([&](Cell cell) {
        const Treading treading = treadingAt(picture, cell);
        if (treading.visits() > 0 && !isALine && picture.scene.grid.isFree(cell)) {
            fills[shadeOf(treading)].addRect(viewport.rectOf(cell).adjusted(0.5, 0.5, -0.5, -0.5));
        }
        for (const Direction direction : kDirections) {
            if (treading.entries().contains(direction) && isALine) {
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

} // namespace polku
