#include "widgets/render/area_painter.h"

#include "widgets/render/glyphs.h"
#include "widgets/render/routes.h"

namespace polku {
namespace {

/// Such an outline is bold, and lies within the border of the sector that it is about.
bool isNotice(Role role) {
    return role == Role::Cached || role == Role::Rebuilt;
}

/// Calls `visit(sheet, area)` with the event of each shown area that has a cell in view.
void forEachArea(const Picture& picture, const Viewport& viewport, const auto& visit) {
    constexpr double kSmallestOutlined = 2.5;
    if (picture.frame == nullptr || viewport.cellSize < kSmallestOutlined) {
        return;
    }
    const Trace& trace = picture.frame->trace();
    const QRect cells = viewport.visibleCells(picture.scene.grid);
    const std::ptrdiff_t stride = trace.layout().stride();
    for (std::size_t index = 0; index < trace.script().sheets.size(); ++index) {
        const Sheet& sheet = trace.script().sheets[index];
        for (int y = cells.top(); sheet.outlinesAreas && y <= cells.bottom(); ++y) {
            const Slot* row = picture.frame->sheet(index).cells + indexOf(trace.layout().nodeAt({0, y}));
            for (int x = cells.left(); x <= cells.right(); ++x) {
                // Each is met once, at the first of its cells in view.
                const bool isFirst =
                    (x == cells.left() || row[x - 1] != row[x]) && (y == cells.top() || row[x - stride] != row[x]);
                if (isFirst && row[x].role() != Role::None && row[x].event() >= picture.frame->sheet(index).clearedAt &&
                    picture.shows(row[x].role())) {
                    visit(sheet, trace.event(row[x].event()));
                }
            }
        }
    }
}

} // namespace

void paintAreaBorders(QPainter& painter, const Picture& picture, const Viewport& viewport) {
    std::map<Role, Polylines> borders;
    forEachArea(picture, viewport, [&](const Sheet& /*sheet*/, const Event& area) {
        const Trace& trace = picture.frame->trace();
        const Role role = trace.meaningOf(area).role;
        const double reach = 0.5 - (isNotice(role) ? 3 / viewport.cellSize : 0);
        const Point first = centreOf(trace.boxOf(area).first) - Point{reach, reach};
        const Point last = centreOf(trace.boxOf(area).last) + Point{reach, reach};
        Polylines& lines = borders.try_emplace(role, viewport).first->second;
        lines.add(std::array{first, Point{last.x, first.y}, last});
        lines.add(std::array{first, Point{first.x, last.y}, last});
    });
    for (const auto& [role, lines] : borders) {
        const double usual = role == Role::Sector ? picture.theme.sectorLineWidth : 1.2;
        lines.paint(painter, picture.theme.of(role).ink,
                    (isNotice(role) ? 2.4 : usual) * (viewport.cellSize < 8 ? 0.6 : 1));
    }
}

void paintAreaLabels(QPainter& painter, const Picture& picture, const Viewport& viewport) {
    constexpr double kSmallestLabelled = 60;
    const QFont font = sized(painter.font(), 10, QFont::Bold);
    const QFontMetricsF metrics(font);
    LabelBatch labels;
    forEachArea(picture, viewport, [&](const Sheet& sheet, const Event& area) {
        const NodeLayout& layout = picture.frame->trace().layout();
        const QRectF rect =
            (viewport.rectOf(layout.cellOf(area.node())) | viewport.rectOf(layout.cellOf(area.target()))) &
            viewport.window;
        if (!sheet.labelOfArea || rect.width() < kSmallestLabelled || rect.height() < kSmallestLabelled / 3) {
            return;
        }
        const QString text = sheet.labelOfArea(area.value());
        QRectF tag(0, 0, metrics.horizontalAdvance(text) + 7, 13);
        tag.moveTopRight(rect.topRight());
        painter.fillRect(tag, picture.theme.mutedText);
        labels.add(tag.center(), 0.5, text, picture.theme.paper.rgb());
    });
    labels.paint(painter, font);
}

} // namespace polku
