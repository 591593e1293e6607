#pragma once

#include "core/scene/path.h"
#include "core/scene/polyline.h"
#include "core/scene/scene.h"
#include "core/search/parameters.h"
#include "core/search/plot.h"
#include "core/search/workspace.h"

#include <chrono>
#include <functional>
#include <stop_token>

namespace polku {

enum class Status : std::uint8_t {
    Found,
    /// Proved.
    Unreachable,
    /// A budget ran out.
    GaveUp,
    /// The search could not begin, as when the start is on a wall.
    Invalid,
    Cancelled,
};

struct Work {
    /// Cells taken from the open list, the goal included.
    std::int64_t expanded = 0;
    /// Cells put on the open list, the start included. Finding a cheaper way to one does not count it again.
    std::int64_t generated = 0;
    /// One for each of `Algorithm::ownCounters`.
    std::vector<std::int64_t> own{};
    /// The most nodes that it held values for at once. 0 from a search that keeps all that it generates.
    std::int64_t mostStored = 0;

    [[nodiscard]] std::int64_t stored() const { return mostStored > 0 ? mostStored : generated; }

    friend bool operator==(const Work&, const Work&) = default;
};

/// How one unit fared.
struct Arrival {
    Status status = Status::GaveUp;
    /// When it arrived, if it did.
    Tick tick = 0;

    friend bool operator==(const Arrival&, const Arrival&) = default;
};

/// A path that goes on from this one of its points was walked on the map as it was at that tick.
struct LaterMap {
    std::size_t point = 0;
    Tick tick = 0;
};

using Duration = std::chrono::duration<double, std::micro>;

class Stopwatch {
public:
    [[nodiscard]] Duration elapsed() const { return std::chrono::steady_clock::now() - m_began; }

private:
    std::chrono::steady_clock::time_point m_began = std::chrono::steady_clock::now();
};

/// What a unit did about a change that it met on its way, before it moved again.
struct Repair {
    Tick tick = 0;
    std::int64_t expanded = 0;
    Duration time{};
};

/// What a user's own program, or a trace from a file, did wrong. Such a run counts as one that gave up.
enum class Fault : std::uint8_t { None, OfPath, OfProgram };

/// What an algorithm returns. It does not price its own path.
struct Outcome {
    Status status = Status::Unreachable;
    Path path{};
    /// In place of the path, when it runs at any angle.
    Polyline corners{};
    Work work{};
    /// Why it gave up, or could not begin.
    QString reason{};
    /// What a verdict needs besides the cost, in a few words.
    QString remark{};
    /// For an algorithm whose units walk, one for each. The path is then the first unit's.
    std::vector<Arrival> arrivals{};
    std::vector<LaterMap> laterMaps{};
    std::vector<Repair> repairs{};
    std::vector<Plot> plots{};
    /// Spent on checks that are no part of the algorithm.
    Duration uncounted{};
    Fault fault = Fault::None;
    /// The end of what a program wrote to its standard error.
    QString log{};
};

/// What an algorithm is given. Both ends are on free cells.
struct Task {
    const Scene& scene;
    const Parameters& parameters;
    Workspace& workspace;
    std::stop_token stop;
    /// May be empty.
    std::function<void(double)> onPreparing{};

    /// The same task on another scene, which must outlive it.
    [[nodiscard]] Task on(const Scene& other) const { return {other, parameters, workspace, stop}; }

    /// Tells the share of the preprocessing that is done. Returns whether it should go on.
    [[nodiscard]] bool goesOnPreparing(std::size_t done, std::size_t all) const {
        if (onPreparing) {
            onPreparing(static_cast<double>(done) / static_cast<double>(all));
        }
        return !stop.stop_requested();
    }

    /// The same, to hand on.
    [[nodiscard]] auto goesOn() const {
        return [this](std::size_t done, std::size_t all) { return goesOnPreparing(done, all); };
    }

    [[nodiscard]] const SearchGrid& grid() const { return workspace.grid(); }
    [[nodiscard]] Node start() const { return grid().layout().nodeAt(scene.start()); }
    [[nodiscard]] Node goal() const { return grid().layout().nodeAt(scene.goal()); }

    /// Cheap enough for every turn of a loop: it only looks when `turn` is a multiple of 1024.
    [[nodiscard]] bool isCancelledAt(std::int64_t turn) const { return turn % 1024 == 0 && stop.stop_requested(); }
};

} // namespace polku
