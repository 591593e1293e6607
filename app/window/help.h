#pragma once

class QWidget;

class QMenuBar;

namespace polku {

/// Those of the menus, and what no menu shows.
void showKeys(const QMenuBar& menus);
void showAbout(QWidget& window);

} // namespace polku
