#pragma once

#include "core/experiment/run.h"

#include <functional>

namespace polku {

/// A map, and the queries to ask of it.
struct Trial {
    QString name;
    Scene scene;
    QList<Unit> queries;
    QList<Setup> setups;
};

struct BatchRow {
    const Trial* trial = nullptr;
    qsizetype query = 0;
    const Setup* setup = nullptr;
    /// Without its path.
    Result result{};
    std::optional<PathCost> optimum{};
};

/// A row for each trial, query and setup, in that order. Everything but the times is the same for any number of jobs.
/// `onProgress(done, total)` is called on the caller's thread a few times a second.
std::vector<BatchRow> runBatch(const std::vector<Trial>& trials, int jobs,
                               const std::function<void(std::size_t, std::size_t)>& onProgress);

/// The rows of one setup, summed.
struct Summary {
    Setup setup;
    int runs = 0;
    int found = 0;
    int optimal = 0;
    /// Both over the queries that it found a path for.
    double cost = 0;
    double optimalCost = 0;
    std::int64_t expanded = 0;
    std::int64_t generated = 0;
    Duration searching{};
};

/// Each once, in the order in which they first appear, which is also that of their summaries.
QList<Setup> setupsOf(const std::vector<BatchRow>& rows);

/// Invalid queries are left out.
std::vector<Summary> summarise(const std::vector<BatchRow>& rows);

} // namespace polku
