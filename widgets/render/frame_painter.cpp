#include "widgets/render/frame_painter.h"

#include "core/scene/path.h"
#include "core/text.h"
#include "widgets/render/area_painter.h"
#include "widgets/render/cell_contents.h"
#include "widgets/render/cell_painter.h"
#include "widgets/render/contour_painter.h"
#include "widgets/render/guard_painter.h"
#include "widgets/render/hatching.h"
#include "widgets/render/note_painter.h"
#include "widgets/render/routes.h"
#include "widgets/render/shape_painter.h"
#include "widgets/render/threat_painter.h"
#include "widgets/render/trail.h"
#include "widgets/render/unit_painter.h"

namespace polku {
namespace {

/// A cell must be at least this large to be told from its neighbours by its colour alone.
constexpr double kSmallestFilled = 8;

class PicturePainter {
public:
    PicturePainter(QPainter& painter, const Picture& picture, const Viewport& viewport)
        : m_painter(painter),
          m_picture(picture),
          m_theme(picture.theme),
          m_viewport(viewport),
          m_cells(viewport.visibleCells(picture.scene.grid)),
          m_pathWidth(std::clamp(viewport.cellSize * 0.11, 2.0, 5.0)) {}

    void paint() {
        if (m_cells.isEmpty()) {
            return;
        }
        m_painter.setRenderHint(QPainter::Antialiasing);
        Picture ofCells = m_picture;
        if (showsTrailByCell(m_picture, m_viewport)) {
            ofCells.hidden.append(idOf(Role::Walked));
        }
        paintCells(m_painter, ofCells, m_viewport);
        paintHatches(m_painter, ofCells, m_viewport);
        paintBorder();
        paintThreats(m_painter, m_picture, m_viewport);
        const bool hasTrailLine = m_picture.hasTrail() && isTrailALine(m_theme, m_picture.frame->trace());
        if (m_picture.hasTrail() && !hasTrailLine) {
            paintTrail(m_painter, m_picture, m_viewport);
        }
        const Polyline route = routeToShow();
        const bool routeFillsCells = m_theme.pathFillsCells && m_viewport.cellSize >= 2 * m_pathWidth &&
                                     !route.empty() && !m_picture.frame->trace().script().isAnyAngle;
        const CellContents contents(m_picture, m_viewport, routeFillsCells ? std::span<const Point>() : route);
        if (routeFillsCells) {
            std::vector<Cell> corners(route.size());
            std::ranges::transform(route, corners.begin(), cellAt);
            fillCells(pathThrough(corners), m_theme.of(Role::Route).fill);
        }
        if (endsFillCells()) {
            fillCells({m_picture.marksStart() ? m_picture.scene.start() : kNowhere}, m_theme.start.fill);
            for (const Goal& goal : markedGoals()) {
                fillCells({goal.cell}, styleOfGoal(goal).fill);
            }
        }
        paintLinks(contents.links());
        contents.paintArrows(m_painter);
        paintAreaBorders(m_painter, m_picture, m_viewport);
        paintSenses(m_painter, m_picture, m_viewport);
        paintSites(m_painter, m_picture, m_viewport);
        paintShapes(m_painter, m_picture, m_viewport);
        if (hasTrailLine) {
            paintTrail(m_painter, m_picture, m_viewport);
        }
        paintRouteFromHovered();
        if (!routeFillsCells) {
            paintLine(route, m_theme.of(Role::Route).fill, m_pathWidth);
        }
        paintConnectors(m_painter, m_picture, m_viewport, m_pathWidth);
        paintLinesOfStep(m_painter, m_picture, m_viewport);
        contents.paintNumbers(m_painter);
        paintAreaLabels(m_painter, m_picture, m_viewport);
        paintThreatLabels(m_painter, m_picture, m_viewport);
        paintContours(m_painter, m_picture, m_viewport);
        paintFocus();
        paintGuards(m_painter, m_picture, m_viewport);
        paintUnits(m_painter, m_picture, m_viewport);
        paintEnds();
        m_painter.setFont(m_font);
        paintNotes(m_painter, m_picture, m_viewport);
        if (m_picture.hovered) {
            paintRing(centreOf(*m_picture.hovered), centreOf(*m_picture.hovered), 1, QPen(m_theme.accent, 2));
        }
    }

private:
    [[nodiscard]] bool isVisible(Cell cell) const { return m_cells.contains(cell.x, cell.y); }
    [[nodiscard]] bool endsFillCells() const { return m_theme.endsFillCells && m_viewport.cellSize >= kSmallestFilled; }

