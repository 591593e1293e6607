#include "core/search/hierarchy/corridors.h"

#include "core/scene/random.h"

#include <set>

namespace polku {
namespace {

AbstractRoute routeBetween(Cell from, Cell to, const Task& task, const Hierarchy& hierarchy, Work& work) {
    const Scene scene{.grid = task.scene.grid, .moves = task.scene.moves, .units = {{.start = from, .goal = to}}};
    Silent silent;
    return findAbstractRoute(task.on(scene), hierarchy, work, work, silent);
}

std::shared_ptr<const CollisionRisks> rateRisks(const Task& task, const PortalGraph& graph) {
    constexpr std::size_t kRoutes = 200;
    const Sectors& clusters = graph.sectors();
    const Hierarchy hierarchy = hierarchyOf(graph);
    Random random(task.scene.seed);
    const auto anyCell = [&] { return Cell{random.below(graph.map().width()), random.below(graph.map().height())}; };
    std::vector<double> risks(clusters.count());
    Work work;
    for (std::size_t routes = 0, tries = 0; routes < kRoutes && tries < 50 * kRoutes; ++tries) {
        if (const std::array ends{anyCell(), anyCell()}; graph.joins(ends[0], ends[1])) {
            std::set visited{clusters.at(ends[0])};
            for (const Waypoint& waypoint : routeBetween(ends[0], ends[1], task, hierarchy, work).waypoints) {
                visited.insert(clusters.at(graph.crossingOf(waypoint.portal).entered));
            }
            std::ranges::for_each(visited, [&](SectorId cluster) { ++risks[indexOf(cluster)]; });
            if (!task.goesOnPreparing(++routes, kRoutes)) {
                return nullptr;
            }
        }
    }

    std::vector<double> ofFreeOnes;
    for (const SectorId cluster : clusters.meeting(graph.map().box())) {
        int windowCells = 0;
        for (const Direction heading : kStraightDirections) {
            clusters.edgeOf(cluster, heading).forEachCell([&](Cell cell) {
                windowCells += int{graph.map().isFree(cell) && graph.map().isFree(cell - offsetOf(heading))};
            });
        }
        risks[indexOf(cluster)] /= std::max(windowCells, 1);
        ofFreeOnes.insert(ofFreeOnes.end(), std::size_t{graph.pieceCountOf(cluster) > 0}, risks[indexOf(cluster)]);
    }
    std::ranges::sort(ofFreeOnes);
    const auto percentile = [&](std::size_t percent) {
        return ofFreeOnes.empty() ? 0 : ofFreeOnes[(ofFreeOnes.size() - 1) * percent / 100];
    };
    CollisionRisks rated;
    std::ranges::transform(risks, std::back_inserter(rated.levels),
                           [&](double risk) { return int{risk > percentile(50)} + int{risk > percentile(85)}; });
    return std::make_shared<const CollisionRisks>(std::move(rated));
}

} // namespace

const CollisionRisks* collisionRisksFor(const Task& task) {
    const PortalGraph& graph = clustersFor(task);
    task.workspace.kept<Evolution>().update(task, graph.sectors().side());
    if (task.stop.stop_requested()) {
        return nullptr;
    }
    return task.workspace.kept<Prepared<CollisionRisks>>().of(
        task.scene, {1.0 * graph.sectors().side(), 1.0 * task.scene.seed}, [&] { return rateRisks(task, graph); });
}

std::optional<Corridor> Corridor::between(Cell from, Cell to, const Task& task, const CollisionRisks& risks,
                                          Work& work) {
    constexpr double kPenaltyOfLevel = 0.25;
    const PortalGraph& graph = clustersFor(task);
    const Sectors& clusters = graph.sectors();
    if (!graph.joins(from, to)) {
        return std::nullopt;
    }
    Hierarchy hierarchy = hierarchyOf(graph);
    hierarchy.penaltyAt = [&](Cell cell) { return 1 + (kPenaltyOfLevel * risks.levels[indexOf(clusters.at(cell))]); };
    const AbstractRoute route = routeBetween(from, to, task, hierarchy, work);

    Corridor corridor;
    corridor.m_evolution = &task.workspace.kept<Evolution>();
    corridor.m_lowestCost = task.scene.grid.lowestCost();
    corridor.m_exits[clusters.at(to)] = {to, 0};
    corridor.m_cost = route.cost - (route.waypoints.empty() ? 0 : route.waypoints.back().g);
    // From the goal back, so that a cluster keeps the last of its exits.
    for (auto waypoint = route.waypoints.rbegin(); waypoint != route.waypoints.rend(); ++waypoint) {
        const Crossing crossing = graph.crossingOf(waypoint->portal);
        corridor.m_exits.try_emplace(
            clusters.at(crossing.left()),
            Exit{crossing.left(), corridor.m_cost + (kStraight * costOf(graph.map().at(crossing.entered)))});
        const auto before = std::next(waypoint);
        corridor.m_cost +=
            before == route.waypoints.rend()
                ? waypoint->g
                : std::ranges::find(graph.edgesOf(before->portal), waypoint->portal, &AbstractGraph::Edge::to)->cost();
    }
    return corridor;
}

std::vector<Box> Corridor::boxes() const {
    std::vector<Box> boxes;
    std::ranges::transform(std::views::keys(m_exits), std::back_inserter(boxes),
                           [this](SectorId cluster) { return m_evolution->sectors().boxOf(cluster); });
    return boxes;
}

Cost Corridor::estimateAt(Cell cell) const {
    const auto exit = m_exits.find(m_evolution->sectors().at(cell));
    return exit == m_exits.end()
               ? kInfinite
               : m_evolution->genomeAt(cell).estimate(cell - exit->second.cell, m_lowestCost) + exit->second.rest;
}

} // namespace polku
