#include "core/experiment/run.h"
#include "core/text.h"
#include "tests/benchmarks/benchmarks.h"
#include "tests/benchmarks/timing.h"

namespace polku::bench {

void benchFleets(const std::vector<Map>& maps) {
    const QStringList ids{"bmaastar", "bmaastar:push=on", "bmaastar:flow=on", "bmaastar:push=on:flow=on",
                          "ma-hehastar"};
    printHeading("A scenario's first queries as units, with 4 moves: the share that arrives, and the run's time",
                 QStringList{"Map", "Units"} + ids);
    for (const Map& map : maps) {
        for (const qsizetype count : {100, 1000}) {
            const Scene scene{.grid = map.grid, .moves = Moves::Four, .units = map.allQueries.mid(0, count)};
            QStringList row{map.name, countText(scene.units.size())};
            for (const QString& id : ids) {
                Workspace workspace;
                const Result result = runSilently(scene, Setup::parse(id), workspace);
                const qsizetype arrived = std::ranges::count(result.arrivals, Status::Found, &Arrival::status);
                row << QString::asprintf("%lld%%, %.2f s", 100 * arrived / scene.units.size(),
                                         result.searching.count() / 1e6);
            }
            printRow(row);
        }
    }
}

} // namespace polku::bench