    /// The path, as far as it has been drawn; until then, the best way to the current node.
    [[nodiscard]] Polyline routeToShow() const {
        const Frame* frame = m_picture.frame;
        if (frame == nullptr || !m_picture.shows(Role::Route)) {
            return {};
        }
        const Event& step = frame->headline().event;
        if (step.verb() == Verb::Found) {
            return m_picture.hasTrail() ? Polyline() : frame->trace().shapeOf(frame->headline().index);
        }
        Polyline route;
        for (const Frame::DrawnShape& drawn : frame->shapes(0)) {
            if (drawn.role == Role::Route) {
                std::ranges::copy(frame->trace().shapeOf(drawn.event), std::back_inserter(route));
            }
        }
        if (const std::optional<std::size_t> unit = frame->trace().script().watchedUnit; unit && !route.empty()) {
            return restOf(route, frame->trace().posesAt(frame->tick())[*unit].place());
        }
        const Meaning& meaning = frame->trace().meaningOf(step);
        const Arrows arrows = frame->trace().script().sheets[meaning.sheet].arrows;
        const bool hasParents = meaning.effect == Effect::Mark && arrows != Arrows::None && !isFlow(arrows);
        return route.empty() && hasParents ? followArrows(*frame, meaning.sheet, step.node()) : route;
    }

    void paintLine(std::span<const Point> corners, const QColor& colour, double width) {
        Polylines line(m_viewport);
        line.add(corners);
        line.paint(m_painter, colour, width);
    }

    void paintBorder() {
        const QRectF area = m_viewport.rectOf(m_cells) & m_viewport.window.adjusted(-2, -2, 2, 2);
        const QColor colour = mixed(m_theme.paper, m_theme.mutedText, 0.35);
        for (const QRectF& side : {QRectF(area.left() - 1, area.top() - 1, area.width() + 2, 1),
                                   QRectF(area.left() - 1, area.bottom(), area.width() + 2, 1),
                                   QRectF(area.left() - 1, area.top() - 1, 1, area.height() + 2),
                                   QRectF(area.right(), area.top() - 1, 1, area.height() + 2)}) {
            m_painter.fillRect(side, colour);
        }
    }

    void fillCells(const Path& cells, const QColor& colour) {
        // Within the grid's lines, which on screen take a cell's first pixels and on paper straddle its edges.
        const QMarginsF lines = (paintsPixels(m_painter) ? QMarginsF(1, 1, 0, 0) : QMarginsF(0.4, 0.4, 0.4, 0.4)) *
                                std::min(1.0, m_viewport.cellSize / 12);
        for (const Cell cell : cells) {
            if (isVisible(cell) && m_picture.scene.grid.isFree(cell)) {
                m_painter.fillRect(m_viewport.rectOf(cell) - lines, colour);
            }
        }
    }

    void paintLinks(const std::vector<CellContents::Link>& links) {
        Polylines lines(m_viewport);
        for (const CellContents::Link& link : links) {
            lines.add(link, 0.42);
        }
        lines.paint(m_painter, m_theme.colourOfLinks(), 1);
    }

    void paintRouteFromHovered() {
        const Frame* frame = m_picture.frame;
        if (frame == nullptr || !m_picture.hovered) {
            return;
        }
        const std::vector<Sheet>& sheets = frame->trace().script().sheets;
        for (std::size_t sheet = 0; sheet < sheets.size(); ++sheet) {
            if (isFlow(sheets[sheet].arrows)) {
                paintLine(followArrows(*frame, sheet, frame->trace().layout().nodeAt(*m_picture.hovered)),
                          m_theme.accent, m_pathWidth);
            }
        }
    }

    void paintFocus() {
        const Frame* frame = m_picture.frame;
        if (frame == nullptr || frame->headline().event.verb() < Verb::FirstOwn || !m_picture.shows(layer::kFocus)) {
            return;
        }
        const Event& step = frame->headline().event;
        paintFocusOf(step, QPen(m_theme.focus, 2.2));
        if (const Event& detail = frame->detail().event; detail.node() != step.node()) {
            paintFocusOf(detail, QPen(m_theme.focus, 1.6, Qt::DotLine));
        }
    }

