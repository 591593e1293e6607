#include "core/experiment/summary.h"

namespace polku {

std::optional<Distribution> Summary::distributionOf(const Measure& measure) const {
    std::vector<double> figures;
    for (const BatchRow* row : rows) {
        if (const std::optional<double> figure = measure.valueOf(row->run)) {
            figures.push_back(*figure);
        }
    }
    return polku::distributionOf(std::move(figures));
}

std::optional<double> Summary::meanOf(const Measure& measure) const {
    const std::optional<Distribution> distribution = distributionOf(measure);
    return distribution ? std::optional(distribution->mean) : std::nullopt;
}

const BatchRow* Summary::typicalRow(const Measure& measure) const {
    const std::optional<double> mean = meanOf(measure);
    if (!mean) {
        return nullptr;
    }
    return std::ranges::min(rows, {}, [&measure, middle = *mean](const BatchRow* row) {
        return std::abs(measure.valueOf(row->run).value_or(std::numeric_limits<double>::infinity()) - middle);
    });
}

std::vector<Summary> summarise(const Results& results, bool isByMap) {
    const qsizetype values = isByMap ? results.experiment.maps.size() : results.experiment.sweep.values.size();
    const qsizetype setups = results.experiment.setups.size();
    std::vector<Summary> summaries(static_cast<std::size_t>(std::max<qsizetype>(values, 1) * setups));
    for (qsizetype index = 0; Summary & summary : summaries) {
        summary = {.setup = index % setups, .value = index / setups};
        ++index;
    }
    for (const BatchRow& row : results.rows) {
        const Trial& trial = results.trials[row.trial];
        Summary& summary =
            summaries[static_cast<std::size_t>(((isByMap ? trial.map : trial.value) * setups) + row.setup)];
        if (!row.run.result.hasRun()) {
            ++summary.invalid;
            continue;
        }
        summary.rows.push_back(&row);
        summary.failures += int{row.run.result.status == Status::GaveUp};
        summary.ignoresUnits |= trial.queries[row.query].size() > 1 && !row.run.setup.algorithm().movesAllUnits();
    }
    return summaries;
}

} // namespace polku
