#include "core/experiment/verdict.h"

#include "core/text.h"

namespace polku {

QString judgementOf(const Result& result, const std::optional<PathCost>& optimum) {
    switch (result.status) {
    case Status::Unreachable: return Tr::tr("no path");
    case Status::GaveUp: return Tr::tr("gave up");
    case Status::Invalid: return result.reason;
    case Status::Cancelled: return Tr::tr("cancelled");
    case Status::Found: break;
    }
    if (!optimum) {
        return Tr::tr("found");
    }
    if (result.isAsCheapAs(*optimum)) {
        return Tr::tr("optimal");
    }
    const double percent = 100 * ((result.cost.value() / optimum->value()) - 1);
    if (percent < 0.1) {
        return Tr::tr("under %1% over optimal").arg(decimalText(0.1));
    }
    return Tr::tr("%1% over optimal").arg(decimalText(percent, percent < 10 ? 1 : 0));
}

QString verdictOf(const Result& result, const std::optional<PathCost>& optimum) {
    if (result.status == Status::GaveUp) {
        return Tr::tr("gave up: %1").arg(result.reason);
    }
    if (result.status != Status::Found) {
        return judgementOf(result, optimum);
    }
    return Tr::tr("cost %1 · %2").arg(decimalText(result.cost.value(), 1), judgementOf(result, optimum));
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
