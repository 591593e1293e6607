#include "widgets/render/hatching.h"

#include <QPainterPath>

#include <numeric>

namespace polku {

namespace {

constexpr double kHatchPitch = 5;

/// The pattern is anchored at `origin`, so that it runs on from one area into the next.
void addHatch(QPainterPath& path, const QRectF& area, Hatch hatch, QPointF origin, double pitch) {
    const auto forEachPlace = [pitch](double from, double to, double anchor, const auto& visit) {
        for (int line = qCeil(((from - anchor) / pitch) - 0.5); anchor + ((line + 0.5) * pitch) < to; ++line) {
            visit(anchor + ((line + 0.5) * pitch));
        }
    };
    const auto addLine = [&path](QPointF from, QPointF to) {
        path.moveTo(from);
        path.lineTo(to);
    };
    if (hatch == Hatch::Level || hatch == Hatch::Squares) {
        forEachPlace(area.top(), area.bottom(), origin.y(),
                     [&](double y) { addLine({area.left(), y}, {area.right(), y}); });
    }
    if (hatch == Hatch::Upright || hatch == Hatch::Squares) {
        forEachPlace(area.left(), area.right(), origin.x(),
                     [&](double x) { addLine({x, area.top()}, {x, area.bottom()}); });
    }
    if (hatch == Hatch::Falling) {
        // Along each line x - y is the same.
        forEachPlace(area.left() - area.bottom(), area.right() - area.top(), origin.x() - origin.y(), [&](double lead) {
            const double first = std::max(area.left(), area.top() + lead);
            const double last = std::min(area.right(), area.bottom() + lead);
            addLine({first, first - lead}, {last, last - lead});
        });
    }
    if (hatch == Hatch::Dots) {
        forEachPlace(area.top(), area.bottom(), origin.y(), [&](double y) {
            forEachPlace(area.left(), area.right(), origin.x(),
                         [&](double x) { addLine({x - 0.05, y}, {x + 0.05, y}); });
        });
    }
}

void strokeHatch(QPainter& painter, const QPainterPath& path, Hatch hatch, const Theme& theme) {
    const bool isDots = hatch == Hatch::Dots;
    painter.strokePath(path, QPen(mixed(theme.paper, theme.text, 0.55), isDots ? 1.6 : 0.6, Qt::SolidLine,
                                  isDots ? Qt::RoundCap : Qt::FlatCap));
}

} // namespace

void paintHatch(QPainter& painter, const QRectF& area, Hatch hatch, const Theme& theme) {
    if (hatch != Hatch::None) {
        QPainterPath path;
        addHatch(path, area, hatch, area.topLeft(), 3.7);
        strokeHatch(painter, path, hatch, theme);
    }
}

void paintHatches(QPainter& painter, const Picture& picture, const Viewport& viewport) {
    constexpr double kSmallestHatched = 4;
    if (!picture.theme.isGrey || picture.frame == nullptr || viewport.cellSize < kSmallestHatched) {
        return;
    }
    const CellColours colours(picture);
    const QRect cells = viewport.visibleCells(picture.scene.grid);
    const double pitch = viewport.cellSize / std::round(viewport.cellSize / kHatchPitch);
    std::vector<int> columns(static_cast<std::size_t>(cells.width()));
    std::iota(columns.begin(), columns.end(), cells.left());
    std::map<Hatch, QPainterPath> paths;
    for (int y = cells.top(); y <= cells.bottom(); ++y) {
        const std::vector<Hatch> hatches = colours.hatchesOf(y, columns);
        for (auto first = hatches.begin(); first != hatches.end();) {
            const auto end = std::find_if(first, hatches.end(), [first](Hatch next) { return next != *first; });
            const QRect run(columns[first - hatches.begin()], y, static_cast<int>(end - first), 1);
            addHatch(paths[*first], viewport.rectOf(run) & viewport.window, *first, viewport.origin, pitch);
            first = end;
        }
    }
    for (const auto& [hatch, path] : paths) {
        strokeHatch(painter, path, hatch, picture.theme);
    }
}

} // namespace polku
