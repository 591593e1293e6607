#pragma once

class QWidget;

namespace polku {

void showKeys(QWidget& window);
void showAbout(QWidget& window);

} // namespace polku
