#include "widgets/render/glyphs.h"

#include "widgets/render/cell_painter.h"

#include <QGlyphRun>
#include <QPainterPath>
#include <QRawFont>

namespace polku {
namespace {

double arrowLength(double cellSize) {
    return std::min(cellSize * 0.56, 8 + (cellSize * 0.2));
}

void addArrow(QPainterPath& path, QPointF centre, Bearing bearing, double cellSize) {
    const Point way = wayOf(bearing);
    const QPointF along = QPointF(way.x, way.y) * arrowLength(cellSize) / 2;
    const QPointF across(-along.y(), along.x());
    const QPointF tip = centre + along;
    path.moveTo(centre - along);
    path.lineTo(tip);
    path.moveTo(tip - (along * 0.7) + (across * 0.5));
    path.lineTo(tip);
    path.lineTo(tip - (along * 0.7) - (across * 0.5));
}

QPen arrowPen(double cellSize, const QColor& colour) {
    return {colour, std::clamp(cellSize / 26, 0.9, 2.0), Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
}

void stampAll(QPainter& painter, std::span<const QPointF> centres, double side,
              const std::function<void(QPainter&)>& paintOne) {
    const DevicePixels device(painter);
    const int pixels = static_cast<int>(side * device.scale()) | 1;
    QImage stamp(pixels, pixels, QImage::Format_ARGB32_Premultiplied);
    stamp.fill(Qt::transparent);
    {
        QPainter stamper(&stamp);
        stamper.setRenderHint(QPainter::Antialiasing);
        stamper.translate(pixels / 2.0, pixels / 2.0);
        stamper.scale(device.scale(), device.scale());
        paintOne(stamper);
    }
    for (const QPointF centre : centres) {
        const QPointF pixel = device.transform().map(centre);
        painter.drawImage(
            QPoint(static_cast<int>(pixel.x()) - (pixels / 2), static_cast<int>(pixel.y()) - (pixels / 2)), stamp);
    }
}

} // namespace

Bearing bearingOf(Cell offset) {
    // Nearly every arrow points at a neighbour, which needs no trigonometry.
    constexpr std::array kOfNeighbours{160, 192, 224, 128, 0, 0, 96, 64, 32};
    if (std::abs(offset.x) <= 1 && std::abs(offset.y) <= 1) {
        return static_cast<Bearing>(kOfNeighbours[(3 * offset.y) + offset.x + 4]);
    }
    return bearingOf(centreOf(offset));
}

void paintArrow(QPainter& painter, QPointF centre, Bearing bearing, double cellSize, const QColor& colour) {
    QPainterPath path;
    addArrow(path, centre, bearing, cellSize);
    painter.strokePath(path, arrowPen(cellSize, colour));
}

void ArrowBatch::paint(QPainter& painter, double cellSize) const {
    for (const auto& [kind, centres] : m_centres) {
        const auto& [colour, bearing] = kind;
        if (!paintsPixels(painter)) {
            QPainterPath path;
            for (const QPointF centre : centres) {
                addArrow(path, centre, bearing, cellSize);
            }
            painter.strokePath(path, arrowPen(cellSize, colour));
            continue;
        }
        stampAll(painter, centres, arrowLength(cellSize) + 3,
                 [&](QPainter& stamper) { paintArrow(stamper, {}, bearing, cellSize, colour); });
    }
}

void paintMany(QPainter& painter, std::span<const QPointF> centres, double side,
               const std::function<void(QPainter&, QPointF)>& paintOne) {
    constexpr std::size_t kMostDrawn = 150;
    if (paintsPixels(painter) && centres.size() > kMostDrawn) {
        stampAll(painter, centres, side, [&](QPainter& stamper) { paintOne(stamper, {}); });
        return;
    }
    for (const QPointF centre : centres) {
        paintOne(painter, centre);
    }
}

void LabelBatch::add(QPointF anchor, double share, QString text, QRgb colour) {
    m_longest = std::max(m_longest, text.size());
    m_labels[colour].push_back({.anchor = anchor, .share = share, .text = std::move(text)});
}

void LabelBatch::paint(QPainter& painter, const QFont& font) const {
    if (m_labels.empty()) {
        return;
    }
    const QRawFont face = QRawFont::fromFont(font);
    struct Glyph {
        quint32 index;
        double advance;
    };
    std::map<QChar, Glyph> glyphs;
    const auto glyphOf = [&](QChar character) -> const Glyph& {
        auto [entry, isNew] = glyphs.try_emplace(character);
        if (isNew) {
            const QList<quint32> index = face.glyphIndexesForString(character);
            entry->second = {.index = index.value(0), .advance = face.advancesForGlyphIndexes(index).value(0).x()};
        }
        return entry->second;
    };

    painter.setFont(font);
    const double toBaseline = font.pixelSize() * 0.36;
    for (const auto& [colour, labels] : m_labels) {
        painter.setPen(QColor(colour));
        QList<quint32> indexes;
        QList<QPointF> positions;
        for (const Label& label : labels) {
            double width = 0;
            for (const QChar character : label.text) {
                width += glyphOf(character).advance;
            }
            QPointF pen = label.anchor + QPointF(-width * label.share, toBaseline);
            if (!paintsPixels(painter)) {
                painter.drawText(pen, label.text);
                continue;
            }
            for (const QChar character : label.text) {
                const Glyph& glyph = glyphOf(character);
                indexes.append(glyph.index);
                positions.append(pen);
                pen.rx() += glyph.advance;
            }
        }
        QGlyphRun run;
        run.setRawFont(face);
        run.setGlyphIndexes(indexes);
        run.setPositions(positions);
        painter.drawGlyphRun({}, run);
    }
}

QFont sized(QFont font, double pixels, QFont::Weight weight) {
    font.setPixelSize(std::max(1, qRound(pixels)));
    font.setWeight(weight);
    font.setHintingPreference(QFont::PreferNoHinting);
    font.setStyleStrategy(QFont::NoSubpixelAntialias);
    return font;
}

} // namespace polku
