#include "core/formats/picture.h"

#include "core/error.h"
#include "core/io/files.h"
#include "core/text.h"

#include <QBuffer>
#include <QImage>
#include <QImageReader>

#include <cmath>

namespace polku {
namespace {

/// All ground stays on the bright side, for programs that only tell dark from light.
QList<QRgb> coloursOfCosts() {
    QList<QRgb> colours{qRgb(0, 0, 0)};
    for (int cost = 1; cost <= kHighestCost; ++cost) {
        const int grey = 255 - (124 * (cost - 1) / (cost + 3));
        colours.append(qRgb(grey, grey, grey));
    }
    return colours;
}

QImage decoded(const QString& path) {
    constexpr int kMostPixels = 16'384;
    QByteArray bytes = readBytes(path);
    QBuffer buffer(&bytes);
    QImageReader reader(&buffer);
    reader.setAutoTransform(true);
    if (const QSize size = reader.size(); std::max(size.width(), size.height()) > kMostPixels) {
        throw Error(Tr::tr("%1: the picture is %2 × %3 pixels; the limit is %4 a side")
                        .arg(path, countText(size.width()), countText(size.height()), countText(kMostPixels)));
    }
    // Qt's own limit on a decoded picture is the same 256 MB as ours.
    QImageReader::setAllocationLimit(kMostMegabytes);
    QImage image = reader.format().startsWith("svg") ? QImage() : reader.read();
    if (image.isNull()) {
        throw Error(Tr::tr("%1: this picture is damaged, of an unknown kind, or over %2 MB once it is decoded")
                        .arg(path, countText(kMostMegabytes)));
    }
    return image;
}

void layImage(const QImage& image, const QString& path, const std::function<Terrain(int)>& terrainOf,
              OpenedFile& file) {
    const auto cellsFor = [](int pixels, int each) { return (pixels + each - 1) / each; };
    const int fewest = cellsFor(std::max(image.width(), image.height()), kLongestSide);
    if (file.options.pixelsPerCell < fewest) {
        file.options.pixelsPerCell = fewest;
        file.question = Tr::tr("%1: the map would be over the limit of %2 cells a side; use --pixels %3 or more")
                            .arg(path, countText(kLongestSide), countText(fewest));
    }
    const int pixelsPerCell = file.options.pixelsPerCell;
    const Cell size{cellsFor(image.width(), pixelsPerCell), cellsFor(image.height(), pixelsPerCell)};
    // Less 1, a wall is the highest byte, and so the worst.
    std::array<std::uint8_t, 256> badness{};
    std::ranges::generate(badness,
                          [&, grey = 0]() mutable { return static_cast<std::uint8_t>(costOf(terrainOf(grey++)) - 1); });
    std::vector<std::uint8_t> worst;
    file.project.scene.grid = Grid::of(size, [&](Cell cell) {
        if (cell.x == 0) {
            const int top = cell.y * pixelsPerCell;
            const QImage band = image.copy(0, top, image.width(), std::min(pixelsPerCell, image.height() - top))
                                    .convertToFormat(QImage::Format_ARGB32);
            worst.assign(static_cast<std::size_t>(size.x), 0);
            const auto* pixels = reinterpret_cast<const QRgb*>(band.constBits());
            Box{{0, 0}, {band.width() - 1, band.height() - 1}}.forEachCell([&](Cell pixel) {
                // What is transparent shows white paper.
                const QRgb colour = *pixels++;
                std::uint8_t& own = worst[pixel.x / pixelsPerCell];
                own = std::max(own, badness[255 - ((255 - qGray(colour)) * qAlpha(colour) / 255)]);
            });
        }
        return terrainOfCost((worst[cell.x] + 1) % 256);
    });
}

} // namespace

void layPicture(const QString& path, const std::function<Terrain(int)>& terrainOf, OpenedFile& file) {
    layImage(decoded(path), path, terrainOf, file);
}

Terrain terrainAlong(double share, int highestCost) {
    return terrainOfCost(1 + static_cast<int>(std::lround(std::clamp(share, 0.0, 1.0) * (highestCost - 1))));
}

OpenedFile readPicture(const QString& path, const ImportOptions& options) {
    const QImage image = decoded(path);
    OpenedFile file{.project = {}, .mapPath = path, .options = options};
    if (image.format() == QImage::Format_Indexed8 && image.colorTable() == coloursOfCosts() &&
        std::max(image.width(), image.height()) <= kLongestSide) {
        file.project.scene.grid = Grid::of({image.width(), image.height()}, [&](Cell cell) {
            return terrainOfCost(image.constScanLine(cell.y)[cell.x]);
        });
        return file;
    }
    file.origin = Origin::Picture;
    const auto terrainOf = [&](int grey) {
        const double brightness = (options.inverts ? 255 - grey : grey) * 100 / 255.0;
        return brightness < options.threshold
                   ? Terrain::Wall
                   : terrainAlong((100 - brightness) / std::max(100 - options.threshold, 1), options.highestCost);
    };
    layImage(image, path, terrainOf, file);
    return file;
}

QByteArray writePicture(const Grid& grid) {
    QImage image(grid.width(), grid.height(), QImage::Format_Indexed8);
    image.setColorTable(coloursOfCosts());
    for (int y = 0; y < grid.height(); ++y) {
        std::ranges::transform(grid.row(y), image.scanLine(y),
                               [](Terrain terrain) { return static_cast<uchar>(terrain); });
    }
    QBuffer buffer;
    image.save(&buffer, "PNG");
    return buffer.data();
}

} // namespace polku
