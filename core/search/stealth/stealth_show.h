#pragma once

#include "core/search/shortest_path.h"
#include "core/search/stealth/stealth_planner.h"
#include "core/search/stealth/stealth_script.h"
#include "core/search/walking/journey.h"

namespace polku {

/// Tells an observer of a sneaking unit's mesh, plans and trail. What happens within a tick is kept for its one step.
template <class Observer>
class StealthShow {
public:
    StealthShow(const Journey& journey, Observer& observer) : m_journey(journey), m_observer(observer) {}

    void mesh(const CoverMesh& cover, Cell unit) {
        m_isMeshShown = true;
        const std::vector<Mesh::Polygon>& polygons = cover.mesh->polygons();
        m_observer.note(Verbs::kBuildMesh, {}, {}, std::ssize(polygons) * kStraight);
        if constexpr (Observer::kIsWatching) {
            for (const Mesh::Polygon& polygon : polygons) {
                m_observer.change(Verbs::kShowPolygon, nodeAt(polygon.first), nodeAt(polygon.last), 0);
                if (cover.isCover(polygon.first)) {
                    m_observer.change(Verbs::kShowCover, nodeAt(polygon.first), nodeAt(polygon.last), 0);
                }
            }
            const Task& task = m_journey.task();
            if (const Cell goal = task.scene.goal(); m_journey.grid().isFree(goal) && m_journey.grid().isFree(unit)) {
                m_observer.draw(Rank::Change, Verbs::kShowShortest, {}, 0,
                                [&] { return centresOf(cornersOf(shortestPath(task, unit, goal).path)); });
            }
        }
    }

    /// Only the first plan on a mesh is shown step by step, to the observer that this returns.
    Observer& beginFirstPlan() {
        dropPlan();
        m_observer.phase();
        return m_observer;
    }

    void beginPlan() {
        m_isPlanNew = true;
        m_rejected.clear();
    }

    void reject(const StealthRoute& route, Point place, Cell watched, auto& observerOfPlan) {
        if constexpr (Observer::kIsWatching) {
            m_rejected.push_back(route.lineFrom(place));
            observerOfPlan.draw(Rank::Step, Verbs::kReject, nodeAt(watched), 0, [this] { return m_rejected.back(); });
        }
    }

    void turnAt(Point place) { m_walked.push_back(place); }

    void tick(const StealthRoute& route, Point place, bool isSeen) {
        if (std::exchange(m_isMeshShown, false)) {
            m_observer.change(Verbs::kForgetSearch, {}, {}, 0);
            m_observer.change(Verbs::kHideMesh, {}, {}, 0);
        }
        if (std::exchange(m_isPlanNew, false)) {
            dropPlan();
            for (const Polyline& line : m_rejected) {
                m_observer.draw(Rank::Change, Verbs::kReject, {}, 0, [&]() -> const Polyline& { return line; });
            }
            m_observer.draw(Rank::Change, Verbs::kAccept, {}, 0, [&] { return route.lineFrom(place); });
        }
        if (m_walked.size() > 1 || m_walked.back() != place) {
            m_walked.push_back(place);
            m_observer.draw(Rank::Change, Verbs::kWalkOn, {}, 0, [this] { return m_walked; });
            m_walked = {place};
        }
        if (isSeen) {
            m_observer.note(Verbs::kBeSeen, nodeAt(cellAt(place)), {}, 0);
        }
    }

private:
    using Verbs = StealthVerbs;

    [[nodiscard]] Node nodeAt(Cell cell) const { return m_journey.task().grid().layout().nodeAt(cell); }
    void dropPlan() { m_observer.change(Verbs::kDropPlan, {}, {}, 0); }

    const Journey& m_journey;
    Observer& m_observer;
    bool m_isMeshShown = false;
    bool m_isPlanNew = false;
    std::vector<Polyline> m_rejected;
    Polyline m_walked{centreOf(m_journey.task().scene.start())};
};

} // namespace polku
