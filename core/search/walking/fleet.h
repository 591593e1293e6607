#pragma once

#include "core/search/walking/journey.h"

// What units that each go their own way, cell by cell, have in common.

namespace polku {

/// Two units that cannot share a cell cannot start on one either.
std::optional<QString> faultOfSharedStarts(const Scene& scene);

/// By unit. Such units leave the map when they arrive, or only one of them could.
std::vector<bool> whichShareGoals(const QList<Unit>& units);

std::vector<CounterSpec> fleetCounters(bool areMinor = false);

/// `task` is the run's own, and `costs` has what each unit's moves cost, plus 1 for each tick that it waited. It
/// searches for the units' optima, which is no part of an algorithm's time.
std::vector<std::int64_t> fleetCounts(const Task& task, const Journey& journey, const std::vector<Cost>& costs);

} // namespace polku
