#include "widgets/canvas/grid_view.h"

#include "core/text.h"
#include "widgets/canvas/editing_painter.h"
#include "widgets/canvas/note_edits.h"
#include "widgets/canvas/unit_edits.h"
#include "widgets/render/frame_painter.h"
#include "widgets/render/note_painter.h"
#include "widgets/render/unit_painter.h"

#include <QInputDialog>
#include <QKeyEvent>
#include <QMouseEvent>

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

std::optional<Cell> offsetOfKey(int key) {
    switch (key) {
    case Qt::Key_Left: return Cell{-1, 0};
    case Qt::Key_Right: return Cell{1, 0};
    case Qt::Key_Up: return Cell{0, -1};
    case Qt::Key_Down: return Cell{0, 1};
    default: return std::nullopt;
    }
}

} // namespace

GridView::GridView(Workbench& workbench, const Toolbox& toolbox, int pane)
    : m_workbench(workbench), m_toolbox(toolbox), m_pane(pane) {
    setAccessibleName(Tr::tr("Map"));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);

    const auto repaintSoon = [this] { update(); };
    connect(&workbench, &Workbench::lookChanged, this, repaintSoon);
    connect(&workbench, &Workbench::hoverChanged, this, repaintSoon);
    connect(&workbench, &Workbench::panesChanged, this, repaintSoon);
    connect(&workbench, &Workbench::selectionChanged, this, repaintSoon);
    connect(&workbench, &Workbench::cellAsked, this, repaintSoon);
    connect(&workbench.playback(), &Playback::glided, this, repaintSoon);
    connect(&workbench.camera(), &Camera::moved, this, repaintSoon);
    connect(&workbench.selection(), &Selection::changed, this, repaintSoon);
    connect(&workbench, &Workbench::frameChanged, this, [this](int changed) {
        if (changed == m_pane) {
            update();
        }
    });
    connect(&workbench.document(), &Document::changed, this, [this] {
        // Undo, or another file, in the middle of a stroke: going on would bring the old scene back.
        if (m_stroke && m_stroke->scene() != m_workbench.scene()) {
            endDrag();
        }
        update();
    });
}

Camera::Lens GridView::lens() const {
    const Grid& grid = m_workbench.scene().grid;
    return {.mapSize = {grid.width(), grid.height()}, .window = rect(), .pixelRatio = devicePixelRatioF()};
}

void GridView::zoomAtCentre(double factor) {
    m_workbench.camera().zoom(lens(), factor, QRectF(rect()).center());
}

void GridView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), m_workbench.theme().paper);
    const Picture picture = m_workbench.pictureOf(m_pane);
    paintPicture(painter, picture, viewport());
    if (picture.hovered && m_grip.tool == m_toolbox.tool) {
        paintPreview(painter, picture, viewport(), m_toolbox, m_workbench.mapOf(m_pane));
    }
    paintMirrors(painter, picture, viewport(), m_toolbox.symmetry);
    if (const std::optional<Box> box = m_workbench.selection().box()) {
        paintSelection(painter, picture.theme, viewport(), *box);
    }
    if (const std::optional<Cell> asked = m_workbench.askedCell(); asked && m_toolbox.tool == Tool::Ask) {
        paintSelection(painter, picture.theme, viewport(), Box{*asked, *asked});
    }
    if (const QString text = underMouse() || m_cursor ? notice() : QString(); !text.isEmpty()) {
        paintNotice(painter, text);
    }
}

QString GridView::notice() const {
    const Tool tool =
        m_stroke || m_grip.tool == Tool::Goal || m_grip.tool == Tool::Start ? m_grip.tool : m_toolbox.tool;
    const auto walks = [](const Setup& setup) { return setup.algorithm().walks(); };
    if (tool == Tool::Notes && !m_cursor) {
        return Tr::tr("Click for a label, drag for an arrow, right-click to remove");
    }
    if ((!paints(tool) && tool != Tool::Goal) || std::ranges::none_of(m_workbench.setups(), walks)) {
        return m_cursor ? Tr::tr("Arrows move, Enter clicks, Shift drags, Esc ends") : QString();
    }
    if (const StrokeAim aim = m_stroke ? m_grip.aim : aimOfPaint(); aim.isScheduled) {
        return (tool == Tool::Goal ? Tr::tr("The goal moves at tick %1")
                                   : Tr::tr("Painting changes the map from tick %1 on"))
            .arg(countText(aim.tick));
    }
    return tool == Tool::Goal ? QString() : Tr::tr("Painting changes the map itself");
}

