#include "widgets/render/note_painter.h"

#include "core/text.h"
#include "widgets/render/glyphs.h"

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

QRectF roomForLabels(const Scene& scene, const Viewport& viewport) {
    return (viewport.rectOf(viewport.visibleCells(scene.grid)) & viewport.window).adjusted(2, 2, -2, -2);
}

/// On a small map they shrink, as far as they stay readable.
QFont fontOfLabels(const QFont& font, const QRectF& room, const Viewport& viewport) {
    constexpr double kEmsAcross = 30;
    const double fitting = std::max(room.width() / kEmsAcross, viewport.smallestType);
    return fitting < QFontInfo(font).pixelSize() ? sized(font, fitting) : font;
}

bool isInView(const Note& note, const QRect& cells) {
    return cells.contains(note.at.x, note.at.y) || (note.to && cells.contains(note.to->x, note.to->y));
}

/// The nearest place above or below where it covers none of the others, if there is one.
QRectF clearOf(const QList<QRectF>& others, const QRectF& rect, const QRectF& room) {
    for (int shift = 0; shift < room.height(); shift += 2) {
        for (const QRectF& moved : {rect.translated(0, shift), rect.translated(0, -shift)}) {
            if (moved.top() >= room.top() && moved.bottom() <= room.bottom() &&
                std::ranges::none_of(
                    others, [&](const QRectF& other) { return other.intersects(moved.adjusted(0, -1, 0, 1)); })) {
                return moved;
            }
        }
    }
    return rect;
}

} // namespace

QList<QRectF> labelRectsOf(const Scene& scene, const QFont& font, const Viewport& viewport) {
    constexpr qsizetype kMostKeptApart = 40;
    const QRectF room = roomForLabels(scene, viewport);
    const QFontMetricsF metrics(fontOfLabels(font, room, viewport));
    const double widest = std::min(room.width() - 8, 16 * metrics.height());
    QList<QRectF> rects;
    for (const Note& note : scene.notes) {
        if (note.text.isEmpty() || !isInView(note, viewport.visibleCells(scene.grid))) {
            rects.append(QRectF());
            continue;
        }
        QRectF rect = metrics.boundingRect({0, 0, widest, 0}, kLabelFlags, printable(note.text)).adjusted(0, 0, 1, 0) +
                      kLabelPadding;
        rect.moveCenter(viewport.centreOf(note.at));
        rect.moveTo(std::max(std::min(rect.left(), room.right() - rect.width()), room.left()),
                    std::max(std::min(rect.top(), room.bottom() - rect.height()), room.top()));
        rects.append(rects.size() < kMostKeptApart ? clearOf(rects, rect, room) : rect);
    }
    return rects;
}

void paintNotes(QPainter& painter, const Picture& picture, const Viewport& viewport) {
    const Scene& scene = picture.scene;
    if (scene.notes.isEmpty() || !picture.shows(layer::kNotes)) {
        return;
    }
    const QList<QRectF> labels = labelRectsOf(scene, painter.font(), viewport);
    const QRectF room = roomForLabels(scene, viewport);
    const auto withinRoom = [&](Cell cell) {
        const QPointF centre = viewport.centreOf(cell);
        return QPointF(std::max(std::min(centre.x(), room.right()), room.left()),
                       std::max(std::min(centre.y(), room.bottom()), room.top()));
    };
    for (qsizetype index = 0; index < labels.size(); ++index) {
        const Note& note = scene.notes[index];
        if (note.to && *note.to != note.at && viewport.visibleCells(scene.grid).contains(note.to->x, note.to->y)) {
            const QPointF tail = note.text.isEmpty() ? withinRoom(note.at) : labels[index].center();
            paintPointer(painter, {tail, viewport.centreOf(*note.to)}, viewport, picture.theme);
        }
    }
    painter.setFont(fontOfLabels(painter.font(), room, viewport));
    for (qsizetype index = 0; index < labels.size(); ++index) {
        if (!labels[index].isNull()) {
            painter.setPen(QPen(picture.theme.mutedText, 0.7));
            painter.setBrush(picture.theme.paper);
            painter.drawRoundedRect(labels[index], 3, 3);
            painter.setPen(picture.theme.text);
            painter.drawText(labels[index] - kLabelPadding, kLabelFlags, printable(scene.notes[index].text));
        }
    }
}

} // namespace polku
