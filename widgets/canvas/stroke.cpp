#include "widgets/canvas/stroke.h"

#include "core/scene/areas.h"
#include "core/scene/path.h"
#include "core/text.h"
#include "widgets/canvas/note_edits.h"
#include "widgets/canvas/unit_edits.h"

namespace polku {

namespace {

Cell clampedTo(const Box& box, Cell cell) {
    return {std::clamp(cell.x, box.first.x, box.last.x), std::clamp(cell.y, box.first.y, box.last.y)};
}

/// Moves the goal that the unit has at that tick, at whatever time it got it.
void moveGoalInForce(Unit& unit, Tick tick, Cell cell) {
    const auto later = std::ranges::upper_bound(unit.goalMoves, tick, {}, &GoalMove::tick);
    (later == unit.goalMoves.begin() ? unit.goal : std::prev(later)->goal) = cell;
}

std::vector<RowRun> runsOfBox(const Box& box) {
    std::vector<RowRun> runs(static_cast<std::size_t>(box.height()));
    std::ranges::generate(runs, [&, y = box.first.y]() mutable { return RowRun{y++, box.first.x, box.last.x}; });
    return runs;
}

std::vector<RowRun> withImages(const std::vector<RowRun>& runs, Symmetry symmetry, const Box& map) {
    std::vector<RowRun> all;
    for (const Isometry& image : imagesOf(symmetry, map)) {
        std::ranges::transform(runs, std::back_inserter(all), [&](const RowRun& run) {
            const Box box = image(run.box());
            return RowRun{box.first.y, box.first.x, box.last.x};
        });
    }
    return all;
}

} // namespace

std::optional<qsizetype> threatAt(const Scene& scene, Cell cell) {
    for (qsizetype index = scene.threats.size(); index-- > 0;) {
        if (scene.threats[index].zone.contains(cell)) {
            return index;
        }
    }
    return std::nullopt;
}

std::vector<RowRun> runsOfClick(const Toolbox& toolbox, const Grid& grid, Cell cell) {
    const int size = toolbox.tool <= Tool::Line ? toolbox.brushSize : 1;
    return withImages(toolbox.tool == Tool::Fill ? likeAreaAt(grid, cell) : runsOfEllipse(boxOfBrush(cell, size)),
                      toolbox.symmetry, grid.box());
}

Stroke::Stroke(Scene scene, Toolbox toolbox, Cell cell, StrokeAim aim)
    : m_before(std::move(scene)),
      m_scene(m_before),
      m_toolbox(toolbox),
      m_aim(aim),
      m_shown(gridAt(m_before.grid, m_before.edits, aim.tick)),
      m_painted(m_shown),
      m_first(cell),
      m_last(cell) {
    if (toolbox.tool == Tool::Eraser) {
        m_toolbox.terrain = Terrain::Ground;
    }
    if (paints(toolbox.tool) && m_toolbox.terrain == Terrain::Wall) {
        for (const Unit& unit : std::as_const(m_before.units)) {
            m_ends.push_back(unit.goalAt(aim.tick));
            for (const GoalMove& move : unit.goalMoves) {
                m_ends.push_back(aim.isScheduled ? unit.goalAt(std::max(move.tick, aim.tick)) : move.goal);
            }
            if (!aim.isScheduled) {
                m_ends.push_back(unit.goal);
                footprintOf(unit.start, unit.size).forEachCell([this](Cell covered) { m_ends.push_back(covered); });
            }
        }
        if (!aim.isScheduled) {
            std::ranges::transform(std::as_const(m_before.guards), std::back_inserter(m_ends), &Guard::post);
        }
        std::ranges::sort(m_ends, {}, &Cell::y);
    }
    if (toolbox.tool == Tool::Fill) {
        paint(runsOfClick(m_toolbox, m_shown, cell));
    }
    moveTo(cell);
}

void Stroke::moveTo(Cell cell) {
    if (paints(m_toolbox.tool)) {
        paintTo(cell);
    } else if (m_toolbox.tool == Tool::Start) {
        moveStartTo(clampedTo(m_shown.box(), cell));
    } else if (m_toolbox.tool == Tool::Goal) {
        moveGoalTo(clampedTo(m_shown.box(), cell));
    } else if (m_toolbox.tool == Tool::Threats || m_toolbox.tool >= Tool::ThreatMover) {
        editThreatsTo(cell);
    } else if (m_toolbox.tool == Tool::Guards) {
        m_scene = m_before;
        dragGuard(m_scene, m_toolbox.guardMode, m_first, cell);
    } else if (m_toolbox.tool == Tool::Notes) {
        m_scene = m_before;
        dragNote(m_scene, m_first, clampedTo(m_shown.box(), cell));
    } else if (m_toolbox.tool == Tool::NoteRemover) {
        if (const std::optional<qsizetype> note = noteAt(m_before, m_first); note && m_scene == m_before) {
            m_scene.notes.removeAt(*note);
        }
    } else if (m_toolbox.tool == Tool::GuardRemover) {
        removeGuardAt(m_scene, cell != m_last || m_scene == m_before ? cell : kNowhere);
    } else {
        editUnitsTo(cell);
    }
    m_last = cell;
}

QString Stroke::name() const {
    switch (m_toolbox.tool) {
    case Tool::Start: return Tr::tr("Move Start");
    case Tool::Goal: return m_aim.isScheduled ? Tr::tr("Move Goal at Tick %1").arg(m_aim.tick) : Tr::tr("Move Goal");
    case Tool::Guards: return Tr::tr("Edit Guards");
    case Tool::GuardRemover: return Tr::tr("Remove Guard");
    case Tool::Notes: return Tr::tr("Edit Labels");
    case Tool::NoteRemover: return Tr::tr("Remove Label");
    case Tool::Threats: return Tr::tr("Add Threat");
    case Tool::ThreatMover: return Tr::tr("Move Threat");
    case Tool::ThreatRater: return Tr::tr("Change Risk");
    case Tool::ThreatRemover: return Tr::tr("Remove Threat");
    case Tool::Units: return Tr::tr("Add Units");
    case Tool::GroupMover: return Tr::tr("Move Group");
    case Tool::UnitRemover: return Tr::tr("Remove Units");
    default: break;
    }
    const Terrain terrain = m_toolbox.terrain;
    QString painting = Tr::tr("Paint Cost %1").arg(costOf(terrain));
    if (terrain == Terrain::Wall || terrain == Terrain::Ground) {
        painting = terrain == Terrain::Wall ? Tr::tr("Paint Walls") : Tr::tr("Erase");
    }
    return m_aim.isScheduled ? Tr::tr("%1 from Tick %2").arg(painting).arg(m_aim.tick) : painting;
}

void Stroke::paintTo(Cell cell) {
    const bool isBoxed = m_toolbox.tool == Tool::Rectangle || m_toolbox.tool == Tool::Ellipse;
    if (m_toolbox.tool == Tool::Line || isBoxed) {
        m_painted = m_shown;
    }
    if (const Box box = Box::spanning(m_first, cell); isBoxed) {
        paint(withImages(m_toolbox.tool == Tool::Ellipse ? runsOfEllipse(box) : runsOfBox(box), m_toolbox.symmetry,
                         m_shown.box()));
    } else if (m_toolbox.tool != Tool::Fill) {
        paintLine(m_toolbox.tool == Tool::Line ? m_first : m_last, cell);
    }

    if (m_before.edits.isEmpty() && !m_aim.isScheduled) {
        m_scene.grid = m_painted;
    } else {
        m_scene = m_before;
        makeChanges(m_scene.grid, m_scene.edits, m_aim.isScheduled ? m_aim.tick : 0,
                    changesBetween(m_shown, m_painted));
    }
}

void Stroke::paint(const std::vector<RowRun>& runs) {
    for (const RowRun& run : runs) {
        m_painted.fill(run, m_toolbox.terrain);
        for (const Cell end : std::ranges::equal_range(m_ends, run.y, {}, &Cell::y)) {
            m_painted.set(end, m_shown.at(end));
        }
    }
}

void Stroke::paintLine(Cell from, Cell to) {
    for (const Cell cell : lineOfCells(from, to)) {
        paint(runsOfClick(m_toolbox, m_shown, cell));
    }
}

void Stroke::moveStartTo(Cell cell) {
    if (fits(m_before.grid, cell, m_before.units.constFirst().size)) {
        m_scene.units.first().start = cell;
    }
}

void Stroke::moveGoalTo(Cell cell) {
    QList<Unit> units = m_before.units;
    for (Unit& unit : units) {
        const Cell goal = unit.goalAt(m_aim.tick);
        if (unit.group != m_aim.group.value_or(unit.group) || goal != m_aim.goal.value_or(goal)) {
            continue;
        }
        if (m_aim.isScheduled) {
            unit.moveGoal(m_aim.tick, cell);
            // A move to where the goal already is leaves nothing behind.
            unit.goalMoves.removeAll(GoalMove{m_aim.tick, unit.goalAt(m_aim.tick - 1)});
        } else {
            moveGoalInForce(unit, m_aim.tick, cell);
        }
        if (!fits(m_shown, cell, unit.size) || !m_before.grid.isFree(unit.goal)) {
            return;
        }
    }
    m_scene.units = units;
}

void Stroke::editThreatsTo(Cell cell) {
    const Box map = m_shown.box();
    const std::optional<qsizetype> held = threatAt(m_before, m_first);
    QList<Threat>& threats = m_scene.threats;
    if (m_toolbox.tool == Tool::ThreatRemover) {
        if (const std::optional<qsizetype> hit = threatAt(m_scene, cell);
            hit && (cell != m_last || threats == m_before.threats)) {
            threats.removeAt(*hit);
        }
    } else if (m_toolbox.tool == Tool::ThreatRater && held) {
        threats[*held].risk = m_toolbox.risk;
    } else if (m_toolbox.tool == Tool::ThreatMover && held) {
        const Box zone = m_before.threats.at(*held).zone;
        const Cell shift = clampedTo({map.first - zone.first, map.last - zone.last}, cell - m_first);
        threats[*held].zone = {zone.first + shift, zone.last + shift};
    } else if (const Box zone = Box::spanning(m_first, cell);
               m_before.threats.size() < kMostThreats && zone.meets(map)) {
        threats = m_before.threats + QList{Threat{zone.within(map), m_toolbox.risk}};
    }
}

void Stroke::editUnitsTo(Cell cell) {
    const int group = m_aim.group.value_or(0);
    if (m_toolbox.tool == Tool::Units) {
        m_scene.units = m_before.units;
        scatterUnits(m_scene, Box::spanning(m_first, cell), cell == m_first ? 1 : m_toolbox.scatterCount, group,
                     m_toolbox.unitSize);
    } else if (Scene shifted = m_before;
               m_toolbox.tool == Tool::GroupMover && shiftGroup(shifted, group, cell - m_first)) {
        m_scene = shifted;
    } else if (m_toolbox.tool == Tool::UnitRemover) {
        const std::vector<Cell> swept = lineOfCells(m_last, cell);
        removeUnits(m_scene, [&](const Unit& unit) {
            return std::ranges::any_of(swept,
                                       [&](Cell each) { return footprintOf(unit.start, unit.size).contains(each); });
        });
    }
}

} // namespace polku
