#include "core/experiment/batch.h"

#include <atomic>
#include <future>
#include <map>

namespace polku {

std::vector<BatchRow> runBatch(const std::vector<Trial>& trials, int jobs,
                               const std::function<void(std::size_t, std::size_t)>& onProgress) {
    std::vector<BatchRow> rows;
    std::vector<std::size_t> firstRowOfQuery;
    for (const Trial& trial : trials) {
        for (qsizetype query = 0; query < trial.queries.size(); ++query) {
            firstRowOfQuery.push_back(rows.size());
            for (const Setup& setup : trial.setups) {
                rows.push_back({.trial = &trial, .query = query, .setup = &setup});
            }
        }
    }

    // Repeating a search steadies its time, but must not make a large batch slow.
    const Duration budget = Duration(std::chrono::milliseconds(100)) / std::max<std::size_t>(rows.size(), 1);
    std::atomic<std::size_t> next = 0;
    std::atomic<std::size_t> done = 0;
    const auto work = [&] {
        Workspace workspace;
        for (std::size_t query = next++; query < firstRowOfQuery.size(); query = next++, ++done) {
            const BatchRow& first = rows[firstRowOfQuery[query]];
            const auto own = std::span(rows).subspan(firstRowOfQuery[query], std::size_t(first.trial->setups.size()));
            Scene scene = first.trial->scene;
            scene.units.first() = first.trial->queries[first.query];
            std::map<Pricing, std::optional<PathCost>> optima;
            for (BatchRow& row : own) {
                row.result = measure(scene, *row.setup, workspace, budget);
                row.result.forgetPath();
                row.result.plots = std::vector<Plot>();
                const Pricing pricing = row.result.pricing();
                if (!optima.contains(pricing)) {
                    optima[pricing] = optimumOf(scene, workspace, pricing);
                }
                row.optimum = row.result.metEdits || row.result.isOfCrowd() ? std::nullopt : optima[pricing];
            }
        }
    };

    std::vector<std::future<void>> workers;
    while (std::ssize(workers) < std::min<std::ptrdiff_t>(jobs, std::ssize(firstRowOfQuery))) {
        workers.push_back(std::async(std::launch::async, work));
    }
    for (std::future<void>& worker : workers) {
        while (worker.wait_for(std::chrono::milliseconds(250)) != std::future_status::ready) {
            onProgress(done, firstRowOfQuery.size());
        }
        worker.get();
    }
    return rows;
}

QList<Setup> setupsOf(const std::vector<BatchRow>& rows) {
    QList<Setup> setups;
    for (const BatchRow& row : rows) {
        if (!setups.contains(*row.setup)) {
            setups.append(*row.setup);
        }
    }
    return setups;
}

std::vector<Summary> summarise(const std::vector<BatchRow>& rows) {
    std::vector<Summary> summaries;
    std::ranges::transform(setupsOf(rows), std::back_inserter(summaries),
                           [](const Setup& setup) { return Summary{.setup = setup}; });
    for (const BatchRow& row : rows) {
        const auto summary = std::ranges::find(summaries, *row.setup, &Summary::setup);
        const Result& result = row.result;
        if (result.status == Status::Invalid) {
            continue;
        }
        ++summary->runs;
        summary->expanded += result.work.expanded;
        summary->generated += result.work.generated;
        summary->searching += result.searching;
        summary->found += int{result.status == Status::Found};
        if (result.status == Status::Found && row.optimum) {
            summary->optimal += int{result.isAsCheapAs(*row.optimum)};
            summary->cost += result.cost.value();
            summary->optimalCost += row.optimum->value();
        }
    }
    return summaries;
}

} // namespace polku
