#pragma once

#include "core/algorithms/algorithm.h"

#include <deque>

namespace polku {

/// Every algorithm, family by family.
const std::deque<Algorithm>& catalogue();

/// Throws an Error that lists the ids.
const Algorithm& algorithmById(const QString& id);

QString idOf(Family family);
QString labelOf(Family family);
QString idOf(Use use);

} // namespace polku
