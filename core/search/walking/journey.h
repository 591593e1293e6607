#pragma once

#include "core/search/counter.h"
#include "core/search/task.h"
#include "core/search/walking/headway.h"

#include <map>

namespace polku {

/// Crowds move in this many small steps a tick.
inline constexpr int kSubStepsPerTick = 8;

/// What a tick's scheduled edits really changed.
struct Edits {
    std::vector<Change> changes{};
    bool movesGoals = false;

    [[nodiscard]] bool isEmpty() const { return changes.empty() && !movesGoals; }
    [[nodiscard]] std::int64_t cellCount() const;
};

/// What all algorithms whose units walk have in common: the clock, the map as it is now, who has arrived, and the way
/// that the first unit has gone.
class Journey {
public:
    explicit Journey(const Task& task);
    Q_DISABLE_COPY_MOVE(Journey)
    ~Journey() = default;

    /// Its scene has the map and the goals as they are now.
    [[nodiscard]] const Task& task() const { return m_task; }
    [[nodiscard]] const Grid& grid() const { return m_scene.grid; }
    /// As it was before the latest edits.
    [[nodiscard]] const Grid& gridBefore() const { return m_gridBefore; }
    /// Also of a wall, where edits have left a unit nowhere else to stand.
    [[nodiscard]] int groundCostAt(Cell cell) const { return std::max(costOf(grid().at(cell)), 1); }
    [[nodiscard]] const QList<Unit>& units() const { return m_scene.units; }
    [[nodiscard]] const Unit& unit(std::size_t index) const { return units()[static_cast<qsizetype>(index)]; }
    [[nodiscard]] std::size_t unitCount() const { return m_arrivals.size(); }
    [[nodiscard]] Tick tick() const { return m_tick; }

    void beginTick() { ++m_tick; }
    /// Those of the present tick.
    Edits makeEdits();
    [[nodiscard]] bool isEdited() const { return m_isEdited; }
    /// An edit that is yet to come moves a goal, or paints something other than walls.
    [[nodiscard]] bool mayWayOpen() const { return m_tick < m_lastOpening; }
    /// Takes a lone unit that has arrived back to where it was at first, on the map as it is now.
    void startOver();
    /// The cell itself, unless a wall of `ground` has just fallen on it. Then the nearest one that is free and that
    /// `accepts`, if it could have been walked to.
    [[nodiscard]] Cell asideFrom(Cell cell, const Grid& ground, const std::function<bool(Cell)>& accepts = {}) const;
    /// Units that cannot get on still wait while a way may open.
    [[nodiscard]] bool goesOn(bool isAnyoneUnderWay) const;
    void giveUp(const QString& reason) { m_reason = reason; }

    void arrive(std::size_t unit);
    /// It had arrived, but has been moved, or its goal has.
    void depart(std::size_t unit);
    [[nodiscard]] const std::vector<Arrival>& arrivals() const { return m_arrivals; }
    /// Whether walls cut the unit off from its goal just now.
    void setCutOff(std::size_t unit, bool isCutOff) {
        m_arrivals[unit].status = isCutOff ? Status::Unreachable : Status::GaveUp;
    }
    void explainCutOff(const QString& reason) { m_whyCutOff = reason; }
    [[nodiscard]] bool hasArrived(std::size_t unit) const { return m_arrivals[unit].status == Status::Found; }
    /// It arrived before this tick.
    [[nodiscard]] bool hasLongArrived(std::size_t unit) const {
        return hasArrived(unit) && m_arrivals[unit].tick < m_tick;
    }
    [[nodiscard]] std::int64_t arrivedCount() const { return m_arrived; }
    /// One that is stuck may have been so behind a unit that has just arrived.
    [[nodiscard]] bool mayGetOn(const Headway& headway) const {
        return !headway.isStuck() || (m_arrived > 0 && m_tick - m_lastArrival < kPatience);
    }
    void noteWaiting() { ++m_waitedTicks; }

    /// Where a unit is now, on the grid or off it. Each is told the start too, and the place after every edit.
    void stepTo(std::size_t unit, Cell cell);
    void glideTo(std::size_t unit, Point place);
    /// For a lone unit that goes straight from each such place to the next.
    void turnAt(Point place);

    /// `stuck` is the reason for giving up if some units that have a path did not arrive.
    [[nodiscard]] Outcome outcome(Work work, const QString& stuck);

    /// The figures of a crowd's arrival, and their values.
    static std::vector<CounterSpec> arrivalCounters();
    [[nodiscard]] std::vector<std::int64_t> arrivalCounts() const;

private:
    [[nodiscard]] std::size_t firstPointOfStretch() const { return m_laterMaps.empty() ? 0 : m_laterMaps.back().point; }
    void keepCorner();

    Scene m_scene;
    Grid m_gridBefore;
    Task m_task;
    Tick m_tick = 0;
    qsizetype m_editsMade = 0;
    std::multimap<Tick, std::pair<qsizetype, Cell>> m_goalMoves;
    Tick m_lastOpening = 0;
    bool m_isEdited = false;
    std::vector<Arrival> m_arrivals;
    std::int64_t m_arrived = 0;
    Tick m_lastArrival = 0;
    std::int64_t m_waitedTicks = 0;
    QString m_reason;
    QString m_whyCutOff;

    Path m_path;
    Polyline m_corners;
    /// The first unit's place, which is not a corner until it is far enough from the last.
    std::optional<Point> m_place;
    std::vector<LaterMap> m_laterMaps;
};

/// Of many units, the one whose thinking is shown, from 1.
inline constexpr Parameter<std::size_t> kWatchedUnit{"unit"};
ParameterSpec watchedUnitSpec();
/// From 0. A number past the last unit means the last.
std::size_t watchedUnitOf(const Task& task);

/// What becomes of a crowd's unit at its goal.
enum class AtGoal : std::uint8_t { Remove, Gather };

inline constexpr Parameter<AtGoal> kAtGoal{"arrival"};

ParameterSpec atGoalSpec();
CounterSpec searchesCounter();

} // namespace polku
