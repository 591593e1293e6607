#include "core/search/stealth/guards.h"

#include "core/scene/sight.h"
#include "core/search/shortest_path.h"
#include "core/text.h"

#include <numbers>

namespace polku {
namespace {

constexpr double kTurn = 2 * std::numbers::pi;

double radiansOf(double degrees) {
    return degrees * kTurn / 360;
}

} // namespace

double scaleOfSenses(const Grid& grid) {
    return std::min(std::max(grid.width(), grid.height()) / 50.0, 1.0);
}

std::optional<QString> faultOfGuards(const Scene& scene) {
    for (const Guard& guard : scene.guards) {
        if (!scene.grid.isFree(guard.post)) {
            return Tr::tr("a guard is on a wall, at %1").arg(cellText(guard.post));
        }
    }
    return std::nullopt;
}

Guards::Guards(const Journey& journey, Senses senses, const Options& options)
    : m_journey(journey), m_senses(std::move(senses)), m_random(journey.task().scene.seed) {
    for (const Guard& guard : journey.task().scene.guards) {
        m_all.push_back(
            {.orders = guard, .wanders = options.wander && guard.patrol.isEmpty(), .facing = radiansOf(guard.facing)});
        m_places.push_back(centreOf(guard.post));
    }
    for (int count = 0; count < options.extra; ++count) {
        addWanderer();
    }
}

/// The unit's start, if chance finds no other.
Cell Guards::randomFreeCell() {
    const Grid& grid = m_journey.grid();
    for (int tries = 0; tries < 100; ++tries) {
        if (const Cell cell{m_random.below(grid.width()), m_random.below(grid.height())}; grid.isFree(cell)) {
            return cell;
        }
    }
    return m_journey.unit(0).start;
}

void Guards::addWanderer() {
    const double far = 15 * scaleOfSenses(m_journey.grid());
    const auto gapOf = [this](Cell cell) { return distanceBetween(centreOf(cell), centreOf(m_journey.unit(0).start)); };
    Cell post = randomFreeCell();
    for (int tries = 0; tries < 50 && gapOf(post) <= far; ++tries) {
        post = std::ranges::max(post, randomFreeCell(), {}, gapOf);
    }
    m_all.push_back({.orders = {post}, .wanders = true, .facing = m_random.share() * kTurn});
    m_places.push_back(centreOf(post));
}

bool Guards::areStill() const {
    return std::ranges::all_of(m_all, [](const Sentry& sentry) {
        return !sentry.wanders && sentry.orders.patrol.isEmpty() && sentry.way.empty() && sentry.pause <= 0 &&
               sentry.facing == radiansOf(sentry.orders.facing);
    });
}

bool Guards::watch(Cell cell, Point near, double reach) const {
    const Grid& grid = m_journey.grid();
    for (std::size_t index = 0; index < m_all.size(); ++index) {
        const Point gap = centreOf(cell) - m_places[index];
        if (lengthOf(gap) > m_senses.range || distanceBetween(near, m_places[index]) > reach) {
            continue;
        }
        const double aside = std::abs(std::remainder(std::atan2(gap.y, gap.x) - m_all[index].facing, kTurn));
        if ((cellAt(m_places[index]) == cell || aside <= radiansOf(m_senses.angle / 2) + 1e-9) &&
            meanCostAlong(cellAt(m_places[index]), cell, [&](Cell any) { return grid.at(any); })) {
            return true;
        }
    }
    return false;
}

void Guards::move() {
    constexpr double kSpeed = 1.5;
    constexpr double kLongestPause = 2;
    for (std::size_t index = 0; index < m_all.size(); ++index) {
        Sentry& sentry = m_all[index];
        Point& place = m_places[index];
        if (sentry.way.empty() && sentry.pause > 0) {
            sentry.pause -= kSecondsOfSubStep;
        } else if (sentry.way.empty()) {
            chooseWay(sentry, cellAt(place));
        } else {
            const Point gap = centreOf(sentry.way.back()) - place;
            const double stride = kSpeed * kSecondsOfSubStep / m_journey.groundCostAt(cellAt(place));
            turn(sentry, gap == Point{} ? sentry.facing : std::atan2(gap.y, gap.x));
            if (lengthOf(gap) > stride) {
                place = place + (gap * (stride / lengthOf(gap)));
            } else {
                place = centreOf(sentry.way.back());
                sentry.way.pop_back();
                sentry.pause = sentry.way.empty() ? kSecondsOfSubStep + (m_random.share() * kLongestPause) : 0;
            }
        }
    }
}

/// Half a turn takes half a second.
void Guards::turn(Sentry& sentry, double towards) {
    constexpr double kMost = kTurn * kSecondsOfSubStep;
    const double gap = std::remainder(towards - sentry.facing, kTurn);
    sentry.facing = std::abs(gap) <= kMost ? towards : sentry.facing + std::copysign(kMost, gap);
}

void Guards::chooseWay(Sentry& sentry, Cell from) {
    const QList<Cell>& patrol = sentry.orders.patrol;
    if (sentry.wanders) {
        sendTo(sentry, from, randomFreeCell());
    } else if (!patrol.isEmpty()) {
        sendTo(sentry, from, patrol.value(sentry.nextStop, sentry.orders.post));
        sentry.nextStop = (sentry.nextStop + 1) % (patrol.size() + 1);
    } else if (from != sentry.orders.post) {
        sendTo(sentry, from, sentry.orders.post);
    } else {
        turn(sentry, radiansOf(sentry.orders.facing));
    }
}

/// Where there is no way, it thinks again in a second.
void Guards::sendTo(Sentry& sentry, Cell from, Cell to) {
    const Grid& grid = m_journey.grid();
    sentry.way = grid.isFree(from) && grid.isFree(to) ? shortestPath(m_journey.task(), from, to).path : Path();
    std::ranges::reverse(sentry.way);
    sentry.pause = sentry.way.empty() ? 1 : 0;
}

void Guards::hear(Point spot, double radius) {
    for (std::size_t index = 0; index < m_all.size(); ++index) {
        Sentry& sentry = m_all[index];
        // It keeps to the spot that it is heading for, until the noise has moved on.
        const bool isOnItsWay = !sentry.way.empty() && distanceBetween(centreOf(sentry.way.front()), spot) < 3;
        if (distanceBetween(m_places[index], spot) < radius && !isOnItsWay &&
            (!sentry.way.empty() || sentry.pause <= 0)) {
            sendTo(sentry, cellAt(m_places[index]), cellAt(spot));
            sentry.way.resize(sentry.way.size() -
                              std::size_t{sentry.way.size() > 1 && centreOf(sentry.way.back()) == m_places[index]});
        }
    }
}

void Guards::followEdits() {
    for (std::size_t index = 0; index < m_all.size(); ++index) {
        const Cell cell = m_journey.asideFrom(cellAt(m_places[index]), m_journey.grid());
        m_places[index] = cell == cellAt(m_places[index]) ? m_places[index] : centreOf(cell);
        if (Sentry& sentry = m_all[index]; !sentry.way.empty()) {
            sendTo(sentry, cell, sentry.way.front());
        }
    }
}

void Guards::addPoses(Poses& poses) const {
    for (std::size_t index = 0; index < m_all.size(); ++index) {
        const Bearing facing = bearingOf(Point{std::cos(m_all[index].facing), std::sin(m_all[index].facing)});
        poses.emplace_back(m_places[index], Role::Guard, static_cast<int>(facing));
    }
}

} // namespace polku
