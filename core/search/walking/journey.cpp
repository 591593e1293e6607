#include "core/search/walking/journey.h"

#include "core/scene/areas.h"
#include "core/text.h"

namespace polku {

std::int64_t Edits::cellCount() const {
    std::int64_t cells = 0;
    for (const Change& change : changes) {
        cells += change.run.box().width();
    }
    return cells;
}

Journey::Journey(const Task& task)
    : m_scene(task.scene), m_task(task.on(m_scene)), m_arrivals(static_cast<std::size_t>(task.scene.units.size())) {
    for (qsizetype unit = 0; unit < units().size(); ++unit) {
        for (const auto& [tick, goal] : units()[unit].goalMoves) {
            m_goalMoves.emplace(tick, std::pair(unit, goal));
            m_lastOpening = std::max(m_lastOpening, tick);
        }
    }
    for (const auto& [tick, change] : std::as_const(m_scene.edits)) {
        m_lastOpening = std::max(m_lastOpening, change.terrain != Terrain::Wall ? tick : 0);
    }
}

Edits Journey::makeEdits() {
    Edits made;
    const Schedule& edits = m_scene.edits;
    if (m_editsMade < edits.size() && edits[m_editsMade].tick <= m_tick) {
        m_gridBefore = grid();
        for (; m_editsMade < edits.size() && edits[m_editsMade].tick <= m_tick; ++m_editsMade) {
            m_scene.grid.fill(edits[m_editsMade].change.run, edits[m_editsMade].change.terrain);
        }
        m_task.workspace.grid().update(grid(), m_scene.moves);
        made.changes = changesBetween(m_gridBefore, grid());
    }
    while (!m_goalMoves.empty() && m_goalMoves.begin()->first <= m_tick) {
        const auto [unit, goal] = m_goalMoves.extract(m_goalMoves.begin()).mapped();
        made.movesGoals = std::exchange(m_scene.units[unit].goal, goal) != goal || made.movesGoals;
    }
    m_isEdited = m_isEdited || !made.isEmpty();
    if (!made.isEmpty() && !hasArrived(0)) {
        keepCorner();
        m_laterMaps.push_back({.point = m_path.size() + m_corners.size(), .tick = m_tick});
    }
    return made;
}

void Journey::startOver() {
    m_arrivals.front() = {};
    m_arrived = 0;
    m_path.clear();
    if (m_isEdited) {
        m_laterMaps = {{.point = 0, .tick = m_tick}};
    }
}

Cell Journey::asideFrom(Cell cell, const Grid& ground, const std::function<bool(Cell)>& accepts) const {
    const auto isRoom = [&](Cell other) { return ground.isFree(other) && (!accepts || accepts(other)); };
    return ground.isFree(cell) ? cell : nearestReachable(m_gridBefore, cell, isRoom).value_or(cell);
}

bool Journey::goesOn(bool isAnyoneUnderWay) const {
    return m_arrived < std::ssize(m_arrivals) && (isAnyoneUnderWay || mayWayOpen()) && m_reason.isEmpty() &&
           !m_task.stop.stop_requested();
}

void Journey::arrive(std::size_t unit) {
    m_arrivals[unit] = {.status = Status::Found, .tick = m_tick};
    ++m_arrived;
    m_lastArrival = m_tick;
}

void Journey::depart(std::size_t unit) {
    m_arrivals[unit] = {};
    --m_arrived;
    if (unit == 0 && m_isEdited) {
        m_laterMaps.push_back({.point = m_path.size(), .tick = m_tick});
        m_path.push_back(m_path.back());
    }
}

void Journey::turnAt(Point place) {
    m_place = place;
    keepCorner();
}

void Journey::stepTo(std::size_t unit, Cell cell) {
    if (unit == 0 && (m_path.size() == firstPointOfStretch() || m_path.back() != cell)) {
        m_path.push_back(cell);
    }
}

void Journey::glideTo(std::size_t unit, Point place) {
    // A disc keeps so far from the walls that a line this short between two of its places cannot cut a corner.
    constexpr double kLongestChord = 0.3;
    if (unit == 0) {
        m_place = place;
        if (m_corners.size() == firstPointOfStretch() || distanceBetween(place, m_corners.back()) >= kLongestChord ||
            cellAt(place) == m_scene.goal()) {
            keepCorner();
        }
    }
}

void Journey::keepCorner() {
    const std::size_t known = m_corners.size() - std::min(firstPointOfStretch(), m_corners.size());
    if (!m_place || (known > 0 && m_corners.back() == *m_place)) {
        return;
    }
    if (known > 1) {
        const Point before = m_corners.back() - m_corners[m_corners.size() - 2];
        const Point after = *m_place - m_corners.back();
        if (std::abs((before.x * after.y) - (before.y * after.x)) <= 1e-9 * dot(before, after)) {
            m_corners.pop_back();
        }
    }
    m_corners.push_back(*m_place);
}

Outcome Journey::outcome(Work work, const QString& stuck) {
    keepCorner();
    Outcome outcome{.work = std::move(work), .arrivals = m_arrivals, .laterMaps = m_laterMaps};
    if (m_task.stop.stop_requested()) {
        outcome.status = Status::Cancelled;
    } else if (m_arrived == std::ssize(m_arrivals)) {
        outcome.status = Status::Found;
        outcome.path = m_path;
        outcome.corners = m_corners;
    } else if (std::ranges::count(m_arrivals, Status::GaveUp, &Arrival::status) > 0) {
        outcome.status = Status::GaveUp;
        outcome.reason = m_reason.isEmpty() ? stuck : m_reason;
    } else {
        outcome.reason = m_whyCutOff;
    }
    return outcome;
}

std::vector<CounterSpec> Journey::arrivalCounters() {
    constexpr auto kTime = CounterSpec::Kind::Milliseconds;
    return {{.id = "arrived",
             .label = Tr::tr("Arrived"),
             .help = Tr::tr("Units that reached their goals"),
             .isMinor = true,
             .isGain = true},
            {"mean_arrival_s", Tr::tr("Mean arrival"), Tr::tr("In scene time, of the units that arrived"), kTime},
            {"last_arrival_s", Tr::tr("Last arrival"), Tr::tr("In scene time, of the units that arrived"), kTime},
            {"mean_waiting_s", Tr::tr("Mean wait"), Tr::tr("The scene time that a unit stood waiting"), kTime, true}};
}

std::vector<std::int64_t> Journey::arrivalCounts() const {
    constexpr std::int64_t kMillisecondsPerTick = 1000 / kTicksPerSecond;
    std::int64_t sum = 0;
    for (const Arrival& arrival : m_arrivals) {
        sum += arrival.tick;
    }
    return {m_arrived, m_arrived > 0 ? sum * kMillisecondsPerTick / m_arrived : CounterSpec::kNone,
            m_arrived > 0 ? m_lastArrival * kMillisecondsPerTick : CounterSpec::kNone,
            m_waitedTicks * kMillisecondsPerTick / std::ssize(m_arrivals)};
}

ParameterSpec watchedUnitSpec() {
    return {.key = kWatchedUnit.key,
            .label = Tr::tr("Unit shown"),
            .help = Tr::tr("Of many units, the one whose own search is shown. A click on a unit chooses it."),
            .kind = ParameterSpec::Kind::Integer,
            .initial = 1,
            .minimum = 1,
            .maximum = kMostUnits,
            .isConvention = true};
}

std::size_t watchedUnitOf(const Task& task) {
    return std::clamp<std::size_t>(task.parameters[kWatchedUnit], 1, task.scene.units.size()) - 1;
}

CounterSpec searchesCounter() {
    return {"searches", Tr::tr("Searches"), Tr::tr("Paths or fields that were planned")};
}

ParameterSpec atGoalSpec() {
    return {.key = kAtGoal.key,
            .label = Tr::tr("At the goal"),
            .help = Tr::tr("Units are removed in the goal's cell, or stop there and around those that already have."),
            .options = {{"remove", Tr::tr("removed")}, {"gather", Tr::tr("gathering")}},
            .optionsSayAll = true};
}

} // namespace polku
