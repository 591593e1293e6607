#pragma once

#include <QIcon>
#include <QPalette>

namespace polku {

/// One of our line icons. It is sharp at any scale, and takes its colour from the palette when it is painted.
QIcon lineIcon(const QString& name, QPalette::ColorRole colour = QPalette::WindowText);

} // namespace polku
