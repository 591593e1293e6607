#include "widgets/canvas/editing_painter.h"

namespace polku {
namespace {

QRectF rectOfBox(const Box& box, const Viewport& viewport) {
    return viewport.rectOf(QRect(box.first.x, box.first.y, box.width(), box.height())) &
           viewport.window.adjusted(-3, -3, 3, 3);
}

} // namespace

void paintPreview(QPainter& painter, const Picture& picture, const Viewport& viewport, const Toolbox& toolbox,
                  const Grid& shown) {
    // Flooding more at each move of the pointer would slow it down.
    constexpr int kMostFlooded = 300 * 300;
    if (!picture.hovered || !paints(toolbox.tool) ||
        (toolbox.tool == Tool::Fill && shown.width() * shown.height() > kMostFlooded)) {
        return;
    }
    QColor colour = picture.theme.accent;
    colour.setAlpha(60);
    painter.setRenderHint(QPainter::Antialiasing, false);
    for (const RowRun& run : runsOfClick(toolbox, shown, *picture.hovered)) {
        if (run.box().meets(shown.box()) && run.box() != Box{*picture.hovered, *picture.hovered}) {
            painter.fillRect(rectOfBox(run.box().within(shown.box()), viewport), colour);
        }
    }
}

void paintMirrors(QPainter& painter, const Picture& picture, const Viewport& viewport, Symmetry symmetry) {
    const Grid& grid = picture.scene.grid;
    const QRectF shown = rectOfBox(grid.box(), viewport);
    const QPointF middle = viewport.rectOf(QRect(0, 0, grid.width(), grid.height())).center();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(picture.theme.accent, 1.2, Qt::DashDotLine));
    painter.setBrush(Qt::NoBrush);
    if (symmetry == Symmetry::LeftRight || symmetry == Symmetry::Both) {
        painter.drawLine(QLineF(middle.x(), shown.top(), middle.x(), shown.bottom()));
    }
    if (symmetry == Symmetry::TopBottom || symmetry == Symmetry::Both) {
        painter.drawLine(QLineF(shown.left(), middle.y(), shown.right(), middle.y()));
    }
    if (symmetry == Symmetry::HalfTurn) {
        painter.drawEllipse(middle, 6, 6);
    }
}

void paintSelection(QPainter& painter, const Theme& theme, const Viewport& viewport, const Box& box) {
    QColor tint = theme.accent;
    tint.setAlpha(28);
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setBrush(tint);
    for (const QPen& pen : {QPen(theme.paper, 2), QPen(theme.accent, 2, Qt::DashLine)}) {
        painter.setPen(pen);
        painter.drawRect(rectOfBox(box, viewport));
    }
}

void paintNotice(QPainter& painter, const Theme& theme, const QRect& room, QPoint pointer, const QString& notice,
                 bool isScheduled) {
    const QFontMetrics metrics = painter.fontMetrics();
    const QString text = metrics.elidedText(notice, Qt::ElideRight, room.width() - 24);
    QRect chip(0, 2, metrics.horizontalAdvance(text) + 20, metrics.height() + 6);
    chip.moveLeft((room.width() - chip.width()) / 2);
    if (pointer.y() < 3 * chip.height()) {
        chip.moveBottom(room.height() - 3);
    }
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(isScheduled ? theme.of(Role::Rebuilt).ink : theme.mutedText);
    painter.drawRoundedRect(chip, chip.height() / 2.0, chip.height() / 2.0);
    painter.setPen(theme.paper);
    painter.drawText(chip, Qt::AlignCenter, text);
}

} // namespace polku
