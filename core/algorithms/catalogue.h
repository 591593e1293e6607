#pragma once

#include "core/algorithms/algorithm.h"

#include <deque>

namespace polku {

/// Every built-in algorithm, family by family.
const std::deque<Algorithm>& catalogue();
/// The same, and then the user's own programs.
QList<const Algorithm*> allAlgorithms();

/// Throws an Error that lists the ids.
const Algorithm& algorithmById(const QString& id);

QString idOf(Family family);
QString labelOf(Family family);
QString idOf(Use use);

} // namespace polku
