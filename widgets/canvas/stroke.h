#pragma once

#include "core/scene/scene.h"

namespace polku {

enum class Tool : std::uint8_t { Brush, Eraser, Line, Rectangle, Fill, Start, Goal, Pan };

/// What the next stroke does.
struct Toolbox {
    Tool tool = Tool::Brush;
    Terrain terrain = Terrain::Wall;
};

/// One use of a tool, from press to release. It never leaves the start or the goal on a wall.
class Stroke {
public:
    Stroke(Scene scene, Toolbox toolbox, Cell cell);

    /// The cell may lie outside the map.
    void moveTo(Cell cell);

    [[nodiscard]] const Scene& scene() const { return m_scene; }
    /// What Undo calls it.
    [[nodiscard]] QString name() const;

private:
    void paint(RowRun run);
    void paintLine(Cell from, Cell to);
    void paintRectangle(Cell from, Cell to);
    void moveEnd(Cell& end, Cell cell) const;

    Grid m_before;
    Scene m_scene;
    Tool m_tool;
    Terrain m_terrain;
    Cell m_first;
    Cell m_last;
};

} // namespace polku
