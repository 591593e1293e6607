#include "core/experiment/verdict.h"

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

QString judgementOfCost(const Result& result, const std::optional<PathCost>& optimum) {
    if (!optimum) {
        return result.metEdits ? Tr::tr("arrived despite edits") : Tr::tr("found");
    }
    constexpr Cost kRoundingOfLines = 5;
    const bool isOnGrid = result.pricing() == Pricing::ByMoves;
    if (isOnGrid ? result.isAsCheapAs(*optimum)
                 : std::abs(result.cost.exact() - optimum->exact()) <= kRoundingOfLines) {
        return isOnGrid ? Tr::tr("optimal") : Tr::tr("equals the grid");
    }
    const double percent = 100 * ((result.cost.value() / optimum->value()) - 1);
    const double gap = std::abs(percent);
    const QString amount = gap < 0.1 ? '<' + decimalText(0.1) : decimalText(gap, gap < 10 ? 1 : 0);
    if (isOnGrid) {
        return Tr::tr("%1% over optimal").arg(amount);
    }
    return (percent < 0 ? Tr::tr("%1% under the grid") : Tr::tr("%1% over the grid")).arg(amount);
}

} // namespace

QString judgementOf(const Result& result, const std::optional<PathCost>& optimum) {
    if (result.isOfCrowd()) {
        return judgementOfCrowd(result);
    }
    switch (result.status) {
    case Status::Unreachable: return result.reason.isEmpty() ? Tr::tr("no path") : result.reason;
    case Status::GaveUp: return Tr::tr("gave up");
    case Status::Invalid: return result.reason;
    case Status::Cancelled: return Tr::tr("cancelled");
    case Status::Found: break;
    }
    const QString ofCost = judgementOfCost(result, optimum);
    return result.remark.isEmpty() ? ofCost : result.remark + " · " + ofCost;
}

QString verdictOf(const Result& result, const std::optional<PathCost>& optimum) {
    if (result.isOfCrowd()) {
        return verdictOfCrowd(result);
    }
    if (result.status == Status::GaveUp) {
        return Tr::tr("gave up: %1").arg(result.reason);
    }
    if (result.status != Status::Found) {
        return judgementOf(result, optimum);
    }
    return Tr::tr("cost %1 · %2").arg(decimalText(result.cost.value(), 1), judgementOf(result, optimum));
}

QString caveatOf(const Algorithm& algorithm, const Scene& scene) {
    QStringList caveats;
    if (!algorithm.movesAllUnits() && scene.units.size() > 1) {
        caveats.append(Tr::tr("first unit only"));
    }
    if (!algorithm.walks() && !ticksOfEdits(scene).empty()) {
        caveats.append(Tr::tr("plans once"));
    }
    return caveats.join(" · ");
}

QString withCaveats(const QString& verdict, const Algorithm& algorithm, const Scene& scene) {
    const QString caveat = caveatOf(algorithm, scene);
    return caveat.isEmpty() ? verdict : verdict + " · " + caveat;
}

QString durationText(Duration duration) {
    const auto threeDigits = [](double value) { return decimalText(value, int{value < 100} + int{value < 10}); };
    const double microseconds = duration.count();
    if (microseconds < 999.5) {
        return Tr::tr("%1 µs").arg(threeDigits(microseconds));
    }
    if (microseconds < 999'500) {
        return Tr::tr("%1 ms").arg(threeDigits(microseconds / 1e3));
    }
    return Tr::tr("%1 s").arg(threeDigits(microseconds / 1e6));
}

} // namespace polku
