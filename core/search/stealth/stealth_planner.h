#pragma once

#include "core/search/stealth/cover_mesh.h"
#include "core/search/stealth/guards.h"

#include <set>

namespace polku {

/// What makes a step from one polygon to the next dearer than its length. Each multiplies it by 1 plus itself.
struct Caution {
    /// Unless both are cover.
    double exposure = 0;
    /// For each guard within the danger radius.
    double risk = 0;
    /// For each guard that it brings nearer.
    double approach = 0;
    double dangerRadius = 0;
    /// The unit knows of the guards that are this near.
    double awareness = 0;
};

/// A way through the middles of portals.
struct StealthRoute {
    struct Stop {
        Point place;
        /// The one that the way to this stop lies in.
        Mesh::PolygonId polygon;
    };

    /// Those that are still to come, the last first.
    std::vector<Stop> stops;

    [[nodiscard]] Polyline lineFrom(Point place) const;
};

class StealthPlanner {
public:
    using PolygonId = Mesh::PolygonId;
    using Step = std::pair<PolygonId, PolygonId>;

    StealthPlanner(const Task& task, const CoverMesh& cover, const Guards& guards, const Caution& caution, Work& work)
        : m_task(task), m_cover(cover), m_mesh(*cover.mesh), m_guards(guards), m_caution(caution), m_work(work) {}

    /// A* for the guards as they stand, without the banned steps. `onTaken` may be empty.
    std::optional<StealthRoute> routeTo(Cell goal, Point from, const std::set<Step>& bans,
                                        const std::function<void(const Mesh::Polygon&, double)>& onTaken = {});

    /// To the nearest cover that is not watched. It has no stops if the unit is there.
    std::optional<StealthRoute> retreatFrom(Point from);

    /// The step to ban on account of the first watched cell that a route touches, and that cell. Nothing if it is
    /// clean.
    [[nodiscard]] std::optional<std::pair<Step, Cell>> faultOf(const StealthRoute& route, Point from) const;

    [[nodiscard]] double costOf(const StealthRoute& route) const;

private:
    [[nodiscard]] double costOf(Step step) const;
    [[nodiscard]] StealthRoute routeBack(StealthRoute::Stop last, Point from, const auto& portalInto) const;
    /// `goalIn(polygon)` gives the place to end at, if it has one.
    std::optional<StealthRoute> search(Point from, const auto& estimate, const auto& goalIn, const std::set<Step>& bans,
                                       const auto& onTaken);

    const Task& m_task;
    const CoverMesh& m_cover;
    const Mesh& m_mesh;
    const Guards& m_guards;
    Caution m_caution;
    Work& m_work;
};

} // namespace polku
