#pragma once

#include "app/window/examples.h"
#include "widgets/render/theme.h"

#include <QWidget>

namespace polku {

/// Shows the examples with their pictures, and returns the one that is chosen.
std::optional<Example> chooseExample(const Theme& theme, QWidget& window);

} // namespace polku
