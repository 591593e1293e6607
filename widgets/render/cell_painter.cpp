#include "widgets/render/cell_painter.h"

#include "widgets/render/cell_colours.h"
#include "widgets/render/vector_cells.h"

#include <QPaintEngine>
#include <QPainterPath>

#include <map>
#include <numeric>
#include <thread>

namespace polku {
namespace {

/// The smallest cells with grid lines and stripes, in the device's pixels.
constexpr double kSmallestRuled = 7;

/// Paints an image of the visible cells, whose pixel (0, 0) is at the origin of `viewport`'s units.
class Rasteriser {
public:
    Rasteriser(const Picture& picture, const Viewport& viewport, double pixelRatio, QImage& image)
        : m_picture(picture),
          m_colours(picture),
          m_viewport(viewport),
          m_logicalSize(viewport.cellSize / pixelRatio),
          m_lineWidth(std::max(1, static_cast<int>(std::min(pixelRatio, viewport.cellSize / kSmallestRuled)))),
          m_cells(viewport.visibleCells(picture.scene.grid)),
          m_image(image),
          m_pixels(reinterpret_cast<QRgb*>(image.bits())) {}

    void paint() {
        constexpr int kMostPixelsAlone = 700'000;
        const int height = m_image.height();
        if (m_viewport.cellSize >= 2) {
            paintLargeCells();
        } else if (m_image.width() * height <= kMostPixelsAlone) {
            paintSmallCells(0, height);
        } else {
            // A sample a pixel waits mostly for memory, which two threads do at once.
            const std::jthread upper([&] { paintSmallCells(0, height / 2); });
            paintSmallCells(height / 2, height);
        }
    }

private:
    /// Samples the map at each pixel; four times where that is affordable, which keeps thin walls from flickering.
    void paintSmallCells(int top, int bottom) const {
        constexpr int kMostSamples = 2'000'000;
        const bool isWhole = m_viewport.cellSize == 1;
        const int samples = !isWhole && 4 * m_image.width() * m_image.height() <= kMostSamples ? 2 : 1;
        const auto cellAt = [&](int sample) {
            const double pixel = (sample + 0.5) / samples;
            const Cell cell = m_viewport.cellAt({pixel, pixel});
            return Cell{std::clamp(cell.x, m_cells.left(), m_cells.right()),
                        std::clamp(cell.y, m_cells.top(), m_cells.bottom())};
        };
        std::vector<int> columns(static_cast<std::size_t>(m_image.width()) * samples);
        std::ranges::generate(columns, [&, sample = 0]() mutable { return cellAt(sample++).x; });
        std::vector<QRgb> upper(columns.size());
        std::vector<QRgb> lower(columns.size());
        const auto halfway = [](QRgb a, QRgb b) { return (a & b) + (((a ^ b) & 0xFEFEFEFEU) >> 1U); };
        for (int y = top; y < bottom; ++y) {
            const std::span<QRgb> row = rowOf(y);
            if (samples == 1) {
                m_colours.sample(cellAt(y).y, columns, row);
                continue;
            }
            m_colours.sample(cellAt(2 * y).y, columns, upper);
            m_colours.sample(cellAt((2 * y) + 1).y, columns, lower);
            for (std::size_t x = 0; x < row.size(); ++x) {
                row[x] = halfway(halfway(upper[2 * x], upper[(2 * x) + 1]), halfway(lower[2 * x], lower[(2 * x) + 1]));
            }
        }
    }

    /// Makes one line of pixels for each row of cells, and copies it down.
    void paintLargeCells() {
        std::vector<int> columns(static_cast<std::size_t>(m_cells.width()));
        std::iota(columns.begin(), columns.end(), m_cells.left());
        for (int x = m_cells.left(); x <= m_cells.right() + 1; ++x) {
            m_edges.push_back(std::clamp(cornerOf({x, 0}).x(), 0, m_image.width()));
        }
        std::vector<QRgb> colours(columns.size());
        std::vector<QRgb> line(static_cast<std::size_t>(m_image.width()));
        for (int y = m_cells.top(); y <= m_cells.bottom(); ++y) {
            m_colours.sample(y, columns, colours);
            const int top = cornerOf({0, y}).y();
            const int bottom = std::min(cornerOf({0, y + 1}).y(), m_image.height());
            const int bottomOfLine = m_viewport.cellSize >= kSmallestRuled ? top + m_lineWidth : top;
            spread(y, colours, bottomOfLine - top, line);
            for (int pixelY = std::max(bottomOfLine, 0); pixelY < bottom; ++pixelY) {
                std::ranges::copy(line, rowOf(pixelY).begin());
            }
            for (int pixelY = std::max(top, 0); pixelY < std::min(bottomOfLine, bottom); ++pixelY) {
                spread(y, colours, m_image.width(), rowOf(pixelY));
            }
            if (m_viewport.cellSize >= kSmallestRuled && m_picture.scene.grid.highestCost() > 1) {
                paintStripes(y, std::max(top, 0), bottom);
            }
        }
    }

