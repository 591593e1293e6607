#include "widgets/render/note_painter.h"

#include "core/text.h"

#include <QFontMetricsF>
#include <QPainterPath>

namespace polku {

namespace {

constexpr int kLabelFlags = int{Qt::AlignCenter} | int{Qt::TextWordWrap} | int{Qt::TextDontClip};
constexpr QMarginsF kLabelPadding(4, 2, 4, 2);

void paintPointer(QPainter& painter, QLineF line, const Viewport& viewport, const Theme& theme) {
    constexpr double kHead = 9;
    // It stops short, to leave what it points at in view.
    line.setLength(std::max(line.length() - std::min(viewport.cellSize * 0.35, 12.0), kHead));
    const QPointF along = QPointF(line.dx(), line.dy()) / line.length() * kHead;
    const QPointF across = QPointF(-along.y(), along.x()) * 0.4;
    QPainterPath path(line.p1());
    path.lineTo(line.p2() - along);
    path.addPolygon(QPolygonF{line.p2(), line.p2() - along + across, line.p2() - along - across, line.p2()});
    painter.strokePath(path, QPen(theme.paper, 3.6, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setPen(QPen(theme.text, 1.4, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(theme.text);
    painter.drawPath(path);
}

} // namespace

QRectF labelRectOf(const Note& note, const QFont& font, const Grid& grid, const Viewport& viewport) {
    if (note.text.isEmpty()) {
        return {};
    }
    const QRectF room = (viewport.rectOf(viewport.visibleCells(grid)) & viewport.window).adjusted(2, 2, -2, -2);
    const QFontMetricsF metrics(font);
    const double widest = std::min(room.width() - 8, 16 * metrics.height());
    QRectF rect =
        metrics.boundingRect({0, 0, widest, 0}, kLabelFlags, printable(note.text)).adjusted(0, 0, 1, 0) + kLabelPadding;
    rect.moveCenter(viewport.centreOf(note.at));
    rect.moveTo(std::max(std::min(rect.left(), room.right() - rect.width()), room.left()),
                std::max(std::min(rect.top(), room.bottom() - rect.height()), room.top()));
    return rect;
}

void paintNotes(QPainter& painter, const Picture& picture, const Viewport& viewport) {
    const QRect cells = viewport.visibleCells(picture.scene.grid);
    const auto isVisible = [&](Cell cell) { return picture.shows(layer::kNotes) && cells.contains(cell.x, cell.y); };
    const auto rectOf = [&](const Note& note) {
        return labelRectOf(note, painter.font(), picture.scene.grid, viewport);
    };
    for (const Note& note : picture.scene.notes) {
        if (note.to && *note.to != note.at && isVisible(note.at) && isVisible(*note.to)) {
            const QPointF tail = note.text.isEmpty() ? viewport.centreOf(note.at) : rectOf(note).center();
            paintPointer(painter, {tail, viewport.centreOf(*note.to)}, viewport, picture.theme);
        }
    }
    for (const Note& note : picture.scene.notes) {
        if (!note.text.isEmpty() && isVisible(note.at)) {
            painter.setPen(QPen(picture.theme.mutedText, 0.7));
            painter.setBrush(picture.theme.paper);
            painter.drawRoundedRect(rectOf(note), 3, 3);
            painter.setPen(picture.theme.text);
            painter.drawText(rectOf(note) - kLabelPadding, kLabelFlags, printable(note.text));
        }
    }
}

} // namespace polku
