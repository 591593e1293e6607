#include "core/algorithms/catalogue.h"
#include "core/experiment/run.h"
#include "core/trace/frame.h"
#include "tests/benchmarks/benchmarks.h"
#include "tests/benchmarks/timing.h"

namespace polku::bench {
namespace {

void benchTraceSize(const std::vector<Map>& maps) {
    printHeading("Trace size of A*, with what stepping back needs", {"Map", "Bytes an expansion"});
    const Setup setup = Setup::parse("astar");
    Workspace workspace;
    for (const Map& map : maps) {
        double bytes = 0;
        double expansions = 0;
        for (const Unit& query : map.queries) {
            const Recording recording = record(map.sceneOf(query), setup, workspace);
            bytes += static_cast<double>(recording.trace->bytes());
            expansions += static_cast<double>(recording.result.work.expanded);
        }
        printRow({map.name, QString::number(bytes / expansions, 'f', 0)});
    }
}

/// A step forwards and one back, in the middle of the trace.
double nanosecondsOfStep(Frame& frame) {
    constexpr int kSteps = 2000;
    const Step middle = frame.trace().lastStep() / 2;
    frame.seek({.step = middle});
    const Job stepping = [&] {
        for (int step = 0; step < kSteps; ++step) {
            frame.seek({.step = middle + std::abs((step % 20) - 10)});
        }
    };
    return medianSeconds({stepping}).front() * 1e9 / kSteps;
}

void benchSeeking(const Map& map) {
    printHeading(
        "Seeking in the longest query of " + map.name,
        {"Algorithm", "Steps", "Recording", "Start to end ÷ recording", "End to start ÷ recording", "One step"});
    Workspace workspace;
    const Scene scene = longestQueryOf(map);
    for (const Algorithm& algorithm : catalogue()) {
        const Setup setup(algorithm);
        Frame frame(record(scene, setup, workspace).trace);
        const std::vector<double> time = medianSeconds(
            {[&] { record(scene, setup, workspace); }, [&] { frame.seek(kEnd); }, [&] { frame.seek({}); }}, 7);
        printRow({algorithm.id, QString::number(frame.trace().lastStep()), millisecondsText(time[0]),
                  ratioText(time[1] / time[0]), ratioText(time[2] / time[0]),
                  QString::number(nanosecondsOfStep(frame), 'f', 0) + " ns"});
    }
}

} // namespace

void benchTraces(const std::vector<Map>& maps) {
    benchTraceSize(maps);
    benchSeeking(largestOf(maps));
}

} // namespace polku::bench