    void paintFocusOf(const Event& event, const QPen& pen) {
        const Trace& trace = m_picture.frame->trace();
        const Meaning& meaning = trace.meaningOf(event);
        const bool isSite = trace.script().sheets[meaning.sheet].sites.has_value();
        const bool isBox = meaning.effect == Effect::Area || meaning.effect == Effect::Indicate;
        if (isSite || event.node() != Node{}) {
            paintRing(trace.placeOf(meaning.sheet, event.node()),
                      trace.placeOf(meaning.sheet, isBox ? event.target() : event.node()), isSite ? 0.5 : 1, pen);
        }
    }

    /// Around two places and all between them, each `size` cells wide.
    void paintRing(Point first, Point last, double size, QPen pen) {
        const double side = std::max((m_viewport.cellSize * size) - 1, 8.0);
        const QPointF half(side / 2, side / 2);
        const QRectF ring = QRectF(m_viewport.pointOf(first) - half, m_viewport.pointOf(last) + half) &
                            m_viewport.window.adjusted(-3, -3, 3, 3);
        if (!ring.intersects(m_viewport.window.adjusted(1, 1, -1, -1))) {
            return;
        }
        pen.setWidthF(pen.widthF() * (side > 12 ? 1 : 0.7));
        m_painter.setPen(pen);
        m_painter.setBrush(Qt::NoBrush);
        m_painter.drawRoundedRect(ring, std::min(3.0, side / 5), std::min(3.0, side / 5));
    }

    [[nodiscard]] std::span<const Goal> markedGoals() const {
        return std::span(m_goals).first(m_goals.size() <= kMostGoalMarkers ? m_goals.size() : 1);
    }

    /// Where groups have goals of their own, each is in its group's colour.
    [[nodiscard]] RoleStyle styleOfGoal(const Goal& goal) const {
        const bool isAnyOnes =
            std::ranges::all_of(m_goals, [&](const Goal& other) { return other.group == goal.group; });
        return isAnyOnes ? m_theme.goal : RoleStyle{m_theme.colourOfGroup(goal.group), m_theme.paper};
    }

    void paintEnds() {
        if (m_picture.marksStart()) {
            //: The letter on the start's marker
            paintEnd(m_picture.scene.start(), m_theme.start, Tr::tr("S"));
        }
        if (m_goals.size() > kMostGoalMarkers) {
            paintGoalDots(m_painter, m_goals, m_picture, m_viewport);
        }
        for (const Goal& goal : markedGoals()) {
            //: The letter on the goal's marker
            paintEnd(goal.cell, styleOfGoal(goal), Tr::tr("G", "the goal"));
        }
    }

    void paintEnd(Cell cell, const RoleStyle& style, const QString& letter) {
        if (!isVisible(cell)) {
            return;
        }
        const QPointF centre = m_viewport.centreOf(cell);
        const double radius = endsFillCells() ? std::min(m_viewport.cellSize * 0.4, 17.0) : radiusOfEnds(m_viewport);
        m_painter.setPen(endsFillCells() ? QPen(Qt::NoPen) : QPen(m_theme.paper, 1.3));
        m_painter.setBrush(style.fill);
        m_painter.drawEllipse(centre, radius, radius);
        LabelBatch label;
        label.add(centre, 0.5, letter, style.ink.rgb());
        label.paint(m_painter, sized(m_painter.font(), radius * 1.15, QFont::Bold));
    }

    QPainter& m_painter;
    const Picture& m_picture;
    const Theme& m_theme;
    const Viewport& m_viewport;
    QRect m_cells;
    double m_pathWidth;
    QFont m_font = m_painter.font();
    std::vector<Goal> m_goals = goalsOf(m_picture);
};

} // namespace

void paintPicture(QPainter& painter, const Picture& picture, const Viewport& viewport) {
    Picture atTick = picture;
    if (picture.walks()) {
        atTick.scene = sceneAt(picture.scene, tickOfMap(*picture.frame));
    }
    if (picture.overlay != nullptr && picture.shows(layer::kOverlay)) {
        // An overlay is about the map, and the run would hide it.
        atTick.frame = nullptr;
    }
    painter.save();
    PicturePainter(painter, atTick, viewport).paint();
    painter.restore();
}

double radiusOfEnds(const Viewport& viewport) {
    const double size = viewport.cellSize;
    const double least = std::clamp(std::min(viewport.window.width(), viewport.window.height()) / 45, 4.0, 7.5);
    return std::clamp(size * 0.44, least, size < CellContents::kRoomy ? 15 : std::max(11.0, size * 0.2));
}

} // namespace polku
