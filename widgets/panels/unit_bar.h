#pragma once

#include "widgets/canvas/stroke.h"
#include "widgets/models/workbench.h"

#include <QComboBox>
#include <QFrame>
#include <QLabel>
#include <QPushButton>

namespace polku {

/// The unit tool's options: the group that it works on, and what it adds.
class UnitBar : public QFrame {
    Q_OBJECT

public:
    UnitBar(Workbench& workbench, Toolbox& toolbox);

    /// Shows the bar, or hides it, as the chosen tool needs.
    void followTool();

private:
    void refresh();
    void selectNewGroup();
    void removeGroup();

    Workbench& m_workbench;
    const Toolbox& m_toolbox;
    QComboBox* m_groups;
    QPushButton* m_remove;
    QLabel* m_hint;
};

} // namespace polku
