#include "widgets/canvas/grips.h"

#include "widgets/canvas/unit_edits.h"
#include "widgets/render/frame_painter.h"
#include "widgets/render/note_painter.h"
#include "widgets/render/unit_painter.h"

namespace polku {
namespace {

/// What the right button does.
Tool removerOf(Tool tool) {
    switch (tool) {
    case Tool::Units: return Tool::UnitRemover;
    case Tool::Threats: return Tool::ThreatRemover;
    case Tool::Guards: return Tool::GuardRemover;
    default: return Tool::Eraser;
    }
}

} // namespace

Grip Grips::at(QPointF point, Qt::MouseButton button, bool isDoubleClick) const {
    const Cell cell = m_viewport.cellAt(point);
    const bool editsUnits = m_toolbox.tool == Tool::Units;
    const bool editsThreats = m_toolbox.tool == Tool::Threats;
    if (m_toolbox.tool == Tool::Notes && button != Qt::MiddleButton) {
        return {button == Qt::RightButton ? Tool::NoteRemover : Tool::Notes, labelAt(point).value_or(cell)};
    }
    if (m_toolbox.tool == Tool::Ask || m_toolbox.tool == Tool::Guess) {
        return {button == Qt::LeftButton ? m_toolbox.tool : Tool::Pan, cell};
    }
    if (button != Qt::LeftButton) {
        return {button == Qt::RightButton ? removerOf(m_toolbox.tool) : Tool::Pan, cell, aimOfPaint()};
    }
    if (const std::optional<Box> box = m_workbench.selection().box();
        m_toolbox.tool == Tool::Select && box && box->contains(cell)) {
        return {Tool::SelectionMover, cell};
    }
    // The goal tool has a group in mind, and may well be giving it the goal of another.
    if (const std::optional<Grip> marker = markerAt(point); marker && marker->tool != m_toolbox.tool) {
        return *marker;
    }
    if (const std::optional<Unit> unit = editsUnits ? unitAt(m_workbench.scene(), cell) : std::nullopt) {
        return {Tool::GroupMover, cell, {.group = unit->group}};
    }
    if (!editsUnits && watchableUnitAt(cell)) {
        return {Tool::UnitWatcher, cell};
    }
    if (editsThreats && threatAt(m_workbench.scene(), cell)) {
        return {isDoubleClick ? Tool::ThreatRater : Tool::ThreatMover, cell};
    }
    StrokeAim aim = paints(m_toolbox.tool) || m_toolbox.tool == Tool::Goal ? aimOfPaint() : StrokeAim();
    aim.group = m_workbench.selectedGroup();
    return {m_toolbox.tool, cell, aim};
}

StrokeAim Grips::aimOfPaint() const {
    const Frame* frame = m_workbench.run(m_pane).frame();
    if (frame == nullptr || tickOfMap(*frame) == 0) {
        return {};
    }
    // Where an edit has shut the last way, the run ends. What is painted there can open it a second later.
    const bool isShutIn = frame->headline().event.verb() == Verb::Unreachable &&
                          std::ranges::binary_search(ticksOfEdits(m_workbench.scene()), frame->tick());
    const Tick tick = tickOfMap(*frame) + (isShutIn ? kTicksPerSecond : 0);
    return {.tick = tick,
            .isScheduled = tick <= kLatestEdit && (isShutIn || frame->position().step < frame->trace().lastStep())};
}

std::optional<Grip> Grips::markerAt(QPointF point) const {
    StrokeAim aim = aimOfPaint();
    Picture picture = m_workbench.pictureOf(m_pane);
    picture.scene = sceneAt(picture.scene, aim.tick);
    std::vector<Goal> goals = goalsOf(picture);
    goals.resize(goals.size() <= kMostGoalMarkers ? goals.size() : 1);

    // A marker can cover many cells, and merely taking hold of it should not move it.
    std::vector<Grip> markers;
    for (const Goal& goal : goals) {
        // The unit tool takes the selected group's goal away from the other groups that share it.
        const bool isSelectedOnes = std::ranges::any_of(picture.scene.units, [&](const Unit& unit) {
            return unit.goal == goal.cell && unit.group == picture.selectedGroup;
        });
        aim.group = isSelectedOnes ? picture.selectedGroup : std::nullopt;
        aim.goal = goal.cell;
        markers.push_back({Tool::Goal, goal.cell, aim});
    }
    if (picture.marksStart() && m_toolbox.tool != Tool::Units) {
        markers.push_back({Tool::Start, picture.scene.start()});
    }
    const auto distanceTo = [&](const Grip& marker) {
        return QLineF(m_viewport.centreOf(marker.cell), point).length();
    };
    const Grip nearest = std::ranges::min(markers, {}, distanceTo);
    return m_viewport.cellAt(point) == nearest.cell || distanceTo(nearest) <= radiusOfEnds(m_viewport)
               ? std::optional(nearest)
               : std::nullopt;
}

std::optional<std::size_t> Grips::watchableUnitAt(Cell cell) const {
    const Picture picture = m_workbench.pictureOf(m_pane);
    if (picture.marksStart() || !picture.frame->trace().script().watchedUnit) {
        return std::nullopt;
    }
    const Poses& poses = picture.frame->trace().posesAt(picture.frame->tick());
    const auto pose = std::ranges::find_if(
        poses, [cell](Pose any) { return any.role() != Role::None && cellAt(any.place()) == cell; });
    return pose == poses.end() ? std::nullopt : std::optional<std::size_t>(pose - poses.begin());
}

std::optional<Cell> Grips::labelAt(QPointF point) const {
    const Scene& scene = m_workbench.scene();
    const QList<QRectF> labels = labelRectsOf(scene, m_font, m_viewport);
    const auto label = std::ranges::find_if(labels, [&](const QRectF& rect) { return rect.contains(point); });
    return label == labels.end() ? std::nullopt : std::optional(scene.notes[label - labels.begin()].at);
}

} // namespace polku
