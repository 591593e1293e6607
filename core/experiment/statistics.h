#pragma once

#include <optional>
#include <vector>

namespace polku {

/// What a box plot shows of some values, and their mean.
struct Distribution {
    std::size_t count = 0;
    double mean = 0;
    double least = 0;
    /// Quartiles are interpolated between the two nearest values, as in R and in spreadsheets.
    double lowerQuartile = 0;
    double median = 0;
    double upperQuartile = 0;
    double most = 0;
    /// The farthest values that lie within one and a half boxes of the box.
    double lowerWhisker = 0;
    double upperWhisker = 0;
};

/// Nothing for no values.
std::optional<Distribution> distributionOf(std::vector<double> values);

} // namespace polku
