#pragma once

#include "core/search/agents/walker.h"

namespace polku {

class Recorder;

/// In cells. With 0 a unit knows the whole map.
inline constexpr Parameter<int> kSensorRadius{"sensor"};
ParameterSpec sensorSpec();

/// The heuristic of a walker's run. It is scaled by the cheapest ground that the unit can meet or imagine.
Estimate estimateOfWalk(const Task& task);

/// The map that a unit believes in: what it has seen within a radius, through walls too, and plain ground elsewhere.
class Sensor {
public:
    /// `real` must keep to the map as it is now. The recorder may be null.
    Sensor(const Task& real, Recorder* recorder);
    Q_DISABLE_COPY_MOVE(Sensor)
    ~Sensor() = default;

    [[nodiscard]] const Task& belief() const { return m_task; }

    /// Changed cells are unknown again, until they are seen.
    void loseTrackOf(const std::vector<Change>& changes);
    /// Adds to the news what is not as the unit believed, and returns how many cells that is.
    std::int64_t look(Cell from, News& news);

private:
    bool see(Cell cell, News& news);

    const Grid& m_real;
    int m_radius;
    Recorder* m_recorder;
    Scene m_scene;
    Task m_task;
    /// Nothing that is in sight of this cell has changed since it was seen.
    std::optional<Cell> m_lastPlace;
};

} // namespace polku
