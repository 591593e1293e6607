#include "widgets/render/threat_painter.h"

#include "core/text.h"
#include "widgets/render/glyphs.h"

namespace polku {
namespace {

void forEachThreatInView(const Picture& picture, const Viewport& viewport, const auto& visit) {
    for (const auto& [zone, risk] : picture.shows(layer::kThreats) ? picture.scene.threats : QList<Threat>()) {
        if (const QRectF rect = viewport.rectOf(zone.first) | viewport.rectOf(zone.last);
            rect.intersects(viewport.window)) {
            visit(rect & viewport.window.adjusted(-2, -2, 2, 2), risk);
        }
    }
}

} // namespace

QColor shadeOfThreat(const Theme& theme, int risk) {
    QColor colour = theme.threat;
    colour.setAlphaF(static_cast<float>(0.12 + (0.26 * strengthOfCost(risk))));
    return colour;
}

void paintThreats(QPainter& painter, const Picture& picture, const Viewport& viewport) {
    painter.setPen(QPen(picture.theme.threat, 1.5));
    forEachThreatInView(picture, viewport, [&](const QRectF& rect, int risk) {
        painter.setBrush(shadeOfThreat(picture.theme, risk));
        painter.drawRect(rect.adjusted(0.5, 0.5, -0.5, -0.5));
    });
}

void paintThreatLabels(QPainter& painter, const Picture& picture, const Viewport& viewport) {
    const QFont font = sized(painter.font(), 10, QFont::Bold);
    LabelBatch labels;
    forEachThreatInView(picture, viewport, [&](const QRectF& rect, int risk) {
        const QString text = countText(risk);
        const QRectF tag(rect.topLeft(), QSizeF(QFontMetricsF(font).horizontalAdvance(text) + 7, 13));
        if (rect.width() >= 2 * tag.width() && rect.height() >= 2 * tag.height()) {
            painter.fillRect(tag, picture.theme.threat);
            labels.add(tag.center(), 0.5, text, picture.theme.paper.rgb());
        }
    });
    labels.paint(painter, font);
}

} // namespace polku
