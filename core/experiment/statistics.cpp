#include "core/experiment/statistics.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace polku {

std::optional<Distribution> distributionOf(std::vector<double> values) {
    if (values.empty()) {
        return std::nullopt;
    }
    std::ranges::sort(values);
    const auto quantile = [&](double share) {
        const double place = share * static_cast<double>(values.size() - 1);
        const auto below = static_cast<std::size_t>(place);
        return std::lerp(values[below], values[std::min(below + 1, values.size() - 1)], place - std::floor(place));
    };
    const double lower = quantile(0.25);
    const double upper = quantile(0.75);
    const double reach = 1.5 * (upper - lower);
    return Distribution{.count = values.size(),
                        .mean = std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size()),
                        .least = values.front(),
                        .lowerQuartile = lower,
                        .median = quantile(0.5),
                        .upperQuartile = upper,
                        .most = values.back(),
                        .lowerWhisker = std::min(*std::ranges::lower_bound(values, lower - reach), lower),
                        .upperWhisker = std::max(*std::prev(std::ranges::upper_bound(values, upper + reach)), upper)};
}

} // namespace polku
