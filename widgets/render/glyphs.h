#pragma once

#include "core/scene/cell.h"

#include <QFont>
#include <QPainter>

#include <map>
#include <vector>

// Thousands of arrows and numbers a frame. On screen they are stamped from small images and set in one run for each
// colour; on paper they are real lines and real text.
namespace polku {

/// An angle in 64ths of a turn, clockwise from east.
enum class Bearing : std::uint8_t {};

Bearing bearingOf(Cell offset);

void paintArrow(QPainter& painter, QPointF centre, Bearing bearing, double cellSize, const QColor& colour);

class ArrowBatch {
public:
    void add(QPointF centre, Bearing bearing, QRgb colour) { m_centres[{colour, bearing}].push_back(centre); }
    void paint(QPainter& painter, double cellSize) const;

private:
    std::map<std::pair<QRgb, Bearing>, std::vector<QPointF>> m_centres;
};

class LabelBatch {
public:
    /// `anchor` is level with the middle of the digits; `share` of the text's width lies to the left of it.
    void add(QPointF anchor, double share, QString text, QRgb colour);

    /// In characters.
    [[nodiscard]] qsizetype longest() const { return m_longest; }
    void paint(QPainter& painter, const QFont& font) const;

private:
    struct Label {
        QPointF anchor;
        double share;
        QString text;
    };

    std::map<QRgb, std::vector<Label>> m_labels;
    qsizetype m_longest = 0;
};

/// The font at a size in the painter's units, with shapes that keep their widths at any scale.
QFont sized(QFont font, double pixels, QFont::Weight weight = QFont::Normal);

} // namespace polku
