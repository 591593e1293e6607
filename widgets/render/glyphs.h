#pragma once

#include "core/scene/polyline.h"

#include <QFont>
#include <QPainter>

#include <functional>
#include <map>
#include <span>
#include <vector>

// Thousands of arrows and numbers a frame. On screen they are stamped from small images and set in one run for each
// colour; on paper they are real lines and real text.
namespace polku {

Bearing bearingOf(Cell offset);

void paintArrow(QPainter& painter, QPointF centre, Bearing bearing, double cellSize, const QColor& colour);

/// Paints a small picture around each centre: a few to a fraction of a pixel, so that they can glide, and many as
/// stamps.
void paintMany(QPainter& painter, std::span<const QPointF> centres, double side,
               const std::function<void(QPainter&, QPointF)>& paintOne);

class ArrowBatch {
public:
    void add(QPointF centre, Bearing bearing, QRgb colour) {
        // To a 64th of a turn: a finer difference cannot be seen, and each angle takes a stamp.
        m_centres[{colour, static_cast<Bearing>((static_cast<unsigned>(bearing) + 2) & 0xFCU)}].push_back(centre);
    }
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
