#pragma once

#include "core/search/flow/field.h"

namespace polku {

/// What fast marching offers a cell of this cost, given the lower of its settled neighbours on each axis. One of the
/// two may be infinite.
Cost marchedValue(Cost horizontal, Cost vertical, Cost cost);

/// Integrates the pieces of consecutive legs together by fast marching: from the goal if the last leg is the goal's,
/// and otherwise from 0 beyond its exit. On the graph for large units, the wave then goes on into the cells of those
/// sectors that only small ones fit.
template <class Observer>
std::shared_ptr<Patch> march(FlowContext& context, const PortalGraph& graph, const std::vector<Leg>& legs, Cell goal,
                             Observer& observer);

} // namespace polku
