#include "widgets/render/vector_cells.h"

#include "widgets/render/cell_colours.h"
#include "widgets/render/cell_painter.h"

#include <QPainterPath>

#include <numeric>

namespace polku {

namespace {

/// In units, the smallest cells with grid lines and stripes.
constexpr double kSmallestRuledOnPaper = 3;

void addStripes(QPainterPath& path, const QRectF& cell, int count) {
    for (int stripe = 0; stripe < 2 * count; ++stripe) {
        const double along = cell.width() * (stripe + 0.5) / count;
        const double inside = std::min(along, cell.width());
        path.moveTo(cell.topLeft() + QPointF(inside, along - inside));
        path.lineTo(cell.topLeft() + QPointF(along - inside, inside));
    }
}

QPainterPath gridLinesOf(const Viewport& viewport, const QRect& cells) {
    QPainterPath lines;
    const QRectF area = viewport.rectOf(cells);
    for (int x = 1; x < cells.width(); ++x) {
        lines.moveTo(area.left() + (x * viewport.cellSize), area.top());
        lines.lineTo(area.left() + (x * viewport.cellSize), area.bottom());
    }
    for (int y = 1; y < cells.height(); ++y) {
        lines.moveTo(area.left(), area.top() + (y * viewport.cellSize));
        lines.lineTo(area.right(), area.top() + (y * viewport.cellSize));
    }
    return lines;
}

/// Rectangles of cells by their colour. A run that lies just under its like makes that one taller.
class Patches {
public:
    void add(QRgb colour, int y, int first, int end) {
        QList<QRect>& rects = m_rects[colour];
        const auto [above, isNew] = m_open.try_emplace({colour, first, end});
        if (!isNew && rects[above->second].bottom() == y - 1) {
            rects[above->second].setBottom(y);
        } else {
            above->second = rects.size();
            rects.append({first, y, end - first, 1});
            ++m_count;
        }
    }

    [[nodiscard]] int count() const { return m_count; }

    /// An outline in their own colour closes the seams between one colour and the next.
    void paint(QPainter& painter, double outline) const {
        for (const auto& [colour, rects] : m_rects) {
            QPainterPath path;
            path.setFillRule(Qt::WindingFill);
            for (const QRect& rect : rects) {
                path.addRect(rect);
            }
            painter.setPen(outline > 0 ? QPen(QColor(colour), outline, Qt::SolidLine, Qt::FlatCap, Qt::MiterJoin)
                                       : Qt::NoPen);
            painter.setBrush(QColor(colour));
            painter.drawPath(path);
        }
    }

private:
    std::map<QRgb, QList<QRect>> m_rects;
    /// The index of the last rectangle of each colour, left and right.
    std::map<std::tuple<QRgb, int, int>, qsizetype> m_open;
    int m_count = 0;
};

struct CellPatches {
    Patches ground;
    /// They are painted last, so a run of ground can pass under them unbroken.
    Patches walls;

    void addRow(int y, int left, std::span<const QRgb> colours, const Theme& theme) {
        const auto count = static_cast<int>(colours.size());
        const QRgb wall = theme.wall.rgb();
        for (int first = 0, end = 1; first < count; first = end++) {
            while (end < count && (colours[end] == wall) == (colours[first] == wall)) {
                ++end;
            }
            if (colours[first] == wall) {
                walls.add(wall, y, left + first, left + end);
            }
        }
        for (int first = 0, end = 1; first < count; first = end++) {
            while (end < count &&
                   (colours[end] == colours[first] || (colours[end] == wall && colours[first] != wall))) {
                ++end;
            }
            if (colours[first] != wall && colours[first] != theme.ground.rgb()) {
                ground.add(colours[first], y, left + first, left + end);
            }
        }
    }
};

} // namespace

bool paintVectorCells(QPainter& painter, const Picture& picture, const Viewport& viewport) {
    constexpr int kMostRectangles = 54'000;
    const CellColours source(picture);
    const Theme& theme = picture.theme;
    const QRect cells = viewport.visibleCells(picture.scene.grid);
    const bool isRuled = viewport.cellSize >= kSmallestRuledOnPaper;
    std::vector<int> columns(static_cast<std::size_t>(cells.width()));
    std::iota(columns.begin(), columns.end(), cells.left());
    std::vector<QRgb> colours(columns.size());
    CellPatches patches;
    QPainterPath stripes;
    for (int y = cells.top(); y <= cells.bottom(); ++y) {
        source.sample(y, columns, colours);
        patches.addRow(y, cells.left(), colours, theme);
        if (patches.ground.count() + patches.walls.count() > kMostRectangles) {
            return false;
        }
        for (const int x : columns) {
            if (isRuled && source.isStriped(picture.scene.grid.at({x, y}))) {
                addStripes(stripes, viewport.rectOf(Cell{x, y}), stripesPerCell(viewport.cellSize));
            }
        }
    }
    // In cells, every corner is a short whole number.
    const auto paintInCells = [&](const Patches& some, double outline) {
        painter.save();
        painter.translate(viewport.origin);
        painter.scale(viewport.cellSize, viewport.cellSize);
        some.paint(painter, outline);
        painter.restore();
    };
    const double lineWidth = std::min(0.8, viewport.cellSize / 10);
    painter.fillRect(viewport.rectOf(cells), theme.ground);
    paintInCells(patches.ground, std::min(0.3, 0.4 / viewport.cellSize));
    if (isRuled) {
        painter.strokePath(stripes, QPen(theme.stripe, lineWidth, Qt::SolidLine, Qt::FlatCap));
        painter.strokePath(gridLinesOf(viewport, cells), QPen(theme.gridLine, lineWidth, Qt::SolidLine, Qt::FlatCap));
    }
    // It covers the outline of the ground that passes under it.
    paintInCells(patches.walls, isRuled ? 0.4 / viewport.cellSize : 0);
    return true;
}

} // namespace polku
