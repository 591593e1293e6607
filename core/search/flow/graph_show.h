#pragma once

#include "core/search/sectors/portal_graph.h"
#include "core/trace/folded.h"

#include <stop_token>

// A graph is built apart from the search, and serves many. These tell of it afterwards, in the order of its building.
namespace polku {

/// The sectors, the windows, the edges and the islands, each a phase.
template <class Observer>
void showGraph(const PortalGraph& graph, Cell goal, const std::stop_token& stop, Observer& observer);

/// The sectors that an edit has made dirty, with their new windows.
template <class Observer>
void showRebuilt(const PortalGraph& graph, const std::vector<SectorId>& sectors, Observer& observer);

inline void showGraph(const PortalGraph& /*graph*/, Cell /*goal*/, const std::stop_token& /*stop*/,
                      Silent& /*observer*/) {}
inline void showRebuilt(const PortalGraph& /*graph*/, const std::vector<SectorId>& /*sectors*/, Silent& /*observer*/) {}

} // namespace polku
