#include "widgets/canvas/stroke.h"

#include "core/scene/areas.h"
#include "core/scene/path.h"
#include "core/text.h"

namespace polku {

Stroke::Stroke(Scene scene, Toolbox toolbox, Cell cell)
    : m_before(scene.grid),
      m_scene(std::move(scene)),
      m_tool(toolbox.tool),
      m_terrain(m_tool == Tool::Eraser ? Terrain::Ground : toolbox.terrain),
      m_first(cell),
      m_last(cell) {
    if (m_tool == Tool::Fill) {
        for (const RowRun& run : likeAreaAt(m_before, cell)) {
            paint(run);
        }
    }
    moveTo(cell);
}

void Stroke::moveTo(Cell cell) {
    switch (m_tool) {
    case Tool::Brush:
    case Tool::Eraser: paintLine(m_last, cell); break;
    case Tool::Line:
        m_scene.grid = m_before;
        paintLine(m_first, cell);
        break;
    case Tool::Rectangle:
        m_scene.grid = m_before;
        paintRectangle(m_first, cell);
        break;
    case Tool::Start: moveEnd(m_scene.units.first().start, cell); break;
    case Tool::Goal: moveEnd(m_scene.units.first().goal, cell); break;
    case Tool::Fill:
    case Tool::Pan: break;
    }
    m_last = cell;
}

QString Stroke::name() const {
    if (m_tool == Tool::Start || m_tool == Tool::Goal) {
        return m_tool == Tool::Start ? Tr::tr("Move Start") : Tr::tr("Move Goal");
    }
    if (m_terrain == Terrain::Wall || m_terrain == Terrain::Ground) {
        return m_terrain == Terrain::Wall ? Tr::tr("Paint Walls") : Tr::tr("Erase");
    }
    return Tr::tr("Paint Cost %1").arg(costOf(m_terrain));
}

void Stroke::paint(RowRun run) {
    m_scene.grid.fill(run, m_terrain);
    for (const Cell end : {m_scene.start(), m_scene.goal()}) {
        if (m_terrain == Terrain::Wall && end.y == run.y) {
            m_scene.grid.set(end, m_before.at(end));
        }
    }
}

void Stroke::paintLine(Cell from, Cell to) {
    for (const Cell cell : lineOfCells(from, to)) {
        paint({.y = cell.y, .first = cell.x, .last = cell.x});
    }
}

void Stroke::paintRectangle(Cell from, Cell to) {
    for (int y = std::min(from.y, to.y); y <= std::max(from.y, to.y); ++y) {
        paint({.y = y, .first = std::min(from.x, to.x), .last = std::max(from.x, to.x)});
    }
}

void Stroke::moveEnd(Cell& end, Cell cell) const {
    cell = {std::clamp(cell.x, 0, m_before.width() - 1), std::clamp(cell.y, 0, m_before.height() - 1)};
    if (m_before.isFree(cell)) {
        end = cell;
    }
}

} // namespace polku
