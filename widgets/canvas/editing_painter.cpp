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
    constexpr int kFlags = int{Qt::AlignCenter} | int{Qt::TextWordWrap};
    QRect chip({0, 2}, metrics.boundingRect({0, 0, room.width() - 24, 0}, kFlags, notice).size() + QSize(20, 6));
    const double radius = (metrics.height() + 6) / 2.0;
    chip.moveLeft((room.width() - chip.width()) / 2);
    if (pointer.y() < chip.height() + (2 * metrics.height())) {
        chip.moveBottom(room.height() - 3);
    }
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(isScheduled ? theme.of(Role::Rebuilt).ink : theme.mutedText);
    painter.drawRoundedRect(chip, radius, radius);
    painter.setPen(theme.paper);
    painter.drawText(chip.adjusted(8, 0, -8, 0), kFlags, notice);
}

} // namespace polku
