#pragma once

#include "core/search/hierarchy/hierarchy_script.h"

namespace polku {

inline constexpr Parameter<int> kClusterSide{"cluster"};
ParameterSpec clusterSideSpec();

/// The graph of HPA*'s clusters, brought up to date. It must not be used if the task was cancelled.
const PortalGraph& clustersFor(const Task& task, int wideWindow = 6);

Hierarchy hierarchyOf(const PortalGraph& clusters);

struct ClusterVerbs {
    static constexpr Verb kCut = HierarchyVerbs::kEnd;
    static constexpr Verb kOutline = kCut + 1;
    static constexpr Verb kEnd = kCut + 2;
};

/// The first step: the map, cut into clusters.
void showClusters(const Sectors& sectors, const NodeLayout& layout, Recorder& recorder);
inline void showClusters(const Sectors& /*sectors*/, const NodeLayout& /*layout*/, Silent& /*observer*/) {}

/// The lines and the words of that step, and of `showGraph` for clusters.
void tellClusters(Script& script);

} // namespace polku
