#pragma once

#include "core/scene/path.h"
#include "core/scene/polyline.h"
#include "core/scene/scene.h"
#include "core/search/parameters.h"
#include "core/search/workspace.h"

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

/// What an algorithm returns. It does not price its own path.
struct Outcome {
    Status status = Status::Unreachable;
    Path path{};
    /// In place of the path, when it runs at any angle.
    Polyline corners{};
    Work work{};
    /// Why it gave up, or could not begin.
    QString reason{};
    /// For an algorithm whose units walk, one for each. The path is then the first unit's.
    std::vector<Arrival> arrivals{};
    std::vector<LaterMap> laterMaps{};
};

/// What an algorithm is given. Both ends are on free cells.
struct Task {
    const Scene& scene;
    const Parameters& parameters;
    Workspace& workspace;
    std::stop_token stop;

    [[nodiscard]] const SearchGrid& grid() const { return workspace.grid(); }
    [[nodiscard]] Node start() const { return grid().layout().nodeAt(scene.start()); }
    [[nodiscard]] Node goal() const { return grid().layout().nodeAt(scene.goal()); }

    /// Cheap enough for every turn of a loop: it only looks when `turn` is a multiple of 1024.
    [[nodiscard]] bool isCancelledAt(std::int64_t turn) const { return turn % 1024 == 0 && stop.stop_requested(); }
};

} // namespace polku
