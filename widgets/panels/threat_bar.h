#pragma once

#include "widgets/canvas/stroke.h"

#include <QFrame>

namespace polku {

/// The threat tool's one option, and how to use it.
class ThreatBar : public QFrame {
public:
    explicit ThreatBar(Toolbox& toolbox);

    /// Shows the bar, or hides it, as the chosen tool needs.
    void followTool() { setVisible(m_toolbox.tool == Tool::Threats); }

private:
    const Toolbox& m_toolbox;
};

} // namespace polku
