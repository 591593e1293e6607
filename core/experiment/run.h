#pragma once

#include "core/algorithms/setup.h"

#include <chrono>

namespace polku {

/// A move pays for the cell that it enters, and a line for its length in each cell. On costly ground the two differ, so
/// a path at any angle is compared with the best that 8-way moves can do when they are priced as lines.
enum class Pricing : std::uint8_t { ByMoves, AlongLine };

/// How a run ended, with its path priced on the real map.
struct Result {
    Status status = Status::Invalid;
    /// When it was found, one of the two is not empty.
    Path path{};
    Polyline corners{};
    PathCost cost{};
    Work work{};
    QString reason{};
    QString remark{};
    /// One for each unit, if they walked.
    std::vector<Arrival> arrivals{};
    std::vector<Repair> repairs{};
    std::vector<Plot> plots{};
    /// The map or the goal changed under way, so no one map's optimum is a fair measure.
    bool metEdits = false;
    /// Bringing the derived maps up to date: next to nothing when the workspace has seen this map.
    Duration preparing{};
    /// The search and its path. It only means something for a silent run.
    Duration searching{};
    Fault fault = Fault::None;
    QString log{};

    [[nodiscard]] bool hasRun() const { return status != Status::Invalid && status != Status::Cancelled; }
    [[nodiscard]] bool isOfCrowd() const { return arrivals.size() > 1; }
    [[nodiscard]] bool hasYardstick() const {
        return !metEdits && !isOfCrowd() && status != Status::Unreachable && status != Status::Invalid;
    }
    [[nodiscard]] Pricing pricing() const { return cost.alongLine > 0 ? Pricing::AlongLine : Pricing::ByMoves; }
    /// The corners of either kind of path.
    [[nodiscard]] Polyline line() const { return corners.empty() ? centresOf(cornersOf(path)) : corners; }
    /// For one that is kept for its figures alone.
    void forgetPath() {
        path = Path();
        corners = Polyline();
    }
    [[nodiscard]] bool isAsCheapAs(const PathCost& optimum) const { return cost.exact() <= optimum.exact(); }
};

/// A result, with what it is judged by.
struct Run {
    Setup setup;
    Result result{};
    std::optional<PathCost> optimum{};
    /// The result's time is that of silent runs.
    bool isTimed = false;

    /// Over the optimum. Exactly 0 for a path that only rounding tells from it.
    [[nodiscard]] std::optional<double> extraPercent() const;
};

struct Recording {
    Result result;
    /// Null if the run was invalid or cancelled.
    std::shared_ptr<const Trace> trace;
};

/// The status in JSON and CSV.
QString idOf(Status status);

/// Why this algorithm cannot run under this rule.
std::optional<QString> refusalOf(const Algorithm& algorithm, Moves moves);

Result runSilently(const Scene& scene, const Setup& setup, Workspace& workspace, const std::stop_token& stop = {});

Recording record(const Scene& scene, const Setup& setup, Workspace& workspace, const std::stop_token& stop = {},
                 const RecordingOptions& options = {});

/// What timing one run may take, where a user waits for it.
inline constexpr std::chrono::milliseconds kTimingBudget(30);

/// Runs silently until `budget` is spent, and gives the median time: of at least three runs, unless they are long.
Result measure(const Scene& scene, const Setup& setup, Workspace& workspace, Duration budget,
               const std::stop_token& stop = {});

/// The cost of the cheapest path on the grid, if there is one.
std::optional<PathCost> optimumOf(const Scene& scene, Workspace& workspace, Pricing pricing = Pricing::ByMoves,
                                  const std::stop_token& stop = {});

/// The optimum that a result is judged by, where one makes sense.
std::optional<PathCost> yardstickOf(const Result& result, const Scene& scene, Workspace& workspace,
                                    const std::stop_token& stop = {});

/// Measured and judged, with nothing recorded.
Run timedRunOf(const Scene& scene, const Setup& setup, const std::stop_token& stop = {});

} // namespace polku
