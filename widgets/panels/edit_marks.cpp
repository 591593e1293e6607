#include "widgets/panels/edit_marks.h"

#include "core/text.h"
#include "widgets/look/parts.h"

#include <QInputDialog>
#include <QMenu>
#include <QPainter>

namespace polku {
namespace {

constexpr double kHalfWidth = 5.5;
constexpr double kHeight = 10;

} // namespace

EditMarks::EditMarks(Workbench& workbench, QWidget& slider, Scale scale)
    : m_workbench(workbench), m_slider(slider), m_scale(std::move(scale)) {}

std::shared_ptr<const Trace> EditMarks::clock() const {
    std::shared_ptr<const Trace> longest;
    for (int pane = 0; pane < m_workbench.paneCount(); ++pane) {
        const auto trace = m_workbench.run(pane).trace();
        if (trace && trace->walks() && (!longest || trace->lastTick() > longest->lastTick())) {
            longest = trace;
        }
    }
    return longest;
}

/// A tick that no run gets to is at the end.
Step EditMarks::stepOf(Tick tick) const {
    const Playback::Extent& extent = m_workbench.playback().extent();
    const auto trace = clock();
    return tick <= trace->lastTick() ? extent.alignment.sharedStepOf(*trace, trace->stepOfTick(tick))
                                     : extent.lastStep();
}

void EditMarks::paint(QPainter& painter, double tipY) const {
    const auto trace = clock();
    const Theme& theme = m_workbench.theme();
    const QColor colour = theme.of(Role::Rebuilt).ink;
    for (Tick tick : trace ? ticksOfEdits(m_workbench.scene()) : std::vector<Tick>()) {
        tick = m_drag && m_drag->from == tick ? m_drag->to : tick;
        const bool isMet = tick <= trace->lastTick();
        painter.setPen(QPen(isMet ? theme.paper : colour, 1));
        painter.setBrush(isMet ? colour : theme.paper);
        painter.drawPolygon(QPolygonF({{0, 0}, {-kHalfWidth, -kHeight}, {kHalfWidth, -kHeight}})
                                .translated(m_scale.xOf(stepOf(tick)), tipY));
    }
    if (m_drag && m_drag->hasMoved && trace) {
        const QString text = Tr::tr("Tick %1").arg(countText(m_drag->to));
        QRectF tag(0, 0, painter.fontMetrics().horizontalAdvance(text) + 10, painter.fontMetrics().height());
        tag.moveLeft(std::max(
            std::min(m_scale.xOf(stepOf(m_drag->to)) - (tag.width() / 2), m_slider.width() - tag.width()), 0.0));
        painter.setBrush(colour);
        painter.setPen(theme.paper);
        painter.drawRoundedRect(tag, 3, 3);
        painter.drawText(tag, Qt::AlignCenter, text);
    }
}

std::optional<Tick> EditMarks::markAt(QPointF point, double tipY) const {
    const std::vector<Tick> ticks = ticksOfEdits(m_workbench.scene());
    if (ticks.empty() || !clock() || point.y() > tipY || point.y() < tipY - kHeight - 3) {
        return std::nullopt;
    }
    const auto gapTo = [&](Tick tick) { return std::abs(m_scale.xOf(stepOf(tick)) - point.x()); };
    const Tick nearest = std::ranges::min(ticks, {}, gapTo);
    return gapTo(nearest) <= kHalfWidth + 1 ? std::optional(nearest) : std::nullopt;
}

QString EditMarks::toolTipOf(Tick mark) const {
    const bool changesMap = std::ranges::binary_search(m_workbench.scene().edits, mark, {}, &ScheduledEdit::tick);
    const QString what = changesMap ? Tr::tr("The map changes at tick %1.") : Tr::tr("A goal moves at tick %1.");
    return polku::toolTipOf(what.arg(countText(mark)) + '\n' +
                            Tr::tr("Drag the mark to move it, or right-click to delete it."));
}

void EditMarks::beginDrag(Tick mark, double x) {
    m_drag = {.from = mark, .to = mark, .firstX = x};
}

void EditMarks::dragTo(double x) {
    const auto trace = clock();
    if (m_drag && trace && (m_drag->hasMoved || std::abs(x - m_drag->firstX) >= 3)) {
        const Position own = m_workbench.playback().extent().alignment.within(*trace, {.step = m_scale.stepAt(x)});
        const Tick before = trace->tickAt(own.step);
        const auto gapTo = [&](Tick tick) { return std::abs(m_scale.xOf(stepOf(tick)) - x); };
        Tick to = std::clamp(std::ranges::min(before, before + 1, {}, gapTo), 1, kLatestEdit);
        // Landing on another mark would merge the two for good, so it stops short.
        for (const std::vector<Tick> taken = ticksOfEdits(m_workbench.scene());
             to != m_drag->from && std::ranges::binary_search(taken, to);) {
            to += to < m_drag->from ? 1 : -1;
        }
        m_drag->to = to;
        m_drag->hasMoved = true;
        m_slider.update();
    }
}

void EditMarks::drop() {
    const std::optional<Drag> drag = std::exchange(m_drag, std::nullopt);
    if (drag && drag->hasMoved) {
        move(drag->from, drag->to);
    } else if (drag && clock()) {
        m_workbench.playback().jumpTo({.step = stepOf(drag->from)});
    }
    m_slider.update();
}

void EditMarks::showMenu(Tick mark, QPoint globalPoint) {
    auto* menu = new QMenu(&m_slider);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(Tr::tr("&Move to Tick…"), &m_slider, [this, mark] {
        bool isAccepted = false;
        const Tick tick =
            QInputDialog::getInt(m_slider.window(), Tr::tr("Move Scheduled Edit"),
                                 Tr::tr("The tick at which it is made:"), mark, 1, kLatestEdit, 1, &isAccepted);
        if (isAccepted) {
            move(mark, tick);
        }
    });
    menu->addAction(Tr::tr("&Delete the Edit at Tick %1").arg(countText(mark)), &m_slider,
                    [this, mark] { move(mark, std::nullopt); });
    menu->popup(globalPoint);
}

void EditMarks::move(Tick from, std::optional<Tick> to) {
    Scene scene = m_workbench.scene();
    reschedule(scene, from, to);
    m_workbench.document().editScene(to ? Tr::tr("Move Scheduled Edit") : Tr::tr("Delete Scheduled Edit"), scene);
}

} // namespace polku
