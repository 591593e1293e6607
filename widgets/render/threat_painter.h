#pragma once

#include "widgets/render/picture.h"
#include "widgets/render/viewport.h"

class QPainter;

namespace polku {

/// Translucent, and stronger for a higher risk.
QColor shadeOfThreat(const Theme& theme, int risk);

void paintThreats(QPainter& painter, const Picture& picture, const Viewport& viewport);

/// Each zone's risk, at its top left, where it has room.
void paintThreatLabels(QPainter& painter, const Picture& picture, const Viewport& viewport);

} // namespace polku
