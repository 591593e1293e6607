#include "widgets/render/routes.h"

#include "widgets/render/cell_painter.h"

#include <QPainterPath>

#include <ranges>

namespace polku {
namespace {

/// The part of a line that lies within a rectangle.
std::optional<QLineF> clipped(const QLineF& line, const QRectF& window) {
    double from = 0;
    double to = 1;
    const auto keepWithin = [&](double start, double change, double low, double high) {
        if (change == 0) {
            return start >= low && start <= high;
        }
        const double atLow = (low - start) / change;
        const double atHigh = (high - start) / change;
        from = std::max(from, std::min(atLow, atHigh));
        to = std::min(to, std::max(atLow, atHigh));
        return from < to;
    };
    if (!keepWithin(line.x1(), line.dx(), window.left(), window.right()) ||
        !keepWithin(line.y1(), line.dy(), window.top(), window.bottom())) {
        return std::nullopt;
    }
    return QLineF(line.pointAt(from), line.pointAt(to));
}

/// Where a bearing would lead off the field, the cell's target does not.
Polyline streamlineFrom(Point place, const Frame& frame, std::size_t sheet) {
    constexpr std::size_t kMostPoints = 20'000;
    constexpr double kStride = 0.4;
    Polyline line{place};
    for (auto entry = frame.entryAt(sheet, cellAt(place)); entry && line.size() < kMostPoints;
         entry = frame.entryAt(sheet, cellAt(place))) {
        const Point ahead = place + (wayOf(static_cast<Bearing>(entry->value)) * kStride);
        place = entry->role == Role::Flow && frame.entryAt(sheet, cellAt(ahead)) ? ahead : centreOf(entry->target);
        if (place == line.back()) {
            break;
        }
        line.push_back(place);
    }
    return line;
}

} // namespace

Polyline followArrows(const Frame& frame, std::size_t sheet, Node from) {
    constexpr int kMostArrows = 50'000;
    const Sheet& spec = frame.trace().script().sheets[sheet];
    Polyline line{frame.trace().placeOf(sheet, from)};
    if (spec.arrows == Arrows::Bearings) {
        return streamlineFrom(line.front(), frame, sheet);
    }
    const auto extendTo = [&](Point next) {
        const Point last = line.back();
        const Point before = last - line[line.size() - std::min<std::size_t>(line.size(), 2)];
        const bool goesStraightOn = line.size() > 1 && before.x * (next.y - last.y) == before.y * (next.x - last.x);
        (goesStraightOn ? line.back() : line.emplace_back()) = next;
    };
    std::optional<Entry> entry = frame.entryAt(sheet, from);
    for (int arrows = 0; entry && entry->targetNode != from && arrows < kMostArrows; ++arrows) {
        if (spec.bendOf) {
            extendTo(centreOf(spec.bendOf(entry->cell, entry->target)));
        }
        from = entry->targetNode;
        extendTo(frame.trace().placeOf(sheet, from));
        entry = frame.entryAt(sheet, from);
    }
    return line;
}

Polyline restOf(Polyline route, Point place) {
    const auto leg = std::ranges::adjacent_find(route, [place](Point from, Point to) {
        return distanceBetween(from, place) + distanceBetween(place, to) < distanceBetween(from, to) + 2e-3;
    });
    if (leg != route.end()) {
        *leg = place;
        route.erase(route.begin(), leg + int{*(leg + 1) == place});
    }
    return route;
}

void Polylines::add(std::span<const Point> corners, double gap) {
    if (corners.empty()) {
        return;
    }
    const auto shortOf = [&](Point end, auto others) {
        const auto other = std::ranges::find_if(others, [&](Point corner) { return corner != end; });
        const Point way = other != others.end() ? *other - end : Point{};
        return m_viewport.pointOf(end + (way * (gap / std::max({std::abs(way.x), std::abs(way.y), 1.0}))));
    };
    QPointF from = shortOf(corners.front(), corners);
    for (std::size_t index = 1; index < corners.size(); ++index) {
        if (corners[index] == corners[index - 1]) {
            continue;
        }
        const QPointF to = corners[index] == corners.back() ? shortOf(corners.back(), corners | std::views::reverse)
                                                            : m_viewport.pointOf(corners[index]);
        // Turns that are closer together than this cannot be seen.
        if ((to - from).manhattanLength() < 1.5 && index + 1 < corners.size()) {
            continue;
        }
        if (const std::optional<QLineF> line = clipped({from, to}, m_viewport.window); line && !line->isNull()) {
            m_lines.append(*line);
        }
        from = to;
    }
}

void Polylines::paint(QPainter& painter, const QColor& colour, double width, Qt::PenStyle style) const {
    // Round joins take Qt's general stroker, whose time grows faster than the path does.
    constexpr qsizetype kMostWithJoins = 150;
    if (paintsPixels(painter) && m_lines.size() > kMostWithJoins) {
        painter.setPen(QPen(colour, width, style, Qt::SquareCap));
        painter.drawLines(m_lines);
        return;
    }
    QPainterPath path;
    for (const QLineF& line : m_lines) {
        if (path.isEmpty() || path.currentPosition() != line.p1()) {
            path.moveTo(line.p1());
        }
        path.lineTo(line.p2());
    }
    if (!path.isEmpty()) {
        painter.strokePath(path, QPen(colour, width, style, Qt::RoundCap, Qt::RoundJoin));
    }
}

} // namespace polku
