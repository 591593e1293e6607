#include "core/experiment/batch.h"

#include "core/text.h"

#include <QThreadPool>
#include <QtConcurrentRun>

#include <mutex>

namespace polku {

namespace {

/// Hands the rows out to its workers one at a time, so that a slow one holds no others up.
class Batch {
public:
    Batch(const QList<Trial>& trials, std::vector<BatchRow>& rows, std::stop_token stop)
        : m_trials(trials),
          m_rows(rows),
          m_stop(std::move(stop)),
          m_setups(trials.isEmpty() ? 1 : static_cast<std::size_t>(trials.first().setups.size())),
          m_optima(rows.size() / m_setups) {}

    [[nodiscard]] std::size_t done() const { return m_done; }

    void work() {
        // Two setups that preprocess would undo each other's work in a shared workspace.
        std::vector<Workspace> workspaces(m_setups + 1);
        qsizetype trial = 0;
        for (std::size_t index = m_next++; index < m_rows.size() && !m_stop.stop_requested(); index = m_next++) {
            BatchRow& row = m_rows[index];
            if (std::exchange(trial, row.trial) != row.trial) {
                // Or else only the first value of a sweep would pay for preprocessing.
                std::ranges::fill(std::span(workspaces).first(m_setups), Workspace());
            }
            const bool prepares = row.run.setup.algorithm().prepare != nullptr;
            Workspace& own = workspaces[prepares ? static_cast<std::size_t>(row.setup) : m_setups];
            try {
                fill(row, m_optima[index / m_setups], own, workspaces.back());
            } catch (const std::bad_alloc&) {
                std::ranges::fill(workspaces, Workspace());
                row.run.result.status = Status::GaveUp;
                row.run.result.reason = Tr::tr("there is not enough memory");
            }
            ++m_done;
        }
    }

private:
    struct Optimum {
        std::once_flag once;
        std::optional<PathCost> cost;
    };
    /// By pricing.
    using Optima = std::array<Optimum, 2>;

    void fill(BatchRow& row, Optima& optima, Workspace& workspace, Workspace& shared) const {
        using namespace std::chrono_literals;
        // Repeating a search steadies its time, but must not make a large batch slow.
        const Duration budget = std::max<Duration>(Duration(100ms) / m_rows.size(), 200us);
        const Scene scene = m_trials[row.trial].sceneOf(row.query);
        Result result = measure(scene, row.run.setup, workspace, budget, m_stop);
        result.forgetPath();
        result.plots = std::vector<Plot>();
        result.repairs = std::vector<Repair>();
        const auto optimumBy = [&](Pricing pricing) {
            Optimum& optimum = optima.at(static_cast<std::size_t>(pricing));
            std::call_once(optimum.once, [&] { optimum.cost = optimumOf(scene, shared, pricing, m_stop); });
            return optimum.cost;
        };
        row.run.optimum = result.hasYardstick() ? optimumBy(result.pricing()) : std::nullopt;
        if (const std::optional<PathCost> shortest = optimumBy(Pricing::ByMoves)) {
            row.length = shortest->value();
        }
        if (!m_stop.stop_requested()) {
            row.run.result = std::move(result);
            row.run.isTimed = true;
        }
    }

    const QList<Trial>& m_trials;
    std::vector<BatchRow>& m_rows;
    std::stop_token m_stop;
    std::size_t m_setups;
    /// By query.
    std::vector<Optima> m_optima;
    std::atomic<std::size_t> m_next = 0;
    std::atomic<std::size_t> m_done = 0;
};

std::vector<BatchRow> rowsToRun(const QList<Trial>& trials) {
    std::vector<BatchRow> rows;
    for (qsizetype trial = 0; trial < trials.size(); ++trial) {
        for (qsizetype query = 0; query < trials[trial].queries.size(); ++query) {
            for (qsizetype setup = 0; setup < trials[trial].setups.size(); ++setup) {
                rows.push_back({trial, query, setup, Run{trials[trial].setups[setup]}});
                rows.back().run.result.status = Status::Cancelled;
            }
        }
    }
    return rows;
}

/// Only the first query that a worker takes on a map pays for preprocessing, and which that is is chance.
void sharePreparing(std::vector<BatchRow>& rows) {
    std::map<std::pair<qsizetype, qsizetype>, Duration> longest;
    for (const BatchRow& row : rows) {
        Duration& time = longest[{row.trial, row.setup}];
        time = std::max(time, row.run.result.preparing);
    }
    for (BatchRow& row : rows) {
        row.run.result.preparing = longest[{row.trial, row.setup}];
    }
}

} // namespace

QString BatchProgress::text() const {
    QString runs = Tr::tr("%1 of %2 runs").arg(countText(qint64(done)), countText(qint64(all)));
    if (done == 0) {
        return runs;
    }
    const auto left = std::chrono::ceil<std::chrono::seconds>(spent * (all - done) / done).count();
    return left < 100 ? Tr::tr("%1 · about %2 s left").arg(runs).arg(left)
                      : Tr::tr("%1 · about %2 min left").arg(runs).arg((left + 30) / 60);
}

Results runExperiment(const Experiment& experiment, int jobs, const std::stop_token& stop,
                      const std::function<void(const BatchProgress&)>& onProgress) {
    constexpr int kMillisecondsBetweenReports = 200;
    Results results{.experiment = experiment, .trials = trialsOf(experiment, stop)};
    results.rows = rowsToRun(results.trials);
    results.plannedRows = results.rows.size();

    const Stopwatch stopwatch;
    Batch batch(results.trials, results.rows, stop);
    QThreadPool pool;
    pool.setMaxThreadCount(jobs);
    QList<QFuture<void>> workers;
    while (workers.size() < std::min<qsizetype>(jobs, std::ssize(results.rows))) {
        workers.append(QtConcurrent::run(&pool, &Batch::work, &batch));
    }
    while (!pool.waitForDone(kMillisecondsBetweenReports)) {
        if (onProgress) {
            onProgress({batch.done(), results.plannedRows, stopwatch.elapsed()});
        }
    }
    std::ranges::for_each(workers, &QFuture<void>::waitForFinished); // Throws what a worker did.

    std::erase_if(results.rows, [](const BatchRow& row) { return row.run.result.status == Status::Cancelled; });
    sharePreparing(results.rows);
    return results;
}

} // namespace polku
