#pragma once

#include "core/experiment/batch.h"
#include "core/experiment/measure.h"
#include "core/experiment/verdict.h"

namespace polku {

/// The rows of one setup at one value of the sweep, over all maps and queries.
struct Summary {
    qsizetype setup = 0;
    qsizetype value = 0;
    /// Those that could run. They point into the results.
    std::vector<const BatchRow*> rows{};
    /// Of those, the ones that gave up.
    int failures = 0;
    /// Of the same, those whose query every setup found a path for.
    std::vector<const BatchRow*> commonRows{};
    QStringList caveats{};
    Shortfalls shortfalls{};

    /// Work counts even if it failed. Costs are of the common rows, or else to fail on long paths would be cheap.
    [[nodiscard]] const std::vector<const BatchRow*>& rowsFor(const Measure& measure) const {
        return measure.id == measure_id::kCost ? commonRows : rows;
    }
    /// Over those that have the figure.
    [[nodiscard]] std::optional<double> meanOf(const Measure& measure) const;
    /// The row whose figure is nearest to the mean. Null if none has one.
    [[nodiscard]] const BatchRow* typicalRow(const Measure& measure) const;
};

/// By value, and then by setup. With `isByMap`, a map's index stands for the value.
std::vector<Summary> summarise(const Results& results, bool isByMap = false);

} // namespace polku
