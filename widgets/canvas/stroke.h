#pragma once

#include "core/editing/shapes.h"
#include "core/scene/scene.h"
#include "widgets/canvas/guard_edits.h"

#include <optional>

namespace polku {

/// Those after `Pan` are not on the strip: a tool becomes them on a unit or a zone, and with the right button.
enum class Tool : std::uint8_t {
    Brush,
    Eraser,
    Line,
    Rectangle,
    Ellipse,
    Fill,
    Picker,
    Select,
    Start,
    Goal,
    Units,
    Threats,
    Guards,
    Notes,
    Ask,
    Guess,
    Pan,
    GroupMover,
    SelectionMover,
    UnitRemover,
    GuardRemover,
    NoteRemover,
    UnitWatcher,
    ThreatMover,
    ThreatRater,
    ThreatRemover
};

constexpr bool paints(Tool tool) {
    return tool <= Tool::Fill;
}

/// What the next stroke does.
struct Toolbox {
    Tool tool = Tool::Brush;
    Terrain terrain = Terrain::Wall;
    /// Of the brush, the eraser and the line.
    int brushSize = 1;
    Symmetry symmetry = Symmetry::None;
    /// What the unit tool adds: a drag scatters so many.
    int scatterCount = 20;
    UnitSize unitSize = UnitSize::Small;
    int risk = 3;
    GuardMode guardMode = GuardMode::Move;
};

inline constexpr int kLargestBrush = 64;

/// What a stroke is aimed at.
struct StrokeAim {
    /// The tick whose map is on show.
    Tick tick = 0;
    /// It changes the map or the goal from that tick on, and not the map or the goal itself.
    bool isScheduled = false;
    /// The units that are added, moved or given a goal. Without one, all of them.
    std::optional<int> group{};
    /// Of those, only the ones that have this goal get the new one.
    std::optional<Cell> goal{};
};

/// The index of the uppermost zone that covers the cell.
std::optional<qsizetype> threatAt(const Scene& scene, Cell cell);

/// The cells that a click of a painting tool covers, with their mirror images.
std::vector<RowRun> runsOfClick(const Toolbox& toolbox, const Grid& grid, Cell cell);

/// One use of a tool, from press to release. It never leaves a start or a goal on a wall.
class Stroke {
public:
    Stroke(Scene scene, Toolbox toolbox, Cell cell, StrokeAim aim = {});

    /// The cell may lie outside the map.
    void moveTo(Cell cell);

    [[nodiscard]] const Scene& scene() const { return m_scene; }
    /// What Undo calls it.
    [[nodiscard]] QString name() const;
    /// It has moved none that were there before it.
    [[nodiscard]] bool keepsNotesInPlace() const {
        return m_scene.notes.mid(0, m_before.notes.size()) == m_before.notes;
    }

private:
    void paintTo(Cell cell);
    void paint(const std::vector<RowRun>& runs);
    void paintLine(Cell from, Cell to);
    void moveStartTo(Cell cell);
    void moveGoalTo(Cell cell);
    void editUnitsTo(Cell cell);
    void editThreatsTo(Cell cell);

    Scene m_before;
    Scene m_scene;
    Toolbox m_toolbox;
    StrokeAim m_aim;
    /// The map on show, before the stroke and with it.
    Grid m_shown;
    Grid m_painted;
    /// The cells that must not become walls, by row.
    std::vector<Cell> m_ends;
    Cell m_first;
    Cell m_last;
};

} // namespace polku