void GridView::paintNotice(QPainter& painter, const QString& notice) const {
    const Theme& theme = m_workbench.theme();
    const bool isScheduled = (m_stroke ? m_grip.aim : aimOfPaint()).isScheduled;
    const QString text = fontMetrics().elidedText(notice, Qt::ElideRight, width() - 24);
    QRect chip(0, 2, fontMetrics().horizontalAdvance(text) + 20, fontMetrics().height() + 6);
    chip.moveLeft((width() - chip.width()) / 2);
    if (mapFromGlobal(QCursor::pos()).y() < 3 * chip.height()) {
        chip.moveBottom(height() - 3);
    }
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(isScheduled ? theme.of(Role::Rebuilt).ink : theme.mutedText);
    painter.drawRoundedRect(chip, chip.height() / 2.0, chip.height() / 2.0);
    painter.setPen(theme.paper);
    painter.drawText(chip, Qt::AlignCenter, text);
}

StrokeAim GridView::aimOfPaint() const {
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

std::optional<GridView::Grip> GridView::markerAt(QPointF point) const {
    const Viewport view = viewport();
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
    const auto distanceTo = [&](const Grip& marker) { return QLineF(view.centreOf(marker.cell), point).length(); };
    const Grip nearest = std::ranges::min(markers, {}, distanceTo);
    return view.cellAt(point) == nearest.cell || distanceTo(nearest) <= radiusOfEnds(view) ? std::optional(nearest)
                                                                                           : std::nullopt;
}

std::optional<std::size_t> GridView::watchableUnitAt(Cell cell) const {
    const Picture picture = m_workbench.pictureOf(m_pane);
    if (picture.marksStart() || !picture.frame->trace().script().watchedUnit) {
        return std::nullopt;
    }
    const Poses& poses = picture.frame->trace().posesAt(picture.frame->tick());
    const auto pose = std::ranges::find_if(
        poses, [cell](Pose any) { return any.role() != Role::None && cellAt(any.place()) == cell; });
    return pose == poses.end() ? std::nullopt : std::optional<std::size_t>(pose - poses.begin());
}

std::optional<Cell> GridView::labelAt(QPointF point) const {
    const Scene& scene = m_workbench.scene();
    const QList<QRectF> labels = labelRectsOf(scene, font(), viewport());
    const auto label = std::ranges::find_if(labels, [&](const QRectF& rect) { return rect.contains(point); });
    return label == labels.end() ? std::nullopt : std::optional(scene.notes[label - labels.begin()].at);
}

void GridView::askForLabel(qsizetype note, Document::Gesture gesture) {
    const Scene before = m_workbench.scene();
    bool isAccepted = false;
    const QString text =
        QInputDialog::getText(window(), Tr::tr("Label"), Tr::tr("The label's text. An arrow needs none."),
                              QLineEdit::Normal, before.notes[note].text, &isAccepted);
    // An imported map may have been reloaded meanwhile.
    if (Scene scene = m_workbench.scene(); scene.notes == before.notes) {
        retextNote(scene, note, isAccepted ? text : before.notes[note].text);
        m_workbench.document().editScene(Tr::tr("Edit Labels"), scene, gesture);
    }
}

GridView::Grip GridView::gripAt(QPointF point, Qt::MouseButton button, bool isDoubleClick) const {
    const Cell cell = viewport().cellAt(point);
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

void GridView::mousePressEvent(QMouseEvent* event) {
    if (m_dragButton != Qt::NoButton && event->buttons().testFlag(m_dragButton) && event->button() != m_dragButton) {
        return;
    }
    m_cursor.reset();
    beginDrag(event->position(), event->button(), event->type() == QEvent::MouseButtonDblClick);
}

bool GridView::pressWithoutStroke() {
    const Cell cell = m_grip.cell;
    const bool isOnMap = m_workbench.scene().grid.contains(cell);
    switch (m_grip.tool) {
    case Tool::UnitWatcher: m_workbench.watchUnit(watchableUnitAt(cell).value_or(0)); return true;
    case Tool::Select: m_workbench.selection().select(std::nullopt); return true;
    case Tool::Ask: m_workbench.askAbout(cell); return true;
    case Tool::Guess:
        if (isOnMap) {
            emit m_workbench.cellGuessed(cell);
        }
        return true;
    case Tool::Picker:
        if (isOnMap) {
            emit m_workbench.terrainPicked(m_workbench.mapOf(m_pane).at(cell));
        }
        return true;
    default: return m_grip.tool == Tool::Pan || m_grip.tool == Tool::SelectionMover;
    }
}

void GridView::beginDrag(QPointF point, Qt::MouseButton button, bool isDoubleClick) {
    endDrag();
    m_workbench.activatePane(m_pane);
    m_dragButton = button;
    m_lastPoint = point;
    m_grip = gripAt(point, button, isDoubleClick);
    m_gesture = m_workbench.document().newGesture();
    const auto [tool, cell, aim] = m_grip;
    if (tool == Tool::Pan || tool == Tool::Start || tool == Tool::Goal || tool == Tool::GroupMover ||
        tool == Tool::ThreatMover || tool == Tool::SelectionMover) {
        setCursor(Qt::ClosedHandCursor);
    }
    if (pressWithoutStroke()) {
        return;
    }
    if (tool == Tool::GroupMover) {
        m_workbench.selectGroup(aim.group.value_or(0));
    }
    if (aim.isScheduled) {
        m_resumesPlaying = m_workbench.playback().isPlaying();
        m_workbench.playback().setPlaying(false);
    }
    Toolbox toolbox = m_toolbox;
    toolbox.tool = tool;
    m_workbench.setHovered(std::nullopt);
    const Stroke& stroke = m_stroke.emplace(m_workbench.scene(), toolbox, cell, aim);
    m_workbench.document().editScene(stroke.name(), stroke.scene(), m_gesture);
}

void GridView::mouseMoveEvent(QMouseEvent* event) {
    if (m_cursor) {
        return;
    }
    if (m_dragButton != Qt::NoButton) {
        dragTo(event->position());
    } else {
        hover(event->position());
    }
}

void GridView::dragTo(QPointF point) {
    const Cell cell = viewport().cellAt(point);
    const QPointF last = std::exchange(m_lastPoint, point);
    if (m_stroke) {
        m_stroke->moveTo(cell);
        m_workbench.document().editScene(m_stroke->name(), m_stroke->scene(), m_gesture);
    } else if (m_grip.tool == Tool::Select) {
        m_workbench.selection().select(Box::spanning(m_grip.cell, cell));
    } else if (const Cell offset = cell - viewport().cellAt(last);
               m_grip.tool == Tool::SelectionMover && offset != Cell() && m_workbench.selection().box()) {
        m_workbench.selection().transform(
            Tr::tr("Move Selection"), [offset](const Box&) { return Isometry::shifting(offset); }, m_gesture);
    } else if (m_grip.tool == Tool::Pan && !m_cursor) {
        m_workbench.camera().pan(lens(), point - last);
    }
}

void GridView::drawWithKeyboard() {
    setFocus();
    m_cursor = m_workbench.hovered().value_or(viewport().cellAt(QRectF(rect()).center()));
    moveCursor({}, false);
}

bool GridView::event(QEvent* event) {
    const auto* key = event->type() == QEvent::ShortcutOverride && m_cursor ? dynamic_cast<QKeyEvent*>(event) : nullptr;
    if (key != nullptr && (offsetOfKey(key->key()) || key->key() == Qt::Key_Escape)) {
        event->accept();
        return true;
    }
    return QWidget::event(event);
}

void GridView::keyPressEvent(QKeyEvent* event) {
    constexpr int kLeap = 10;
    const std::optional<Cell> offset = offsetOfKey(event->key());
    if (m_cursor && offset) {
        moveCursor(*offset * (event->modifiers().testFlag(Qt::ControlModifier) ? kLeap : 1),
                   event->modifiers().testFlag(Qt::ShiftModifier));
    } else if (m_cursor && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)) {
        beginDrag(viewport().centreOf(*m_cursor), Qt::LeftButton);
        moveCursor({}, false);
    } else if (m_cursor && event->key() == Qt::Key_Escape) {
        endDrag();
        m_cursor.reset();
        m_workbench.setHovered(std::nullopt);
    } else {
        QWidget::keyPressEvent(event);
    }
}

void GridView::keyReleaseEvent(QKeyEvent* event) {
    if (m_cursor && event->key() == Qt::Key_Shift) {
        moveCursor({}, false);
    }
}

void GridView::focusOutEvent(QFocusEvent* /*event*/) {
    if (std::exchange(m_cursor, std::nullopt)) {
        endDrag();
        m_workbench.setHovered(std::nullopt);
    }
}

void GridView::moveCursor(Cell offset, bool drags) {
    const Cell from = m_cursor.value_or(Cell());
    const Cell last = m_workbench.scene().grid.box().last;
    const Cell to{std::clamp(from.x + offset.x, 0, last.x), std::clamp(from.y + offset.y, 0, last.y)};
    m_cursor = to;
    if (!rect().contains(viewport().centreOf(to).toPoint())) {
        m_workbench.camera().pan(lens(), QRectF(rect()).center() - viewport().centreOf(to));
    }
    if (drags && m_dragButton == Qt::NoButton) {
        beginDrag(viewport().centreOf(from), Qt::LeftButton);
    }
    if (drags) {
        m_lastPoint = viewport().centreOf(from);
        dragTo(viewport().centreOf(to));
        m_workbench.setHovered(to);
    } else {
        endDrag();
        hover(viewport().centreOf(to));
    }
}

void GridView::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() == m_dragButton) {
        endDrag();
        hover(event->position());
    }
}

