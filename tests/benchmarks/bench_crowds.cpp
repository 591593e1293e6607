#include "core/experiment/measure.h"
#include "core/experiment/run.h"
#include "core/formats/formats.h"
#include "core/text.h"
#include "tests/benchmarks/benchmarks.h"
#include "tests/benchmarks/timing.h"

namespace polku::bench {
namespace {

double sceneSecondsOf(const Result& result) {
    return polku::secondsOf(std::ranges::max(result.arrivals, {}, &Arrival::tick).tick);
}

void benchScaling(const Map& map) {
    printHeading("Crowds on " + map.name + ", in ten groups, on one core",
                 {"Algorithm", "1,000 units", "10,000 units", "Ratio", "Arrived", "Scene time", "Against real time"});
    const Scene few = crowdOn(map, 1000);
    const Scene many = crowdOn(map, 10'000);
    for (const char* id : {"crowd-flow", "crowd-flow:field=plain", "crowd-flow:field=segments", "crowd-astar"}) {
        const Setup setup = Setup::parse(id);
        Workspace workspace;
        Result result = runSilently(few, setup, workspace);
        const std::vector<double> time = medianSeconds(
            {[&] { runSilently(few, setup, workspace); }, [&] { result = runSilently(many, setup, workspace); }}, 1);
        printRow({id, QString::asprintf("%.2f s", time[0]), QString::asprintf("%.1f s", time[1]),
                  ratioText(time[1] / time[0]),
                  countText(std::ranges::count(result.arrivals, Status::Found, &Arrival::status)),
                  QString::asprintf("%.0f s", sceneSecondsOf(result)), ratioText(sceneSecondsOf(result) / time[1])});
    }
}

void benchPlanningAndArrival() {
    printHeading("Planning work and arrival time, with the tower-defence maps' starts taken in turn",
                 {"Map", "Units", "Field: expanded", "A*: expanded", "Field: mean arrival", "A*: mean arrival"});
    for (const int number : {1, 2, 3}) {
        const Scene shipped = openFile(QStringLiteral(":/maps/tower-defence-%1.polku").arg(number)).project.scene;
        for (const int count : {1, 10, 50, 200}) {
            Scene scene = shipped;
            scene.units.clear();
            while (scene.units.size() < count) {
                scene.units.append(shipped.units[scene.units.size() % shipped.units.size()]);
            }
            QStringList work;
            QStringList arrival;
            for (const Setup& setup : {Setup::parse("crowd-flow:field=plain"), Setup::parse("crowd-astar")}) {
                Workspace workspace;
                const Result result = runSilently(scene, setup, workspace);
                work.append(countText(result.work.expanded));
                const Measure mean = measureById(measuresOf({setup}), "mean_arrival_s");
                arrival.append(mean.textOf(mean.valueOf({setup, result})));
            }
            printRow(QStringList{QString::number(number), QString::number(count)} + work + arrival);
        }
    }
}

} // namespace

void benchCrowds(const Map& map) {
    benchPlanningAndArrival();
    benchScaling(map);
}

} // namespace polku::bench
