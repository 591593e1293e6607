#include "core/search/hierarchy/clusters.h"

#include "core/text.h"

namespace polku {

ParameterSpec clusterSideSpec() {
    return {.key = kClusterSide.key,
            .label = Tr::tr("Cluster"),
            .help = Tr::tr("The side of a cluster, in cells. Large ones make the graph smaller, and the legs longer."),
            .kind = ParameterSpec::Kind::Integer,
            .initial = 10,
            .minimum = Sectors::kShortestSide,
            .maximum = Sectors::kLongestSectorSide};
}

const PortalGraph& clustersFor(const Task& task, int wideWindow) {
    constexpr int kOfClusters = 2;
    auto& graph = task.workspace.kept<PortalGraph>(kOfClusters);
    graph.update(task.scene.grid, task.scene.moves, task.parameters[kClusterSide], task.goesOn(),
                 {.wideWindow = wideWindow, .avoidsCostlyGround = true});
    return graph;
}

Hierarchy hierarchyOf(const PortalGraph& clusters) {
    const Sectors& sectors = clusters.sectors();
    return {.graph = clusters,
            .partAt = [&sectors](Cell cell) { return indexOf(sectors.at(cell)); },
            .confinementAt = [&sectors](Cell cell) { return Confinement{.box = sectors.boxOf(sectors.at(cell))}; },
            .reachOfShortcuts = 2 * sectors.side()};
}

void showClusters(const Sectors& sectors, const NodeLayout& layout, Recorder& recorder) {
    recorder.note(ClusterVerbs::kCut, {}, {}, static_cast<Cost>(sectors.count()) * kStraight);
    for (std::size_t index = 0; index < sectors.count(); ++index) {
        const Box box = sectors.boxOf(static_cast<SectorId>(index));
        recorder.change(ClusterVerbs::kOutline, layout.nodeAt(box.first), layout.nodeAt(box.last), 0);
    }
}

void tellClusters(Script& script) {
    script.sheets[HierarchySheets::kRegions].outlinesAreas = true;
    script.labels[Role::Sector] = Tr::tr("Cluster");
    script.verbs[ClusterVerbs::kCut] = {.line = script.addLine(0, Tr::tr("cut the map into clusters")),
                                        .sentence = Tr::tr("Cut the map into square clusters: {value} of them. What is "
                                                           "found out about those serves every query."),
                                        .phase = Tr::tr("Clusters")};
    script.verbs[ClusterVerbs::kOutline] = {Effect::Area, HierarchySheets::kRegions, Role::Sector};
    tellGraph(script,
              Tr::tr("Each gap in this cluster's border gets a transition, and a wide one two: {value} in all. A "
                     "search within the cluster joins them."));
}

} // namespace polku
