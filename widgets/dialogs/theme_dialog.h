#pragma once

#include "widgets/render/theme.h"

#include <QImage>
#include <QWidget>

namespace polku {

/// Paints something in a theme, to try its colours on. May be empty.
using ThemeSample = std::function<QImage(const Theme&, QSize, double pixelRatio)>;

/// Lets the user change a theme's colours and save them as their own. Returns the theme to use from now on, or null if
/// nothing was done.
const Theme* editTheme(const Theme& theme, const ThemeSample& sample, QWidget& parent);

} // namespace polku
