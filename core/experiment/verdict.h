#pragma once

#include "core/experiment/run.h"

namespace polku {

/// A result in a few words, such as "cost 31.4 · 6% over optimal".
QString verdictOf(const Result& result, const std::optional<PathCost>& optimum);

/// The part of the verdict after the cost.
QString judgementOf(const Result& result, const std::optional<PathCost>& optimum);

/// What of the scene the algorithm takes no notice of, in a few words. Empty if nothing.
QString caveatOf(const Algorithm& algorithm, const Scene& scene);
QString withCaveats(const QString& verdict, const Algorithm& algorithm, const Scene& scene);

/// With three digits and a fitting unit.
QString durationText(Duration duration);

} // namespace polku
