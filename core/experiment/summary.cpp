#include "core/experiment/summary.h"

namespace polku {

std::optional<double> Summary::meanOf(const Measure& measure) const {
    double sum = 0;
    int count = 0;
    for (const BatchRow* row : rowsFor(measure)) {
        const std::optional<double> figure = measure.valueOf(row->run);
        sum += figure.value_or(0);
        count += int{figure.has_value()};
    }
    return count > 0 ? std::optional(sum / count) : std::nullopt;
}

const BatchRow* Summary::typicalRow(const Measure& measure) const {
    const std::optional<double> mean = meanOf(measure);
    if (!mean) {
        return nullptr;
    }
    return std::ranges::min(rowsFor(measure), {}, [&measure, middle = *mean](const BatchRow* row) {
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
    std::map<std::pair<qsizetype, qsizetype>, qsizetype> finds;
    for (const BatchRow& row : results.rows) {
        finds[{row.trial, row.query}] += int{row.run.result.status == Status::Found};
    }
    for (const BatchRow& row : results.rows) {
        const Trial& trial = results.trials[row.trial];
        Summary& summary =
            summaries[static_cast<std::size_t>(((isByMap ? trial.map : trial.value) * setups) + row.setup)];
        if (!row.run.result.hasRun()) {
            continue;
        }
        if (summary.rows.empty() || summary.rows.back()->trial != row.trial) {
            const Scene scene = trial.sceneOf(row.query);
            summary.caveats += caveatsOf(row.run.setup.algorithm(), scene);
            summary.caveats.removeDuplicates();
            summary.shortfalls.movesOneOfMany |= Shortfalls::of(row.run, scene).movesOneOfMany;
            summary.shortfalls.caveats = summary.caveats.size();
        }
        summary.rows.push_back(&row);
        if (finds[{row.trial, row.query}] == setups) {
            summary.commonRows.push_back(&row);
        }
        summary.failures += int{row.run.result.status == Status::GaveUp};
        summary.shortfalls.failingShare = summary.failures / static_cast<double>(summary.rows.size());
    }
    return summaries;
}

} // namespace polku
