#pragma once

#include "core/scene/scene.h"
#include "core/trace/trace.h"

namespace polku::test {

/// The first breach of the rules in the units' recorded walks, or nothing: two on a cell, a swap, crossing diagonals or
/// an illegal move. It shares no code with the planners.
QString firstCollisionIn(const Trace& trace, const Scene& scene);

} // namespace polku::test