    /// Fills a line of pixels from a row's colours, with the grid's line over the first pixels of each free cell.
    void spread(int y, std::span<const QRgb> colours, int lineWidth, std::span<QRgb> line) const {
        const Tint gridLine(m_picture.theme.gridLine);
        const auto terrain = m_picture.scene.grid.row(y).subspan(static_cast<std::size_t>(m_cells.left()));
        for (std::size_t i = 0; i < colours.size(); ++i) {
            const auto first = line.begin() + m_edges[i];
            const int width = m_edges[i + 1] - m_edges[i];
            std::fill_n(first, width, colours[i]);
            if (terrain[i] != Terrain::Wall) {
                std::fill_n(first, std::min(width, lineWidth), gridLine.over(colours[i]));
            }
        }
    }

    void paintStripes(int y, int top, int bottom) {
        const Tint stripe(m_picture.theme.stripe);
        const int period = std::max(3, qRound(m_viewport.cellSize / stripesPerCell(m_logicalSize)));
        const QPoint anchor = cornerOf({0, 0});
        const auto terrain = m_picture.scene.grid.row(y).subspan(static_cast<std::size_t>(m_cells.left()));
        const std::size_t count = m_edges.size() - 1;
        for (std::size_t first = 0, end = 0; first < count; first = end + 1) {
            for (end = first; end < count && m_colours.isStriped(terrain[end]);) {
                ++end;
            }
            for (int pixelY = top; first < end && pixelY < bottom; ++pixelY) {
                const std::span<QRgb> row = rowOf(pixelY);
                for (int thickness = 0; thickness < m_lineWidth; ++thickness) {
                    const int phase = (m_edges[first] - anchor.x() + pixelY - anchor.y() + thickness) % period;
                    for (int x = m_edges[first] + period - 1 - phase; x < m_edges[end]; x += period) {
                        row[x] = stripe.over(row[x]);
                    }
                }
            }
        }
    }

    [[nodiscard]] std::span<QRgb> rowOf(int y) const {
        return {m_pixels + (std::ptrdiff_t{y} * m_image.width()), static_cast<std::size_t>(m_image.width())};
    }

    [[nodiscard]] QPoint cornerOf(Cell cell) const {
        const QPointF corner = m_viewport.rectOf(cell).topLeft();
        return {static_cast<int>(std::floor(corner.x() + 0.5)), static_cast<int>(std::floor(corner.y() + 0.5))};
    }

    const Picture& m_picture;
    CellColours m_colours;
    Viewport m_viewport;
    double m_logicalSize;
    int m_lineWidth;
    QRect m_cells;
    const QImage& m_image;
    QRgb* m_pixels;
    /// The pixel column at which each visible cell begins.
    std::vector<int> m_edges;
};

void paintAsPixels(QPainter& painter, const Picture& picture, const Viewport& viewport, const QRect& cells) {
    const DevicePixels device(painter);
    const QRectF area = device.transform().mapRect(viewport.rectOf(cells) & viewport.window);
    const QPoint corner = area.topLeft().toPoint();
    const QPoint extent = area.bottomRight().toPoint() - corner;
    QImage image(std::max(extent.x(), 1), std::max(extent.y(), 1), QImage::Format_RGB32);
    const Viewport pixels{.origin = device.transform().map(viewport.origin) - corner,
                          .cellSize = viewport.cellSize * device.scale(),
                          .window = image.rect()};
    if (!pixels.visibleCells(picture.scene.grid).isEmpty()) {
        Rasteriser(picture, pixels, device.scale(), image).paint();
        painter.drawImage(corner, image);
    }
}

/// A pixel a cell: vectors for so many cells would choke any viewer.
void paintAsEmbeddedImage(QPainter& painter, const Picture& picture, const Viewport& viewport, const QRect& cells) {
    QImage image(cells.size(), QImage::Format_RGB32);
    Rasteriser(picture, {.origin = -QPointF(cells.topLeft()), .cellSize = 1, .window = image.rect()}, 1, image).paint();
    painter.drawImage(viewport.rectOf(cells), image);
}

} // namespace

void paintCells(QPainter& painter, const Picture& picture, const Viewport& viewport) {
    const QRect cells = viewport.visibleCells(picture.scene.grid);
    if (paintsPixels(painter)) {
        paintAsPixels(painter, picture, viewport, cells);
    } else if (!paintVectorCells(painter, picture, viewport)) {
        paintAsEmbeddedImage(painter, picture, viewport, cells);
    }
}

bool paintsPixels(const QPainter& painter) {
    return painter.paintEngine()->type() == QPaintEngine::Raster;
}

DevicePixels::DevicePixels(QPainter& painter) : m_painter(painter), m_transform(painter.deviceTransform()) {
    painter.save();
    painter.setWorldTransform(m_transform.inverted(), true);
}

} // namespace polku
