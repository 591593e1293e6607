#include "core/search/agents/sensor.h"

#include "core/text.h"
#include "core/trace/recorder.h"

namespace polku {
namespace {

/// Kept from run to run, so that only the rows which the last unit saw into have to be wiped.
struct Imagination {
    Grid blank;
    Workspace workspace;
};

/// The cells of a row that are in sight. There are none if `first` is past `last`.
RowRun runInSight(Cell from, int radius, int y) {
    // Half a cell more than the radius, so that 1 takes in the diagonals.
    const int room = (radius * (radius + 1)) - ((y - from.y) * (y - from.y));
    const int reach = room < 0 ? -1 : static_cast<int>(std::sqrt(room));
    return {y, from.x - reach, from.x + reach};
}

} // namespace

ParameterSpec sensorSpec() {
    return {.key = kSensorRadius.key,
            .label = Tr::tr("Sensor"),
            .help =
                Tr::tr("How many cells far the unit sees. It takes what it has not seen for plain ground. With 0 it "
                       "knows the whole map."),
            .kind = ParameterSpec::Kind::Integer,
            .maximum = 100};
}

Estimate estimateOfWalk(const Task& task) {
    return {task.scene.goal(), Heuristic::Exact, task.scene.moves,
            task.parameters[kSensorRadius] > 0 ? 1 : task.scene.lowestCost()};
}

Sensor::Sensor(const Task& real, Recorder* recorder)
    : m_real(real.scene.grid),
      m_radius(real.parameters[kSensorRadius]),
      m_recorder(recorder),
      m_scene(real.scene),
      m_task{m_scene, real.parameters, real.workspace.kept<Imagination>().workspace, real.stop} {
    Grid& blank = real.workspace.kept<Imagination>().blank;
    if (!blank.hasSizeOf(m_real)) {
        blank = Grid(m_real.width(), m_real.height());
    }
    m_scene.grid = blank;
    m_task.workspace.grid().update(blank, m_scene.moves);
}

void Sensor::loseTrackOf(const std::vector<Change>& changes) {
    m_lastPlace.reset();
    for (std::size_t index = 0; m_recorder != nullptr && index < changes.size(); ++index) {
        const auto [first, last] = changes[index].run.box();
        const NodeLayout& layout = m_task.grid().layout();
        m_recorder->change(WalkerVerbs::kLoseTrack, layout.nodeAt(first), layout.nodeAt(last), 0);
    }
}

std::int64_t Sensor::look(Cell from, News& news) {
    std::int64_t surprises = 0;
    for (int y = std::max(from.y - m_radius, 0); y <= std::min(from.y + m_radius, m_real.height() - 1); ++y) {
        const RowRun run = runInSight(from, m_radius, y);
        const RowRun known = m_lastPlace ? runInSight(*m_lastPlace, m_radius, y) : RowRun{y, 0, -1};
        for (int x = std::max(run.first, 0); x <= std::min(run.last, m_real.width() - 1); ++x) {
            if (x >= known.first && x <= known.last) {
                x = known.last;
            } else {
                surprises += int{see({x, y}, news)};
            }
        }
    }
    m_lastPlace = from;
    return surprises;
}

bool Sensor::see(Cell cell, News& news) {
    const Terrain is = m_real.at(cell);
    const Terrain was = m_scene.grid.at(cell);
    if (is != was) {
        news.add(cell, was, is);
        m_scene.grid.set(cell, is);
        m_task.workspace.grid().set(cell, is);
    }
    if (m_recorder != nullptr) {
        const Node node = m_task.grid().layout().nodeAt(cell);
        m_recorder->change(WalkerVerbs::kSee, node, node, 0);
    }
    return is != was;
}

} // namespace polku
