#include "widgets/canvas/grid_view.h"

#include "core/text.h"
#include "widgets/canvas/editing_painter.h"
#include "widgets/canvas/note_edits.h"
#include "widgets/render/frame_painter.h"

#include <QInputDialog>
#include <QKeyEvent>
#include <QMouseEvent>

namespace polku {

namespace {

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
        const bool isScheduled = (m_stroke ? m_grip.aim : grips().aimOfPaint()).isScheduled;
        paintNotice(painter, picture.theme, rect(), mapFromGlobal(QCursor::pos()), text, isScheduled);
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
    if (const StrokeAim aim = m_stroke ? m_grip.aim : grips().aimOfPaint(); aim.isScheduled) {
        return (tool == Tool::Goal ? Tr::tr("The goal moves at tick %1")
                                   : Tr::tr("Painting changes the map from tick %1 on"))
            .arg(countText(aim.tick));
    }
    return tool == Tool::Goal ? QString() : Tr::tr("Painting changes the map itself");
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
    case Tool::UnitWatcher: m_workbench.watchUnit(grips().watchableUnitAt(cell).value_or(0)); return true;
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
    m_grip = grips().at(point, button, isDoubleClick);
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
    m_grip = grips().at(point, Qt::LeftButton);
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
