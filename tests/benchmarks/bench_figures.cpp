#include "core/io/files.h"
#include "core/text.h"
#include "tests/benchmarks/benchmarks.h"
#include "tests/benchmarks/timing.h"
#include "widgets/render/drawing_files.h"
#include "widgets/render/figure.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QTemporaryDir>

namespace polku::bench {

namespace {

/// Only Linux tells.
double residentMegabytes() {
    static const QRegularExpression line(R"(VmRSS:\s*(\d+))");
    return QFileInfo::exists("/proc/self/status")
               ? line.match(readText("/proc/self/status")).captured(1).toDouble() / 1024
               : 0;
}

void benchSvg(const std::vector<Map>& maps) {
    printHeading("The longest query, finished, as an SVG", {"Map", "A*", "Dijkstra", "Flow field", "Slowest to write"});
    for (const Map& map : maps) {
        QStringList row{map.name};
        double slowest = 0;
        for (const char* id : {"astar", "dijkstra", "flow-field"}) {
            const Drawing drawing = drawingOf(Figure::of(longestQueryOf(map), {Setup::parse(id)}));
            QByteArray svg;
            slowest = std::max(slowest, secondsOf([&] { svg = svgOf(drawing); }));
            row.append(
                QStringLiteral("%1 kB%2").arg(svg.size() / 1000).arg(svg.contains("<image") ? ", with a bitmap" : ""));
        }
        printRow(row << millisecondsText(slowest));
    }
}

void benchGif(const Map& map) {
    printHeading("A GIF of Dijkstra on " + map.name, {"Frames", "Time", "File", "Most memory"});
    const QTemporaryDir folder;
    const QString path = folder.filePath("run.gif");
    for (const double seconds : {2, 20, 80}) {
        Figure figure = Figure::of(longestQueryOf(map), {Setup::parse("dijkstra")});
        figure.options = FigureOptions{.seconds = seconds}.forFile(path);
        const Drawing drawing = drawingOf(figure);
        double most = 0;
        const double spent = secondsOf([&] {
            saveDrawing(path, drawing, figure.options, [&](int done, int) {
                most = done % 10 == 0 ? std::max(most, residentMegabytes()) : most;
                return true;
            });
        });
        printRow({countText(drawing.pages), millisecondsText(spent),
                  QStringLiteral("%1 kB").arg(QFileInfo(path).size() / 1000), QString::asprintf("%.0f MB", most)});
    }
}

} // namespace

void benchFigures(const std::vector<Map>& maps) {
    benchSvg(maps);
    benchGif(maps.back());
}

} // namespace polku::bench
