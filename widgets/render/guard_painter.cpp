#include "widgets/render/guard_painter.h"

#include "widgets/render/routes.h"
#include "widgets/render/unit_painter.h"

#include <QtMath>

namespace polku {
namespace {

struct Stance {
    Point place;
    /// In degrees.
    double facing = 0;
};

Point wayOfDegrees(double degrees) {
    return {std::cos(qDegreesToRadians(degrees)), std::sin(qDegreesToRadians(degrees))};
}

const Senses* sensesOf(const Picture& picture) {
    const Script* script = picture.walks() ? &picture.frame->trace().script() : nullptr;
    return script != nullptr && script->senses ? &*script->senses : nullptr;
}

std::vector<Stance> stancesOf(const Picture& picture) {
    const Poses& poses = picture.frame->trace().posesAt(picture.frame->tick());
    const Poses& others = posesTowards(*picture.frame, picture.glide);
    std::vector<Stance> stances;
    for (std::size_t index = 0; index < poses.size(); ++index) {
        if (poses[index].role() == Role::Guard) {
            const double turn =
                std::remainder(others[index].group() - poses[index].group(), 256) * std::abs(picture.glide);
            stances.push_back(
                {placeOf(index, poses, others, picture.glide), (poses[index].group() + turn) * 360 / 256});
        }
    }
    return stances;
}

/// Where a ray first meets a wall, or its end.
Point endOfRay(Point from, Point way, double range, const Grid& grid) {
    const Cell step{way.x < 0 ? -1 : 1, way.y < 0 ? -1 : 1};
    double length = 0;
    for (Cell cell = cellAt(from); length < range && grid.isFree(cell);) {
        const double toColumn = std::abs((cell.x + (step.x / 2.0) - from.x) / way.x);
        const double toRow = std::abs((cell.y + (step.y / 2.0) - from.y) / way.y);
        const bool isSideways = way.y == 0 || (way.x != 0 && toColumn < toRow);
        length = isSideways ? toColumn : toRow;
        cell = cell + (isSideways ? Cell{step.x, 0} : Cell{0, step.y});
    }
    return from + (way * std::min(length, range));
}

void paintCone(QPainter& painter, const Stance& stance, const Senses& senses, const Picture& picture,
               const Viewport& viewport) {
    const int rays = qCeil(senses.angle * std::clamp(senses.range * viewport.cellSize / 150, 0.3, 2.0));
    QPolygonF cone{viewport.pointOf(stance.place)};
    for (int ray = 0; ray <= rays; ++ray) {
        const Point way = wayOfDegrees(stance.facing + (senses.angle * ((1.0 * ray / rays) - 0.5)));
        cone.append(viewport.pointOf(endOfRay(stance.place, way, senses.range, picture.scene.grid)));
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(picture.theme.of(Role::Cone).fill);
    painter.drawPolygon(viewport.window.contains(cone.boundingRect()) ? cone : cone.intersected(viewport.window));
}

} // namespace

void paintSenses(QPainter& painter, const Picture& picture, const Viewport& viewport) {
    const Theme& theme = picture.theme;
    Polylines patrols(viewport);
    for (const Guard& guard : picture.shows(Role::Guard) ? picture.scene.guards : QList<Guard>()) {
        Polyline round{centreOf(guard.post)};
        for (const Cell stop : guard.patrol) {
            round.push_back(centreOf(stop));
            patrols.add(ringAround(round.back(), std::max(0.2, 3 / viewport.cellSize), 4));
        }
        round.resize(round.size() + std::size_t{guard.patrol.size() > 1}, round.front());
        patrols.add(round);
    }
    patrols.paint(painter, mixed(theme.of(Role::Guard).fill, theme.ground, 0.35), 1);

    const Senses* senses = sensesOf(picture);
    if (senses == nullptr) {
        return;
    }
    for (const Stance& stance : picture.shows(Role::Cone) ? stancesOf(picture) : std::vector<Stance>()) {
        paintCone(painter, stance, *senses, picture, viewport);
    }
    const Poses& poses = picture.frame->trace().posesAt(picture.frame->tick());
    if (const auto noise = senses->noise.find(poses.front().role());
        noise != senses->noise.end() && picture.shows(Role::Noise)) {
        Viewport ofMap = viewport;
        ofMap.window &= viewport.rectOf(QRect(0, 0, picture.scene.grid.width(), picture.scene.grid.height()));
        Polylines ring(ofMap);
        ring.add(ringAround(placeOf(0, poses, posesTowards(*picture.frame, picture.glide), picture.glide),
                            noise->second, 64));
        ring.paint(painter, theme.of(Role::Noise).ink, 1);
    }
}

void paintGuard(QPainter& painter, QPointF centre, double radius, Point facing, const Theme& theme, bool isHollow) {
    const QPointF ahead = QPointF(facing.x, facing.y) * radius;
    const QPointF aside(-ahead.y(), ahead.x());
    const QColor colour = theme.of(Role::Guard).fill;
    painter.setPen(QPen(isHollow ? colour : theme.paper, 1, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(isHollow ? theme.paper : colour);
    painter.drawPolygon(
        QPolygonF({ahead * 1.2, (aside * 0.9) - (ahead * 0.8), ahead * -0.35, (aside * -0.9) - (ahead * 0.8)})
            .translated(centre));
}

void paintGuards(QPainter& painter, const Picture& picture, const Viewport& viewport) {
    const bool isSimulated = sensesOf(picture) != nullptr;
    const auto paint = [&](const Stance& stance, bool isHollow) {
        if (const QPointF centre = viewport.pointOf(stance.place);
            viewport.window.contains(centre) && picture.shows(Role::Guard)) {
            paintGuard(painter, centre, std::clamp(viewport.cellSize * 0.45, 5.5, 14.0), wayOfDegrees(stance.facing),
                       picture.theme, isHollow);
        }
    };
    for (const Guard& guard : picture.scene.guards) {
        paint({centreOf(guard.post), 1.0 * guard.facing}, isSimulated);
    }
    for (const Stance& stance : isSimulated ? stancesOf(picture) : std::vector<Stance>()) {
        paint(stance, false);
    }
}

} // namespace polku
