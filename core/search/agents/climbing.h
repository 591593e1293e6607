#pragma once

#include "core/search/estimate.h"

namespace polku {

/// A solved query, as cells that can each be climbed to from the one before.
using Record = std::vector<Cell>;

/// Hill climbing: moves that each bring a unit nearer by the first estimate, with nothing searched or stored.
class Climber {
public:
    /// The estimate may be aimed anywhere.
    Climber(const SearchGrid& grid, const Estimate& estimate) : m_grid(grid), m_estimate(estimate) {}

    /// Nothing if the climb is stuck there.
    [[nodiscard]] std::optional<Direction> stepOf(Cell from, Cell to) const;

    /// Whether a climb arrives within so many moves. They count as work.
    bool arrives(Cell from, Cell to, std::int64_t mostMoves = INT64_MAX);

    /// As far as it gets.
    [[nodiscard]] Path pathOf(Cell from, Cell to, std::size_t mostMoves = SIZE_MAX) const;
    [[nodiscard]] Polyline lineOf(const Record& record) const;

    /// The moves that `arrives` has tried since this was last called.
    std::int64_t takeWork() { return std::exchange(m_work, 0); }

private:
    const SearchGrid& m_grid;
    Estimate m_estimate;
    std::int64_t m_work = 0;
};

struct Records {
    std::vector<Record> all;
    std::int64_t expanded = 0;
};

/// Of seeded random queries in the map's largest area: so many, but at most one for every four cells. Null if it was
/// cancelled.
std::shared_ptr<const Records> solveRecords(const Task& task, const Estimate& estimate, int count);

} // namespace polku
