#pragma once

#include "core/formats/import.h"

namespace polku {

/// A scene whose one algorithm is the trace. Posthoc's traces do not name their maps, so it takes the one that Polku
/// wrote into it; or else the `.grid` or `.map` beside it that it fits; or else the open one. Throws an Error.
OpenedFile openTraceAndMap(const QString& path, const ImportOptions& options);

} // namespace polku
