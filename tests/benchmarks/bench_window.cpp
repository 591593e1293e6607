#include "app/window/main_window.h"
#include "core/scene/areas.h"
#include "core/scene/random.h"
#include "tests/benchmarks/benchmarks.h"
#include "tests/benchmarks/timing.h"

#include <QCoreApplication>
#include <QStandardPaths>

namespace polku::bench {
namespace {

void waitUntil(const std::function<bool()>& isDone) {
    while (!isDone()) {
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
    QCoreApplication::processEvents();
}

QStringList timesOf(MainWindow& window, const Scene& scene) {
    constexpr int kRounds = 9;
    Workbench& workbench = window.workbench();
    Document& document = workbench.document();
    const auto settle = [&] { waitUntil([&] { return workbench.isIdle(); }); };
    Random random(1);
    const auto median = [&](const Job& prepare, const Job& job) {
        std::vector<double> times;
        for (int round = 0; round < kRounds; ++round) {
            prepare();
            settle();
            times.push_back(secondsOf([&] {
                job();
                QCoreApplication::processEvents();
                QCoreApplication::processEvents();
            }));
        }
        std::ranges::sort(times);
        return millisecondsText(times[kRounds / 2]);
    };
    workbench.open({.scene = scene, .setups = {Setup::parse("astar"), Setup::parse("flow-field")}});
    settle();

    Playback& playback = workbench.playback();
    const Step last = playback.extent().lastStep();
    const Job rewind = [&] { playback.jumpTo({.step = last / 4}); };
    const Job toEnd = [&] { playback.jumpTo(kEnd); };
    const std::vector<RowRun> area = freeAreaAt(scene.grid, scene.start());
    const auto useTool = [&](Tool tool) {
        const RowRun run = random.pick(area);
        const Stroke stroke(workbench.scene(), {.tool = tool, .terrain = terrainOfCost(2)}, {run.first, run.y});
        document.editScene(stroke.name(), stroke.scene());
    };
    return {median(rewind, [&] { playback.forwards(StepSize::Node); }),
            median(rewind, [&] { playback.jumpTo({.step = (last / 4) + (last / 100)}); }),
            median(toEnd,
                   [&] {
                       useTool(Tool::Goal);
                       waitUntil([&] { return workbench.isCurrent(); });
                   }),
            median(toEnd, [&] { useTool(Tool::Brush); })};
}

/// Plays in real time from tick 40 on, for a few seconds.
QStringList framesOf(MainWindow& window, const Scene& scene, const QRectF& region) {
    constexpr int kFrames = 200;
    Workbench& workbench = window.workbench();
    Playback& playback = workbench.playback();
    if (workbench.scene() != scene) {
        workbench.open({.scene = scene, .setups = {Setup::parse("crowd-flow")}, .view = {.step = 0}});
        waitUntil([&] { return workbench.isIdle(); });
    }
    workbench.camera().setRegion(region);
    playback.setSpeed({.isRealTime = true});
    playback.jumpTo({.step = 40});
    std::vector<double> times;
    times.reserve(kFrames);
    for (int frame = 0; frame < kFrames; ++frame) {
        times.push_back(secondsOf([&] {
            playback.advance(1.0 / 60);
            QCoreApplication::processEvents();
            QCoreApplication::processEvents();
        }));
    }
    std::ranges::sort(times);
    return {millisecondsText(times[kFrames / 2]), millisecondsText(times[kFrames * 95 / 100])};
}

} // namespace

void benchWindow(const Map& map) {
    printHeading("The window at 1400 × 880, with A* and a flow field side by side: from input to painted frame",
                 {"Map", "One step", "Scrubbing 1%", "Moving the goal, to both answers", "A brush dab"});
    QStandardPaths::setTestModeEnabled(true);
    MainWindow window;
    window.resize(1400, 880);
    window.show();
    const auto placed = [](Grid grid) {
        Scene scene{.grid = std::move(grid)};
        placeMissingEnds(scene);
        return scene;
    };
    printRow(QStringList{"city 64"} + timesOf(window, placed(cityGrid(64))));
    printRow(QStringList{map.name} + timesOf(window, longestQueryOf(map)));
    printRow(QStringList{"city 4096"} + timesOf(window, placed(cityGrid(kLongestSide))));

    printHeading("A frame of 10,000 units playing on " + map.name, {"View", "Median", "95th percentile"});
    const Scene crowd = crowdOn(map, 10'000);
    printRow(QStringList{"whole map"} + framesOf(window, crowd, {}));
    printRow(QStringList{"200 cells wide"} + framesOf(window, crowd, {400, 400, 200, 130}));
    printRow(QStringList{"50 cells wide"} + framesOf(window, crowd, {400, 400, 50, 32}));
}

} // namespace polku::bench
