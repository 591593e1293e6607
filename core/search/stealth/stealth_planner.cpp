#include "core/search/stealth/stealth_planner.h"

#include "core/search/cell_states.h"

#include <queue>
#include <ranges>

namespace polku {
namespace {

struct Reached {
    double g = INFINITY;
    /// The one that it was entered by.
    const Mesh::Portal* portal = nullptr;
    bool isClosed = false;
};

/// Whether a line meets a cell, if only at a corner.
bool touches(Point from, Point to, Cell cell) {
    constexpr double kHalf = 0.5 + 1e-6;
    const Point way = to - from;
    const Point gap = centreOf(cell) - from;
    return std::abs((way.x * gap.y) - (way.y * gap.x)) <= kHalf * (std::abs(way.x) + std::abs(way.y)) &&
           std::abs(gap.x - (way.x / 2)) <= kHalf + std::abs(way.x / 2) &&
           std::abs(gap.y - (way.y / 2)) <= kHalf + std::abs(way.y / 2);
}

/// A line along one of a polygon's sides could brush a wall, so it bends inwards.
std::optional<Point> bendOf(Point from, Point to, const Mesh::Polygon& polygon) {
    const Point middle = (from + to) * 0.5;
    const Point inside{std::clamp<double>(middle.x, polygon.first.x, polygon.last.x),
                       std::clamp<double>(middle.y, polygon.first.y, polygon.last.y)};
    const bool isAlongSide = (from.x == to.x && std::abs(inside.x - middle.x) == 0.5) ||
                             (from.y == to.y && std::abs(inside.y - middle.y) == 0.5);
    return isAlongSide && from != to ? std::optional(inside) : std::nullopt;
}

} // namespace

Polyline StealthRoute::lineFrom(Point place) const {
    Polyline line{place};
    std::ranges::transform(stops | std::views::reverse, std::back_inserter(line), &Stop::place);
    return line;
}

double StealthPlanner::costOf(Step step) const {
    const Mesh::Polygon& from = m_mesh.polygon(step.first);
    const Mesh::Polygon& to = m_mesh.polygon(step.second);
    double cost = distanceBetween(centreOf(from), centreOf(to)) * to.cost;
    cost *= m_cover.isCover(from.first) && m_cover.isCover(to.first) ? 1 : 1 + m_caution.exposure;
    for (const Point guard : m_guards.places()) {
        const double distance = distanceBetween(guard, centreOf(to));
        cost *= distance <= m_caution.dangerRadius ? 1 + m_caution.risk : 1;
        cost *= distance < distanceBetween(guard, centreOf(from)) ? 1 + m_caution.approach : 1;
    }
    // A hundred guards would take it past what a double holds.
    return std::min(cost, 1e290);
}

double StealthPlanner::costOf(const StealthRoute& route) const {
    double cost = 0;
    for (std::size_t index = 1; index < route.stops.size(); ++index) {
        cost += costOf({route.stops[index].polygon, route.stops[index - 1].polygon});
    }
    return cost;
}

StealthRoute StealthPlanner::routeBack(StealthRoute::Stop last, Point from, const auto& portalInto) const {
    StealthRoute route{{last}};
    for (;;) {
        const auto [place, within] = route.stops.back();
        const Mesh::Portal* portal = portalInto(within);
        if (const std::optional<Point> bend =
                bendOf(portal != nullptr ? portal->middle() : from, place, m_mesh.polygon(within))) {
            route.stops.push_back({*bend, within});
        }
        if (portal == nullptr) {
            return route;
        }
        route.stops.push_back({portal->middle(), portal->from});
    }
}

std::optional<StealthRoute> StealthPlanner::search(Point from, const auto& estimate, const auto& goalIn,
                                                   const std::set<Step>& bans, const auto& onTaken) {
    CellStates<Reached> states(m_task.workspace);
    const auto stateOf = [&](PolygonId id) -> Reached& { return states[static_cast<Node>(id)]; };
    std::priority_queue<std::pair<double, PolygonId>, std::vector<std::pair<double, PolygonId>>, std::greater<>> open;
    open.emplace(0, m_mesh.polygonAt(cellAt(from)));
    stateOf(open.top().second).g = 0;
    const std::int64_t generatedBefore = m_work.generated;
    while (!open.empty() && !m_task.isCancelledAt(m_work.expanded)) {
        const PolygonId id = open.top().second;
        open.pop();
        Reached& state = stateOf(id);
        if (std::exchange(state.isClosed, true)) {
            continue;
        }
        ++m_work.expanded;
        const Mesh::Polygon& polygon = m_mesh.polygon(id);
        onTaken(polygon, state.g);
        if (const std::optional<Point> end = goalIn(id)) {
            return routeBack({*end, id}, from, [&](PolygonId any) { return stateOf(any).portal; });
        }
        for (const Mesh::Portal& portal :
             std::span(m_mesh.portals()).subspan(polygon.firstPortal, polygon.endPortal - polygon.firstPortal)) {
            Reached& next = stateOf(portal.into);
            if (const double g =
                    next.isClosed || bans.contains({id, portal.into}) ? INFINITY : state.g + costOf({id, portal.into});
                g < next.g) {
                m_work.generated += int{next.portal == nullptr};
                m_work.mostStored = std::max(m_work.mostStored, m_work.generated - generatedBefore + 1);
                next = {g, &portal};
                open.emplace(g + estimate(m_mesh.polygon(portal.into)), portal.into);
            }
        }
    }
    return std::nullopt;
}

std::optional<StealthRoute> StealthPlanner::routeTo(Cell goal, Point from, const std::set<Step>& bans,
                                                    const std::function<void(const Mesh::Polygon&, double)>& onTaken) {
    const PolygonId last = m_mesh.polygonAt(goal);
    const double lowestCost = m_task.scene.grid.lowestCost();
    return search(
        from,
        [&](const Mesh::Polygon& polygon) {
            return lowestCost * distanceBetween(centreOf(polygon), centreOf(m_mesh.polygon(last)));
        },
        [&](PolygonId id) { return id == last ? std::optional(centreOf(goal)) : std::nullopt; }, bans,
        [&](const Mesh::Polygon& polygon, double g) {
            if (onTaken) {
                onTaken(polygon, g);
            }
        });
}

std::optional<StealthRoute> StealthPlanner::retreatFrom(Point from) {
    const auto isShelter = [&](Cell cell) {
        return m_cover.isCover(cell) && !m_guards.watch(cell, from, m_caution.awareness);
    };
    if (isShelter(cellAt(from))) {
        return StealthRoute();
    }
    return search(
        from, [](const Mesh::Polygon& /*polygon*/) { return 0.0; },
        [&](PolygonId id) {
            const Cell middle = cellAt(centreOf(m_mesh.polygon(id)));
            return isShelter(middle) ? std::optional(centreOf(middle)) : std::nullopt;
        },
        {}, [](const Mesh::Polygon& /*polygon*/, double /*g*/) {});
}

std::optional<std::pair<StealthPlanner::Step, Cell>> StealthPlanner::faultOf(const StealthRoute& route,
                                                                             Point from) const {
    if (m_guards.isEmpty() || route.stops.empty()) {
        return std::nullopt;
    }
    Point place = from;
    Step entry{route.stops.back().polygon, route.stops.back().polygon};
    for (auto stop = route.stops.rbegin(); stop != route.stops.rend(); place = stop++->place) {
        entry = stop->polygon == entry.second ? entry : Step{entry.second, stop->polygon};
        std::optional<Cell> watched;
        const Mesh::Polygon& polygon = m_mesh.polygon(stop->polygon);
        Box{polygon.first, polygon.last}.forEachCell([&](Cell cell) {
            if (!watched && touches(place, stop->place, cell) && m_guards.watch(cell, from, m_caution.awareness)) {
                watched = cell;
            }
        });
        if (watched) {
            // The first polygon is not entered, so it is the way out of it that is at fault.
            const auto next = std::find_if(stop, route.stops.rend(),
                                           [&](const auto& later) { return later.polygon != stop->polygon; });
            return std::pair(
                entry.first != entry.second || next == route.stops.rend() ? entry : Step{stop->polygon, next->polygon},
                *watched);
        }
    }
    return std::nullopt;
}

} // namespace polku
