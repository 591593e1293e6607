#include "core/experiment/verdict.h"

#include "core/search/agents/sensor.h"
#include "core/search/estimate.h"
#include "core/text.h"

namespace polku {

namespace {

QString judgementOfCrowd(const Result& result) {
    const QString all = countText(std::ssize(result.arrivals));
    if (result.status == Status::Found) {
        return Tr::tr("all %1 arrived").arg(all);
    }
    return Tr::tr("%1 of %2 arrived · %3")
        .arg(countText(std::ranges::count(result.arrivals, Status::Found, &Arrival::status)), all,
             result.reason.isEmpty() ? Tr::tr("no path for the rest") : result.reason);
}

QString verdictOfCrowd(const Result& result) {
    if (result.status == Status::Found) {
        const Tick last = std::ranges::max(result.arrivals, {}, &Arrival::tick).tick;
        return Tr::tr("all %1 arrived in %2 s")
            .arg(countText(std::ssize(result.arrivals)), decimalText(secondsOf(last)));
    }
    return judgementOfCrowd(result);
}

QString judgementOfCost(const Run& run) {
    const std::optional<double> percent = run.extraPercent();
    if (!percent) {
        return run.result.metEdits ? Tr::tr("arrived despite edits") : Tr::tr("found");
    }
    const bool isOnGrid = run.result.pricing() == Pricing::ByMoves;
    if (*percent == 0) {
        return isOnGrid ? Tr::tr("optimal") : Tr::tr("equals the grid");
    }
    const double gap = std::abs(*percent);
    const QString amount = gap < 0.1 ? '<' + decimalText(0.1) : decimalText(gap, gap < 10 ? 1 : 0);
    if (isOnGrid) {
        return Tr::tr("%1% over optimal").arg(amount);
    }
    return (*percent < 0 ? Tr::tr("%1% under the grid") : Tr::tr("%1% over the grid")).arg(amount);
}

QString judgementOfRun(const Run& run) {
    const Result& result = run.result;
    if (result.isOfCrowd()) {
        return judgementOfCrowd(result);
    }
    switch (result.status) {
    case Status::Unreachable: return result.reason.isEmpty() ? Tr::tr("no path") : result.reason;
    case Status::GaveUp:
        return (result.fault == Fault::None ? Tr::tr("gave up: %1") : Tr::tr("failed: %1")).arg(result.reason);
    case Status::Invalid: return result.reason;
    case Status::Cancelled: return Tr::tr("cancelled");
    case Status::Found: break;
    }
    return result.remark.isEmpty() ? judgementOfCost(run) : result.remark + " · " + judgementOfCost(run);
}

QString costAndJudgementOf(const Run& run) {
    if (run.result.isOfCrowd()) {
        return verdictOfCrowd(run.result);
    }
    return run.result.status == Status::Found
               ? Tr::tr("cost %1 · %2").arg(decimalText(run.result.cost.value(), 1), judgementOfRun(run))
               : judgementOfRun(run);
}

QString withCaveats(const QString& verdict, const Run& run, const Scene& scene) {
    return (QStringList{verdict} + caveatsOf(run.setup.algorithm(), scene)).join(" · ");
}

} // namespace

QString briefVerdictOf(const Run& run, const Scene& scene) {
    return withCaveats(costAndJudgementOf(run), run, scene);
}

QString verdictOf(const Run& run, const Scene& scene) {
    const QString excuse = excuseOf(run, scene);
    return withCaveats(excuse.isEmpty() ? costAndJudgementOf(run) : costAndJudgementOf(run) + ": " + excuse, run,
                       scene);
}

QString judgementOf(const Run& run, const Scene& scene) {
    return withCaveats(judgementOfRun(run), run, scene);
}

QString excuseOf(const Run& run, const Scene& scene) {
    if (run.extraPercent().value_or(0) <= 0 || run.setup.algorithm().family == Family::Own) {
        return {};
    }
    const Guarantees& guarantees = run.setup.algorithm().guarantees;
    const Parameters& parameters = run.setup.parameters();
    if (!guarantees.respectsCosts && scene.grid.lowestCost() < scene.grid.highestCost()) {
        return Tr::tr("costs were ignored");
    }
    if (!guarantees.optimal) {
        return Tr::tr("the method promises no optimum");
    }
    if (!Estimate({}, parameters[kHeuristic], scene.moves, 1, parameters[kWeight]).isConsistent()) {
        return Tr::tr("the heuristic overestimates");
    }
    if (parameters[kGoalTest] == GoalTest::WhenGenerated) {
        return Tr::tr("it stopped on first seeing the goal");
    }
    if (parameters[kSensorRadius] > 0) {
        return Tr::tr("it could not see the whole map");
    }
    return scene.threats.isEmpty() ? QString() : Tr::tr("it went round threats");
}

Shortfalls Shortfalls::of(const Run& run, const Scene& scene) {
    const Algorithm& algorithm = run.setup.algorithm();
    return {!algorithm.movesAllUnits() && scene.units.size() > 1, caveatsOf(algorithm, scene).size(),
            run.result.status == Status::GaveUp ? 1.0 : 0.0};
}

QStringList caveatsOf(const Algorithm& algorithm, const Scene& scene) {
    QStringList caveats;
    if (!algorithm.movesAllUnits() && scene.units.size() > 1) {
        caveats.append(Tr::tr("first unit only"));
    }
    if (algorithm.motion == Motion::WalksAllUnits && scene.units.size() > 1) {
        caveats.append(Tr::tr("units overlap"));
    }
    if (!algorithm.heedsThreats() && !scene.threats.isEmpty()) {
        caveats.append(Tr::tr("ignores threats"));
    }
    if (!algorithm.heedsGuards() && !scene.guards.isEmpty()) {
        caveats.append(Tr::tr("ignores guards"));
    }
    if (!algorithm.walks() && !ticksOfEdits(scene).empty()) {
        caveats.append(Tr::tr("plans once"));
    }
    return caveats;
}

} // namespace polku
