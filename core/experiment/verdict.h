#pragma once

#include "core/experiment/run.h"

namespace polku {

/// A run in a few words, such as "cost 31.4 · 6% over optimal".
QString briefVerdictOf(const Run& run, const Scene& scene);
/// The same, with the reason for a path that is not the cheapest, if that is known.
QString verdictOf(const Run& run, const Scene& scene);
/// The part of the brief verdict after the cost.
QString judgementOf(const Run& run, const Scene& scene);

/// Why its path costs more than the optimum. Empty if it does not.
QString excuseOf(const Run& run, const Scene& scene);
/// What of the scene the algorithm takes no notice of, in a few words. Empty if nothing.
QString caveatOf(const Algorithm& algorithm, const Scene& scene);

} // namespace polku
