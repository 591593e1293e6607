#pragma once

#include "widgets/canvas/stroke.h"
#include "widgets/models/workbench.h"

namespace polku {

/// What a press does, and the cell that it takes hold of.
struct Grip {
    Tool tool = Tool::Pan;
    Cell cell;
    StrokeAim aim{};
};

/// Finds what there is to take hold of in one pane, as it is shown now.
class Grips {
public:
    Grips(Workbench& workbench, const Toolbox& toolbox, int pane, const Viewport& viewport, const QFont& font)
        : m_workbench(workbench), m_toolbox(toolbox), m_pane(pane), m_viewport(viewport), m_font(font) {}

    /// Over a marker, the left button drags it, whatever tool is chosen.
    [[nodiscard]] Grip at(QPointF point, Qt::MouseButton button, bool isDoubleClick = false) const;
    /// One of a crowd whose units can each have their search shown.
    [[nodiscard]] std::optional<std::size_t> watchableUnitAt(Cell cell) const;
    /// While units are on their way, paint changes the map from that tick on, and so does moving a goal.
    [[nodiscard]] StrokeAim aimOfPaint() const;

private:
    [[nodiscard]] std::optional<Grip> markerAt(QPointF point) const;
    /// The cell of the note whose label covers the point.
    [[nodiscard]] std::optional<Cell> labelAt(QPointF point) const;

    Workbench& m_workbench;
    const Toolbox& m_toolbox;
    int m_pane;
    Viewport m_viewport;
    const QFont& m_font;
};

} // namespace polku
