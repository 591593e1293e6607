#include "widgets/render/glyphs.h"

#include "widgets/render/cell_painter.h"

#include <QGlyphRun>
#include <QPainterPath>
#include <QRawFont>

#include <numbers>

namespace polku {
namespace {

constexpr int kBearings = 64;
constexpr double kRadiansPerBearing = 2 * std::numbers::pi / kBearings;

double arrowLength(double cellSize) {
    return std::min(cellSize * 0.56, 8 + (cellSize * 0.2));
}

void addArrow(QPainterPath& path, QPointF centre, Bearing bearing, double cellSize) {
    const double angle = static_cast<int>(bearing) * kRadiansPerBearing;
    const QPointF along = QPointF(std::cos(angle), std::sin(angle)) * arrowLength(cellSize) / 2;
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

} // namespace

Bearing bearingOf(Cell offset) {
    // Nearly every arrow points at a neighbour, which needs no trigonometry.
    constexpr std::array kOfNeighbours{40, 48, 56, 32, 0, 0, 24, 16, 8};
    if (std::abs(offset.x) <= 1 && std::abs(offset.y) <= 1) {
        return static_cast<Bearing>(kOfNeighbours[(3 * offset.y) + offset.x + 4]);
    }
    return static_cast<Bearing>((std::lround(std::atan2(offset.y, offset.x) / kRadiansPerBearing) + kBearings) %
                                kBearings);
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
        const DevicePixels device(painter);
        const int side = static_cast<int>((arrowLength(cellSize) + 3) * device.scale()) | 1;
        QImage stamp(side, side, QImage::Format_ARGB32_Premultiplied);
        stamp.fill(Qt::transparent);
        {
            QPainter stamper(&stamp);
            stamper.setRenderHint(QPainter::Antialiasing);
            stamper.translate(side / 2.0, side / 2.0);
            stamper.scale(device.scale(), device.scale());
            paintArrow(stamper, {}, bearing, cellSize, colour);
        }
        for (const QPointF centre : centres) {
            const QPointF pixel = device.transform().map(centre);
            painter.drawImage(
                QPoint(static_cast<int>(pixel.x()) - (side / 2), static_cast<int>(pixel.y()) - (side / 2)), stamp);
        }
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