void GridView::endDrag() {
    // A new note, and one that was only clicked, ask for their text.
    if (m_stroke && m_grip.tool == Tool::Notes && m_stroke->scene() == m_workbench.scene()) {
        if (const std::optional<qsizetype> note = noteAt(m_workbench.scene(), m_grip.cell);
            note && m_stroke->keepsNotesInPlace()) {
            QTimer::singleShot(0, this, [this, index = *note, gesture = m_gesture] { askForLabel(index, gesture); });
        }
    }
    m_stroke.reset();
    m_dragButton = Qt::NoButton;
    if (std::exchange(m_resumesPlaying, false)) {
        m_workbench.playback().setPlaying(true);
    }
}

void GridView::hover(QPointF point) {
    m_grip = gripAt(point, Qt::LeftButton);
    const Tool tool = m_grip.tool;
    const bool grabs = tool == Tool::Pan || tool != m_toolbox.tool;
    setCursor(grabs ? Qt::OpenHandCursor : Qt::CrossCursor);
    if (tool == Tool::UnitWatcher) {
        setCursor(Qt::PointingHandCursor);
    }
    m_workbench.setHovered(rect().contains(point.toPoint()) ? std::optional(viewport().cellAt(point)) : std::nullopt);
}

void GridView::wheelEvent(QWheelEvent* event) {
    constexpr double kZoomPerNotch = 1.25;
    const double notches = event->angleDelta().y() / static_cast<double>(QWheelEvent::DefaultDeltasPerStep);
    m_workbench.camera().zoom(lens(), std::pow(kZoomPerNotch, notches), event->position());
}

void GridView::leaveEvent(QEvent* /*event*/) {
    m_workbench.setHovered(m_cursor);
    update();
}

} // namespace polku
