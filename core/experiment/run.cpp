#include "core/experiment/run.h"

#include "core/algorithms/catalogue.h"
#include "core/text.h"

namespace polku {
namespace {

using Clock = std::chrono::steady_clock;

std::optional<QString> faultOf(const Scene& scene, const Setup& setup) {
    const Algorithm& algorithm = setup.algorithm();
    if (setup.awaitsConsent()) {
        return Tr::tr("it is your own program, which no file can start");
    }
    if (std::optional<QString> refusal = refusalOf(algorithm, scene.moves)) {
        return refusal;
    }
    return algorithm.faultIn(scene);
}

/// Prices each stretch of the path on the map that it was walked on. From one to the next a unit stands still, or is
/// set aside by a new wall, which costs nothing.
PathCost costOf(const Outcome& outcome, const Scene& scene) {
    if (outcome.laterMaps.empty()) {
        PathCost cost = priceOf(outcome.path, scene.grid);
        cost.alongLine = priceOf(outcome.corners, scene.grid).value_or(inCells(kInfinite));
        return cost;
    }
    PathCost sum;
    LaterMap from;
    Grid grid = scene.grid;
    auto edit = scene.edits.begin();
    for (std::size_t index = 0; index <= outcome.laterMaps.size(); ++index) {
        const LaterMap to = index < outcome.laterMaps.size() ? outcome.laterMaps[index] : LaterMap{.point = SIZE_MAX};
        const auto stretchOf = [&]<class Points>(const Points& all) {
            const auto at = [&](std::size_t point) {
                return all.begin() + static_cast<std::ptrdiff_t>(std::min(point, all.size()));
            };
            return Points(at(from.point), at(to.point));
        };
        for (; edit != scene.edits.end() && edit->tick <= from.tick; ++edit) {
            grid.fill(edit->change.run, edit->change.terrain);
        }
        const PathCost moves = priceOf(stretchOf(outcome.path), grid);
        sum.straight += moves.straight;
        sum.diagonal += moves.diagonal;
        sum.alongLine += priceOf(stretchOf(outcome.corners), grid).value_or(inCells(kInfinite));
        from = to;
    }
    return sum;
}

/// `observerOf` is called only if the search can begin.
Result runPlainly(const Task& task, const Setup& setup, const auto& observerOf) {
    const Algorithm& algorithm = setup.algorithm();
    if (const std::optional<QString> fault = faultOf(task.scene, setup)) {
        return {.status = Status::Invalid, .reason = *fault};
    }
    const auto began = Clock::now();
    task.workspace.grid().update(task.scene.grid, task.scene.moves);
    if (algorithm.prepare) {
        algorithm.prepare(task);
    }
    if (task.stop.stop_requested()) {
        return {.status = Status::Cancelled};
    }
    auto&& observer = observerOf();
    const auto prepared = Clock::now();
    Outcome outcome = algorithm.search(task, observer);
    const auto ended = Clock::now();
    const PathCost cost = costOf(outcome, task.scene);
    if (!outcome.laterMaps.empty()) {
        outcome.path.erase(std::ranges::unique(outcome.path).begin(), outcome.path.end());
    }
    return {.status = outcome.status,
            .path = std::move(outcome.path),
            .corners = std::move(outcome.corners),
            .cost = cost,
            .work = std::move(outcome.work),
            .reason = outcome.reason,
            .remark = outcome.remark,
            .arrivals = std::move(outcome.arrivals),
            .repairs = std::move(outcome.repairs),
            .plots = std::move(outcome.plots),
            .metEdits = !outcome.laterMaps.empty(),
            .preparing = prepared - began,
            .searching = ended - prepared - outcome.uncounted,
            .fault = outcome.fault,
            .log = outcome.log};
}

/// By the quickest search that is exact on this scene.
Result bestOnGrid(const Scene& scene, Workspace& workspace, Pricing pricing, const std::stop_token& stop) {
    // C-Theta* that never tests sight is A* over moves that are priced as lines.
    static const Setup byLines = Setup::parse("c-thetastar:threshold=0");
    static const Setup byMoves = Setup::parse("astar");
    static const Setup byJumps = Setup::parse("jps");
    const bool canJump =
        scene.grid.lowestCost() == scene.grid.highestCost() && byJumps.algorithm().supports(scene.moves);
    const Setup& weighing = pricing == Pricing::AlongLine ? byLines : byMoves;
    const Setup& exact = canJump ? byJumps : weighing;
    Scene walked = scene;
    walked.moves = pricing == Pricing::AlongLine ? Moves::Eight : scene.moves;
    const Task task{.scene = walked, .parameters = exact.parameters(), .workspace = workspace, .stop = stop};
    return runPlainly(task, exact, [] { return Silent(); });
}

Script scriptOf(const Task& task, const Algorithm& algorithm) {
    Script script = algorithm.script(task);
    if (script.isAnyAngle && !algorithm.walks()) {
        script.verbs[Verb::ShowGridRoute] = {.effect = Effect::Draw, .role = Role::GridRoute};
    }
    return script;
}

/// A goal that walls cut off is unreachable, also for an algorithm that ran out of budget before it could tell. Those
/// whose units walk know that of each unit themselves.
Result settled(Result result, const Task& task) {
    if (result.status == Status::GaveUp && result.arrivals.empty() && result.fault == Fault::None &&
        bestOnGrid(task.scene, task.workspace, Pricing::ByMoves, task.stop).status != Status::Found) {
        result.status = task.stop.stop_requested() ? Status::Cancelled : Status::Unreachable;
        result.reason.clear();
    }
    return result;
}

Verb endingOf(Status status) {
    switch (status) {
    case Status::Found: return Verb::Found;
    case Status::GaveUp: return Verb::GaveUp;
    default: return Verb::Unreachable;
    }
}

} // namespace

std::optional<double> Run::extraPercent() const {
    if (result.status != Status::Found || !optimum) {
        return std::nullopt;
    }
    constexpr Cost kRoundingOfLines = 5;
    const bool isEqual = result.pricing() == Pricing::ByMoves
                             ? result.isAsCheapAs(*optimum)
                             : std::abs(result.cost.exact() - optimum->exact()) <= kRoundingOfLines;
    return isEqual ? 0 : 100 * ((result.cost.value() / optimum->value()) - 1);
}

QString idOf(Status status) {
    constexpr std::array kIds{"found", "unreachable", "gave-up", "invalid", "cancelled"};
    return kIds.at(static_cast<std::size_t>(status));
}

std::optional<QString> refusalOf(const Algorithm& algorithm, Moves moves) {
    if (algorithm.supports(moves)) {
        return std::nullopt;
    }
    return Tr::tr("%1 does not support the moves %2; choose one of %3")
        .arg(algorithm.name, idOf(moves), idsOf(algorithm.moves).join(", "));
}

Result runSilently(const Scene& scene, const Setup& setup, Workspace& workspace, const std::stop_token& stop) {
    const Task task{.scene = scene, .parameters = setup.parameters(), .workspace = workspace, .stop = stop};
    return settled(runPlainly(task, setup, [] { return Silent(); }), task);
}

Recording record(const Scene& scene, const Setup& setup, Workspace& workspace, const std::stop_token& stop,
                 const RecordingOptions& options) {
    auto lastReport = Clock::now();
    const auto reportNowAndThen = [&](double share) {
        if (options.onPreparing && Clock::now() - lastReport >= options.progressInterval) {
            lastReport = Clock::now();
            options.onPreparing(share);
        }
    };
    const Task task{.scene = scene,
                    .parameters = setup.parameters(),
                    .workspace = workspace,
                    .stop = stop,
                    .onPreparing = reportNowAndThen};
    std::optional<Recorder> recorder;
    const auto newRecorder = [&]() -> Recorder& {
        return recorder.emplace(scriptOf(task, setup.algorithm()), scene.grid, options);
    };
    Result result = settled(runPlainly(task, setup, newRecorder), task);
    if (!recorder || result.status == Status::Cancelled) {
        return {.result = std::move(result), .trace = nullptr};
    }
    const Polyline gridLine = result.corners.empty() || setup.algorithm().walks()
                                  ? Polyline()
                                  : bestOnGrid(scene, workspace, Pricing::AlongLine, stop).line();
    auto trace = recorder->finish(endingOf(result.status), task.goal(), result.cost.exact(), result.line(), gridLine);
    return {.result = std::move(result), .trace = std::move(trace)};
}

Result measure(const Scene& scene, const Setup& setup, Workspace& workspace, Duration budget,
               const std::stop_token& stop) {
    constexpr std::size_t kFewestRuns = 3;
    constexpr std::chrono::milliseconds kLongRun(100);
    constexpr std::size_t kMostRuns = 15;
    const Task task{.scene = scene, .parameters = setup.parameters(), .workspace = workspace, .stop = stop};
    Result result = runSilently(scene, setup, workspace, stop);
    std::vector times{result.searching};
    // The first run may be slow by chance, or for memory that it is the first to touch, so only a long one stands
    // alone.
    const auto wantsMore = [&](Duration spent) {
        return spent < (times.size() < kFewestRuns ? std::max<Duration>(budget, kLongRun) : budget) &&
               times.size() < kMostRuns && result.fault != Fault::OfProgram;
    };
    for (Duration spent = times.back(); wantsMore(spent); spent += times.back()) {
        times.push_back(runPlainly(task, setup, [] { return Silent(); }).searching);
    }
    if (stop.stop_requested()) {
        return {.status = Status::Cancelled};
    }

    std::ranges::sort(times);
    result.searching = times[(times.size() - 1) / 2];
    return result;
}

Run timedRunOf(const Scene& scene, const Setup& setup, const std::stop_token& stop) {
    Workspace workspace;
    const Result result = measure(scene, setup, workspace, kTimingBudget, stop);
    return {setup, result, yardstickOf(result, scene, workspace, stop), true};
}

std::optional<PathCost> yardstickOf(const Result& result, const Scene& scene, Workspace& workspace,
                                    const std::stop_token& stop) {
    return result.hasYardstick() ? optimumOf(scene, workspace, result.pricing(), stop) : std::nullopt;
}

std::optional<PathCost> optimumOf(const Scene& scene, Workspace& workspace, Pricing pricing,
                                  const std::stop_token& stop) {
    const Result best = bestOnGrid(scene, workspace, pricing, stop);
    if (best.status != Status::Found) {
        return std::nullopt;
    }
    if (pricing == Pricing::ByMoves) {
        return best.cost;
    }
    return PathCost{.alongLine = priceOf(best.line(), scene.grid).value_or(0)};
}

} // namespace polku
