#pragma once

#include "widgets/canvas/stroke.h"
#include "widgets/models/workbench.h"

#include <QLabel>
#include <QStatusBar>

class QSpinBox;

namespace polku {

/// The cell under the pointer with its terrain and values, the map's size, and the brush's options.
class StatusBar : public QStatusBar {
public:
    StatusBar(Workbench& workbench, Toolbox& toolbox);

    void growBrush(int cells);

private:
    void refresh();
    [[nodiscard]] QStringList factsOf(Cell cell) const;

    Workbench& m_workbench;
    QLabel* m_pointer;
    QLabel* m_size;
    QSpinBox* m_brush;
};

} // namespace polku
