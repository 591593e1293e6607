#pragma once

#include "core/experiment/batch.h"
#include "core/experiment/measure.h"
#include "core/experiment/statistics.h"

namespace polku {

/// The rows of one setup at one value of the sweep, over all maps and queries.
struct Summary {
    qsizetype setup = 0;
    qsizetype value = 0;
    /// Those that could run. They point into the results.
    std::vector<const BatchRow*> rows{};
    /// Of those, the ones that gave up.
    int failures = 0;
    /// The rest.
    int invalid = 0;
    /// Its queries have several units, and it moved only the first.
    bool ignoresUnits = false;

    /// Over the rows that have the figure: work counts even if it failed, and cost only if it did not.
    [[nodiscard]] std::optional<Distribution> distributionOf(const Measure& measure) const;
    [[nodiscard]] std::optional<double> meanOf(const Measure& measure) const;
    /// The row whose figure is nearest to the mean. Null if none has one.
    [[nodiscard]] const BatchRow* typicalRow(const Measure& measure) const;
    [[nodiscard]] double failingShare() const { return rows.empty() ? 1 : failures / static_cast<double>(rows.size()); }
};

/// By value, and then by setup. With `isByMap`, a map's index stands for the value.
std::vector<Summary> summarise(const Results& results, bool isByMap = false);

} // namespace polku
