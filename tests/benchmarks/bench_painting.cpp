#include "core/experiment/run.h"
#include "tests/benchmarks/benchmarks.h"
#include "tests/benchmarks/timing.h"
#include "widgets/render/frame_painter.h"

namespace polku::bench {

void benchPainting() {
    constexpr QSize kScreen(1920, 1080);
    constexpr std::array kCellSizes{0.0, 0.5, 1.0, 3.0, 10.0, 26.0, 52.0, 120.0};
    QStringList columns{"Map and run"};
    for (const double size : kCellSizes) {
        columns.append(size == 0 ? "Fitted" : QStringLiteral("%1 px").arg(size));
    }
    printHeading("Painting a 1080p frame, in scaled blits of the window, by cell size", columns << "Blit");

    QImage screen(kScreen, QImage::Format_RGB32);
    QImage source(1024, 1024, QImage::Format_RGB32);
    source.fill(Qt::gray);
    const Job blit = [&] { QPainter(&screen).drawImage(screen.rect(), source); };
    for (const int side : {64, kLongestSide}) {
        Scene scene{.grid = terrainGrid(side)};
        placeMissingEnds(scene);
        // With no weight A* covers the map, and so has its three numbers in every cell of the view.
        for (const char* id : {"astar:weight=0", "flow-field"}) {
            Workspace workspace;
            const Frame frame(record(scene, Setup::parse(id), workspace).trace, kEnd);
            const Picture picture{.scene = scene, .theme = themes().first(), .frame = &frame, .hovered = scene.start()};
            QStringList row{QString::number(side) + "², " + id};
            double blitSeconds = 0;
            for (double size : kCellSizes) {
                size = size == 0 ? 1.0 * kScreen.height() / side : size;
                const QPoint origin = screen.rect().center() - (QPoint(side, side) * size / 2);
                const Job paint = [&] {
                    QPainter painter(&screen);
                    painter.fillRect(screen.rect(), picture.theme.paper);
                    paintPicture(painter, picture, {.origin = origin, .cellSize = size, .window = screen.rect()});
                };
                const std::vector<double> time = medianSeconds({paint, blit}, 11);
                row.append(ratioText(time[0] / time[1]));
                blitSeconds = time[1];
            }
            printRow(row << millisecondsText(blitSeconds));
        }
    }
}

} // namespace polku::bench
