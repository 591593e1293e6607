#pragma once

#include "core/experiment/run.h"

namespace polku {

/// A `.trace.json` that Posthoc can draw. It holds the scene too, so that Polku can open it alone. Throws an Error.
void savePosthocTrace(const QString& path, const Scene& scene, const std::shared_ptr<const Trace>& trace);

} // namespace polku
