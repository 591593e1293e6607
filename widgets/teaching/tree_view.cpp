#include "widgets/teaching/tree_view.h"

#include "core/text.h"
#include "widgets/look/parts.h"

#include <QMouseEvent>
#include <QPainter>

namespace polku {

namespace {

constexpr double kTreeMargin = 8;
constexpr double kWidestPitch = 36;

} // namespace

TreeView::TreeView(Workbench& workbench) : m_workbench(workbench) {
    setObjectName("tree");
    setAccessibleName(Tr::tr("The search tree"));
    setToolTip(toolTipOf(Tr::tr("Each cell hangs under the one that it was reached from. Click one to go to its step. "
                                "The wheel, + and − zoom.")));
    setFocusPolicy(Qt::TabFocus);
    setMouseTracking(true);
    connect(&workbench, &Workbench::runChanged, this, &TreeView::followRun);
    connect(&workbench, &Workbench::panesChanged, this, &TreeView::followRun);
    connect(&workbench, &Workbench::frameChanged, this, [this] { update(); });
    connect(&workbench, &Workbench::hoverChanged, this, [this] { update(); });
}

void TreeView::showEvent(QShowEvent* /*event*/) {
    followRun();
}

void TreeView::followRun() {
    const LiveRun& run = m_workbench.run(m_workbench.activePane());
    if (run.trace() && run.trace() == m_requested.lock()) {
        return;
    }
    m_job.cancel();
    m_tree.reset();
    m_requested.reset();
    update();
    if (isVisible() && run.trace() && run.report()) {
        m_requested = run.trace();
        m_job.start([this, trace = run.trace()](const std::stop_token& stop) {
            return [this, tree = std::make_shared<const SearchTree>(trace, stop)] {
                m_tree = tree;
                zoom(0, {});
            };
        });
    }
}

const Frame* TreeView::frame() const {
    const Frame* shown = m_workbench.run(m_workbench.activePane()).frame();
    return m_tree && shown != nullptr && shown->sharedTrace() == m_tree->trace() ? shown : nullptr;
}

QSizeF TreeView::pitch() const {
    const QSizeF room = (QSizeF(size()) - QSizeF(2 * kTreeMargin, 2 * kTreeMargin)).expandedTo({1, 1}) * m_zoom;
    return {std::min(room.width() / std::max(m_tree->width(), 1.0), kWidestPitch),
            std::min(room.height() / std::max(static_cast<double>(m_tree->levels().size()) - 1, 1.0), kWidestPitch)};
}

QPointF TreeView::placeOf(SearchTree::Index branch) const {
    const SearchTree::Branch& its = m_tree->branches()[branch];
    const QSizeF each = pitch();
    const double slack = std::max(width() - (m_tree->width() * each.width()), 2 * kTreeMargin) / 2;
    return m_offset + QPointF(slack + (its.across * each.width()), kTreeMargin + (its.depth * each.height()));
}

std::vector<TreeView::Dot> TreeView::dots() const {
    std::vector<Dot> dots;
    if (frame() == nullptr) {
        return dots;
    }
    constexpr double kClosest = 1.5;
    const auto xOf = [this](SearchTree::Index branch) { return placeOf(branch).x(); };
    const std::size_t events = frame()->eventsApplied();
    double lastY = -kWidestPitch;
    for (const std::vector<SearchTree::Index>& level : m_tree->levels()) {
        const double y = level.empty() ? lastY : placeOf(level.front()).y();
        if (y < lastY + 1 || y > height() + kWidestPitch) {
            continue;
        }
        lastY = y;
        for (auto next = std::ranges::lower_bound(level, -kWidestPitch, {}, xOf); next != level.end();) {
            if (m_tree->branches()[*next].born >= events) {
                ++next;
            } else if (xOf(*next) > width() + kWidestPitch) {
                break;
            } else {
                dots.push_back({placeOf(*next), *next});
                next = std::ranges::lower_bound(next, level.end(), xOf(*next) + kClosest, {}, xOf);
            }
        }
    }
    return dots;
}

std::optional<SearchTree::Index> TreeView::currentBranch() const {
    const Event& step = frame()->headline().event;
    const Trace& trace = frame()->trace();
    const bool isOfCell = step.verb() >= Verb::FirstOwn && step.node() != Node{} &&
                          !trace.script().sheets[trace.meaningOf(step).sheet].sites;
    const Cell cell = isOfCell ? trace.layout().cellOf(step.node()) : m_workbench.scene().goal();
    return trace.fits(m_workbench.scene().grid) && m_workbench.scene().grid.contains(cell)
               ? m_tree->branchAt(cell, frame()->eventsApplied())
               : std::nullopt;
}

void TreeView::paintEvent(QPaintEvent* /*event*/) {
    constexpr std::size_t kMostSmooth = 3000;
    QPainter painter(this);
    const Theme& theme = m_workbench.theme();
    if (frame() == nullptr || m_tree->branches().empty()) {
        painter.setPen(theme.mutedText);
        painter.drawText(rect(), int{Qt::AlignCenter} | int{Qt::TextWordWrap},
                         m_tree ? Tr::tr("This run grows no tree.") : QString());
        return;
    }
    const std::vector<Dot> shown = dots();
    QList<QLineF> links;
    std::map<SearchTree::State, QPolygonF> byState;
    for (const auto& [place, branch] : shown) {
        byState[m_tree->stateOf(branch, frame()->eventsApplied())].append(place);
        if (const SearchTree::Index parent = m_tree->branches()[branch].parent; parent != SearchTree::kNever) {
            links.append(QLineF(placeOf(parent), place));
        }
    }
    const bool isSmooth = shown.size() <= kMostSmooth;
    painter.setRenderHint(QPainter::Antialiasing, isSmooth);
    painter.setPen(QPen(mixed(theme.paper, theme.mutedText, 0.4), 0));
    painter.drawLines(links);
    const double size = isSmooth ? std::clamp(std::min(pitch().width() * 2, pitch().height() * 0.6), 3.0, 8.0) : 0;
    const std::map<SearchTree::State, QColor> colours{
        {SearchTree::State::Open, theme.of(Role::Open).ink},
        {SearchTree::State::Expanded, theme.of(Role::Closed).ink},
        {SearchTree::State::Replaced, mixed(theme.paper, theme.mutedText, 0.3)}};
    for (const auto& [state, colour] : colours) {
        painter.setPen(QPen(colour, size, Qt::SolidLine, Qt::RoundCap));
        painter.drawPoints(byState[state]);
    }
    painter.setRenderHint(QPainter::Antialiasing);
    paintLineage(painter, currentBranch(), theme.of(Role::Route).fill);
    if (const std::optional<Cell> cell = m_workbench.hovered();
        cell && frame()->trace().fits(m_workbench.scene().grid)) {
        paintLineage(painter, m_tree->branchAt(*cell, frame()->eventsApplied()), theme.accent);
    }
}

void TreeView::paintLineage(QPainter& painter, std::optional<SearchTree::Index> branch, const QColor& colour) const {
    if (!branch) {
        return;
    }
    QList<QLineF> lines;
    QPointF last = placeOf(*branch);
    for (SearchTree::Index above = *branch; above != SearchTree::kNever; above = m_tree->branches()[above].parent) {
        if (const QPointF place = placeOf(above); last.y() - place.y() >= 2) {
            if (place.y() < height() && last.y() > 0) {
                lines.append(QLineF(last, place));
            }
            last = place;
        }
    }
    painter.setPen(QPen(colour, 2, Qt::SolidLine, Qt::RoundCap));
    painter.drawLines(lines);
    painter.drawEllipse(placeOf(*branch), 5, 5);
}

std::optional<SearchTree::Index> TreeView::branchNear(QPointF point) const {
    constexpr double kReach = 12;
    const std::vector<Dot> shown = dots();
    const auto distanceTo = [point](const Dot& dot) { return (dot.place - point).manhattanLength(); };
    const auto nearest = std::ranges::min_element(shown, {}, distanceTo);
    return nearest != shown.end() && distanceTo(*nearest) <= kReach ? std::optional(nearest->branch) : std::nullopt;
}

void TreeView::mousePressEvent(QMouseEvent* event) {
    m_pressed = event->position();
    m_dragged = m_pressed;
}

void TreeView::mouseMoveEvent(QMouseEvent* event) {
    if (event->buttons() != Qt::NoButton) {
        pan(event->position() - std::exchange(m_dragged, event->position()));
    } else {
        const std::optional<SearchTree::Index> branch = branchNear(event->position());
        m_workbench.setHovered(branch ? std::optional(m_tree->cellOf(*branch)) : std::nullopt);
    }
}

void TreeView::mouseReleaseEvent(QMouseEvent* event) {
    if (const std::optional<SearchTree::Index> branch = branchNear(m_pressed);
        branch && (event->position() - m_pressed).manhattanLength() < 4) {
        const SearchTree::Branch& its = m_tree->branches()[*branch];
        m_workbench.jumpTo(
            {.step = m_tree->trace()->positionOf(its.expanded != SearchTree::kNever ? its.expanded : its.born).step});
    }
}

void TreeView::wheelEvent(QWheelEvent* event) {
    zoom(std::pow(1.4, event->angleDelta().y() / static_cast<double>(QWheelEvent::DefaultDeltasPerStep)),
         event->position());
}

void TreeView::keyPressEvent(QKeyEvent* event) {
    if (frame() == nullptr || (event->key() != Qt::Key_Plus && event->key() != Qt::Key_Minus)) {
        QWidget::keyPressEvent(event);
        return;
    }
    const std::optional<SearchTree::Index> branch = currentBranch();
    zoom(event->key() == Qt::Key_Plus ? 2 : 0.5, branch ? placeOf(*branch) : QRectF(rect()).center());
}

void TreeView::leaveEvent(QEvent* /*event*/) {
    m_workbench.setHovered(std::nullopt);
}

void TreeView::zoom(double factor, QPointF anchor) {
    if (!m_tree) {
        return;
    }
    const QSizeF before = pitch();
    if (factor < 1 || before != QSizeF(kWidestPitch, kWidestPitch)) {
        m_zoom = std::max(m_zoom * factor, 1.0);
    }
    const QPointF within = anchor - m_offset - QPointF(kTreeMargin, kTreeMargin);
    pan(within -
        QPointF(within.x() * pitch().width() / before.width(), within.y() * pitch().height() / before.height()));
}

void TreeView::pan(QPointF pixels) {
    if (m_tree) {
        const double beyondRight = (m_tree->width() * pitch().width()) + (2 * kTreeMargin) - width();
        const double beyondBottom =
            ((static_cast<double>(m_tree->levels().size()) - 1) * pitch().height()) + (2 * kTreeMargin) - height();
        m_offset = {std::clamp(m_offset.x() + pixels.x(), -std::max(beyondRight, 0.0), 0.0),
                    std::clamp(m_offset.y() + pixels.y(), -std::max(beyondBottom, 0.0), 0.0)};
        update();
    }
}

} // namespace polku
