#pragma once

#include "core/experiment/experiment.h"
#include "core/experiment/run.h"

namespace polku {

/// One algorithm on one query.
struct BatchRow {
    qsizetype trial = 0;
    qsizetype query = 0;
    /// An index into the experiment's setups.
    qsizetype setup = 0;
    /// Without its path. Its preprocessing is what that took on its map, whichever query paid for it.
    Run run;
    /// The query's, whatever the algorithm did: the cheapest path of its first unit on the map as it begins.
    std::optional<double> length{};
};

struct Results {
    Experiment experiment;
    QList<Trial> trials{};
    /// By trial, query and setup. After a cancel, those that had finished.
    std::vector<BatchRow> rows{};
    std::size_t plannedRows = 0;

    [[nodiscard]] bool isWhole() const { return plannedRows > 0 && rows.size() == plannedRows; }
};

struct BatchProgress {
    std::size_t done = 0;
    std::size_t all = 0;
    Duration spent{};

    /// Such as "120 of 500 runs · about 8 s left".
    [[nodiscard]] QString text() const;
};

/// Everything but the times is the same for any number of jobs. `onProgress` is called on the caller's thread a few
/// times a second. Throws an Error.
Results runExperiment(const Experiment& experiment, int jobs, const std::stop_token& stop = {},
                      const std::function<void(const BatchProgress&)>& onProgress = {});

} // namespace polku
