#include "core/experiment/run.h"

#include "core/algorithms/catalogue.h"
#include "core/text.h"

namespace polku {
namespace {

using Clock = std::chrono::steady_clock;

std::optional<QString> faultOf(const Scene& scene, const Setup& setup) {
    const std::optional<QString> refusal = refusalOf(setup.algorithm(), scene.moves);
    return refusal ? refusal : faultOfEnds(scene);
}

Duration prepare(const Scene& scene, const Algorithm& algorithm, Workspace& workspace) {
    const auto began = Clock::now();
    workspace.grid().update(scene.grid, scene.moves);
    if (algorithm.prepare) {
        algorithm.prepare(scene, workspace);
    }
    return Clock::now() - began;
}

Result searchOnly(const Task& task, const Algorithm& algorithm, auto& observer) {
    const auto began = Clock::now();
    Outcome outcome = algorithm.search(task, observer);
    const Duration searching = Clock::now() - began;
    const PathCost cost = priceOf(outcome.path, task.scene.grid);
    return {.status = outcome.status,
            .path = std::move(outcome.path),
            .cost = cost,
            .work = std::move(outcome.work),
            .reason = outcome.reason,
            .searching = searching};
}

/// A goal that walls cut off is unreachable, also for an algorithm that ran out of budget before it could tell.
void settleGivingUp(Result& result, const Task& task) {
    if (result.status == Status::GaveUp && !optimumOf(task.scene, task.workspace, task.stop)) {
        result.status = task.stop.stop_requested() ? Status::Cancelled : Status::Unreachable;
        result.reason.clear();
    }
}

Verb endingOf(Status status) {
    switch (status) {
    case Status::Found: return Verb::Found;
    case Status::GaveUp: return Verb::GaveUp;
    default: return Verb::Unreachable;
    }
}

} // namespace

QString idOf(Status status) {
    constexpr std::array kIds{"found", "unreachable", "gave-up", "invalid", "cancelled"};
    return kIds.at(static_cast<std::size_t>(status));
}

std::optional<QString> refusalOf(const Algorithm& algorithm, Moves moves) {
    if (algorithm.supports(moves)) {
        return std::nullopt;
    }
    QStringList supported;
    for (const Moves rule : algorithm.moves) {
        supported.append(idOf(rule));
    }
    return Tr::tr("%1 does not support the moves %2, only %3").arg(algorithm.name, idOf(moves), supported.join(", "));
}

Result runSilently(const Scene& scene, const Setup& setup, Workspace& workspace, const std::stop_token& stop) {
    if (const std::optional<QString> fault = faultOf(scene, setup)) {
        return {.status = Status::Invalid, .reason = *fault};
    }
    const Duration preparing = prepare(scene, setup.algorithm(), workspace);
    const Task task{.scene = scene, .parameters = setup.parameters(), .workspace = workspace, .stop = stop};
    Silent silent;
    Result result = searchOnly(task, setup.algorithm(), silent);
    result.preparing = preparing;
    settleGivingUp(result, task);
    return result;
}

Recording record(const Scene& scene, const Setup& setup, Workspace& workspace, const std::stop_token& stop,
                 RecordingOptions options) {
    if (const std::optional<QString> fault = faultOf(scene, setup)) {
        return {.result = {.status = Status::Invalid, .reason = *fault}, .trace = nullptr};
    }
    const Duration preparing = prepare(scene, setup.algorithm(), workspace);
    const Task task{.scene = scene, .parameters = setup.parameters(), .workspace = workspace, .stop = stop};
    Recorder recorder(setup.algorithm().script(task), scene.grid, std::move(options));
    Result result = searchOnly(task, setup.algorithm(), recorder);
    result.preparing = preparing;
    settleGivingUp(result, task);
    if (result.status == Status::Cancelled) {
        return {.result = std::move(result), .trace = nullptr};
    }
    auto trace = recorder.finish(endingOf(result.status), task.goal(), result.cost.exact(), {cornersOf(result.path)});
    return {.result = std::move(result), .trace = std::move(trace)};
}

Result measure(const Scene& scene, const Setup& setup, Workspace& workspace, Duration budget,
               const std::stop_token& stop) {
    constexpr std::size_t kMostRuns = 15;
    Result result = runSilently(scene, setup, workspace, stop);
    std::vector times{result.searching};
    for (Duration spent = times.back(); spent < budget && times.size() < kMostRuns; spent += times.back()) {
        times.push_back(runSilently(scene, setup, workspace, stop).searching);
    }
    if (stop.stop_requested()) {
        return {.status = Status::Cancelled};
    }
    // Of two middle values the lower, since the first run also pays for memory that is touched for the first time.
    std::ranges::sort(times);
    result.searching = times[(times.size() - 1) / 2];
    return result;
}

std::optional<PathCost> optimumOf(const Scene& scene, Workspace& workspace, const std::stop_token& stop) {
    const Algorithm& jps = algorithmById("jps");
    const bool isUniform = scene.grid.lowestCost() == scene.grid.highestCost();
    const Setup exact(isUniform && jps.supports(scene.moves) ? jps : algorithmById("astar"));
    const Result result = runSilently(scene, exact, workspace, stop);
    return result.status == Status::Found ? std::optional(result.cost) : std::nullopt;
}

} // namespace polku
