#pragma once

#include "core/algorithms/algorithm.h"

class QWidget;

namespace polku {

/// Lets the user add, change and remove their own algorithms. Returns the one to run now, or null.
const Algorithm* editPrograms(QWidget& window);

} // namespace polku
