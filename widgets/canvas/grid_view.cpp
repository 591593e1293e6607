#include "widgets/canvas/grid_view.h"

#include "core/text.h"
#include "widgets/render/frame_painter.h"

#include <QMouseEvent>

namespace polku {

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
    connect(&workbench.camera(), &Camera::moved, this, repaintSoon);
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
    paintPicture(painter, m_workbench.pictureOf(m_pane), viewport());
}

Tool GridView::toolAt(QPointF point, Qt::MouseButton button) const {
    if (button != Qt::LeftButton) {
        return button == Qt::RightButton ? Tool::Eraser : Tool::Pan;
    }
    const Viewport view = viewport();
    const Scene& scene = m_workbench.scene();
    const auto distanceTo = [&](Cell end) { return QLineF(view.centreOf(end), point).length(); };
    const bool isGoalNearer = distanceTo(scene.goal()) <= distanceTo(scene.start());
    const Cell end = isGoalNearer ? scene.goal() : scene.start();
    if (view.cellAt(point) == end || distanceTo(end) <= radiusOfEnds(view)) {
        return isGoalNearer ? Tool::Goal : Tool::Start;
    }
    return m_toolbox.tool;
}

void GridView::mousePressEvent(QMouseEvent* event) {
    if (m_dragButton != Qt::NoButton && event->buttons().testFlag(m_dragButton) && event->button() != m_dragButton) {
        return;
    }
    endDrag();
    m_workbench.activatePane(m_pane);
    m_dragButton = event->button();
    m_lastPoint = event->position();
    const Tool tool = toolAt(event->position(), event->button());
    const bool isMarker = tool == Tool::Start || tool == Tool::Goal;
    if (tool == Tool::Pan || isMarker) {
        setCursor(Qt::ClosedHandCursor);
    }
    if (tool == Tool::Pan) {
        return;
    }
    Cell cell = viewport().cellAt(event->position());
    if (isMarker && tool != m_toolbox.tool) {
        // A marker can cover many cells, and merely taking hold of it should not move it.
        cell = tool == Tool::Start ? m_workbench.scene().start() : m_workbench.scene().goal();
    }
    m_gesture = m_workbench.document().newGesture();
    m_workbench.setHovered(std::nullopt);
    const Stroke& stroke = m_stroke.emplace(m_workbench.scene(), Toolbox{tool, m_toolbox.terrain}, cell);
    m_workbench.document().editScene(stroke.name(), stroke.scene(), m_gesture);
}

void GridView::mouseMoveEvent(QMouseEvent* event) {
    if (m_stroke) {
        m_stroke->moveTo(viewport().cellAt(event->position()));
        m_workbench.document().editScene(m_stroke->name(), m_stroke->scene(), m_gesture);
    } else if (m_dragButton != Qt::NoButton) {
        m_workbench.camera().pan(lens(), event->position() - std::exchange(m_lastPoint, event->position()));
    } else {
        hover(event->position());
    }
}

void GridView::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() == m_dragButton) {
        endDrag();
        hover(event->position());
    }
}

void GridView::endDrag() {
    m_stroke.reset();
    m_dragButton = Qt::NoButton;
}

void GridView::hover(QPointF point) {
    const Tool tool = toolAt(point, Qt::LeftButton);
    const bool grabs = tool == Tool::Pan || tool != m_toolbox.tool;
    setCursor(grabs ? Qt::OpenHandCursor : Qt::CrossCursor);
    m_workbench.setHovered(rect().contains(point.toPoint()) ? std::optional(viewport().cellAt(point)) : std::nullopt);
}

void GridView::wheelEvent(QWheelEvent* event) {
    constexpr double kZoomPerNotch = 1.25;
    const double notches = event->angleDelta().y() / static_cast<double>(QWheelEvent::DefaultDeltasPerStep);
    m_workbench.camera().zoom(lens(), std::pow(kZoomPerNotch, notches), event->position());
}

void GridView::leaveEvent(QEvent* /*event*/) {
    m_workbench.setHovered(std::nullopt);
}

} // namespace polku
