#include "core/algorithms/catalogue.h"
#include "core/experiment/run.h"
#include "tests/benchmarks/benchmarks.h"
#include "tests/benchmarks/timing.h"

#include <condition_variable>
#include <thread>

namespace polku::bench {

namespace {

constexpr std::chrono::seconds kPatienceOfBench(3);

struct Lap {
    double seconds = 0;
    bool wasStopped = false;

    /// For one that was stopped, how long stopping took.
    [[nodiscard]] QString text() const {
        return wasStopped ? "stops in " + millisecondsText(seconds - kPatienceOfBench.count())
                          : millisecondsText(seconds);
    }
};

/// In a fresh workspace, so with all its preprocessing.
Lap lapOf(const Scene& scene, const Setup& setup, bool records) {
    std::stop_source impatience;
    const std::jthread clock([&impatience](const std::stop_token& done) {
        std::mutex mutex;
        std::unique_lock lock(mutex);
        std::condition_variable_any().wait_for(lock, done, kPatienceOfBench, [] { return false; });
        impatience.request_stop();
    });
    Workspace workspace;
    const double seconds = secondsOf([&] {
        if (records) {
            record(scene, setup, workspace, impatience.get_token());
        } else {
            runSilently(scene, setup, workspace, impatience.get_token());
        }
    });
    return {seconds, impatience.stop_requested()};
}

} // namespace

void benchCatalogue(const QStringList& ids) {
    const std::array braids{braidOf(32), braidOf(512), braidOf(kLongestSide)};
    const Scene costly{.grid = Grid(kLongestSide, kLongestSide, terrainOfCost(kHighestCost)),
                       .units = {{.start = {0, 0}, .goal = {kLongestSide - 1, kLongestSide - 1}}}};
    printHeading(
        "Every algorithm's first run across a map, silent and recording",
        {"Algorithm", "Maze 32", "Recording", "Maze 512", "Recording", "Maze 4096", "Recording", "Cost 255, 4096"});
    for (const Algorithm& algorithm : catalogue()) {
        if (!ids.isEmpty() && !ids.contains(algorithm.id)) {
            continue;
        }
        QStringList row{algorithm.id};
        for (const Scene& scene : braids) {
            const Lap silent = lapOf(scene, Setup(algorithm), false);
            const Lap recording = silent.wasStopped ? silent : lapOf(scene, Setup(algorithm), true);
            row << silent.text() << (recording.wasStopped ? "–" : ratioText(recording.seconds / silent.seconds));
        }
        printRow(row << lapOf(costly, Setup(algorithm), false).text());
    }
}

} // namespace polku::bench
