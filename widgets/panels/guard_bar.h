#pragma once

#include "widgets/canvas/stroke.h"

#include <QFrame>

namespace polku {

/// What a drag with the guard tool does.
class GuardBar : public QFrame {
public:
    explicit GuardBar(Toolbox& toolbox);

    /// Shows the bar, or hides it, as the chosen tool needs.
    void followTool() { setVisible(m_toolbox.tool == Tool::Guards); }

private:
    const Toolbox& m_toolbox;
};

} // namespace polku
