#include "core/editing/insight.h"

#include "core/algorithms/setup.h"
#include "core/scene/random.h"
#include "core/search/shortest_path.h"
#include "core/text.h"

namespace polku {
namespace {

void markCutOff(const Task& task, Overlay& overlay) {
    const Grid& grid = task.scene.grid;
    grid.box().forEachCell(
        [&](Cell cell) { overlay.values[overlay.indexAt(cell)] = grid.isFree(cell) ? 1 : Overlay::kNone; });
    if (grid.isFree(task.scene.start())) {
        forEachWayTo(task, task.scene.start(),
                     [&](Cell cell, Cell, Cost) { overlay.values[overlay.indexAt(cell)] = Overlay::kNone; });
    }
}

void markDistances(const Task& task, Overlay& overlay) {
    if (task.scene.grid.isFree(task.scene.goal())) {
        forEachWayTo(task, task.scene.goal(), [&](Cell cell, Cell, Cost cost) {
            overlay.values[overlay.indexAt(cell)] = static_cast<float>(inCells(cost));
        });
    }
}

void markTraffic(const Task& task, Overlay& overlay) {
    const Grid& grid = task.scene.grid;
    const int freeCells = (grid.width() * grid.height()) - grid.count(Terrain::Wall);
    Random random(task.scene.seed);
    std::vector<float> passing(overlay.values.size());
    double routes = 0;
    // A large map has millions of routes for each goal, and each goal takes long.
    for (int goals = freeCells == 0 ? 0 : std::clamp((1 << 24) / freeCells, 4, 200);
         goals > 0 && !task.stop.stop_requested();) {
        const Cell goal{random.below(grid.width()), random.below(grid.height())};
        if (!grid.isFree(goal)) {
            continue;
        }
        std::vector<std::pair<std::uint32_t, std::uint32_t>> moves;
        forEachWayTo(task, goal, [&](Cell cell, Cell next, Cost) {
            moves.emplace_back(overlay.indexAt(cell), overlay.indexAt(next));
        });
        // From the farthest inwards, each cell hands on its own route and those that it got. The goal takes none.
        for (std::size_t index = moves.size(); index-- > 1;) {
            const auto [cell, next] = moves[index];
            const float through = std::exchange(passing[cell], 0) + 1;
            overlay.values[cell] = std::max(overlay.values[cell], 0.0F) + through;
            passing[next] += through;
        }
        passing[overlay.indexAt(goal)] = 0;
        routes += static_cast<double>(moves.size());
        --goals;
    }
    for (float& value : overlay.values) {
        value = value < 0 ? value : static_cast<float>(100 * value / routes);
    }
}

} // namespace

QString labelOf(Insight insight) {
    switch (insight) {
    case Insight::None: return Tr::tr("Off");
    case Insight::CutOff: return Tr::tr("Cut off from the start");
    case Insight::Distance: return Tr::tr("Distance from the goal");
    case Insight::Traffic: break;
    }
    return Tr::tr("Traffic");
}

QString idOf(Insight insight) {
    constexpr std::array kIds{"", "cut-off", "distance", "traffic"};
    return kIds.at(static_cast<std::size_t>(insight));
}

QString Overlay::textAt(Cell cell) const {
    if (at(cell) < 0 || insight == Insight::CutOff) {
        return at(cell) < 0 ? QString() : Tr::tr("cut off from the start");
    }
    return (insight == Insight::Distance ? Tr::tr("%1 from the goal") : Tr::tr("on %1% of routes"))
        .arg(decimalText(at(cell), 1));
}

Overlay overlayOf(Insight insight, const Scene& scene, const std::stop_token& stop) {
    const Grid& grid = scene.grid;
    Overlay overlay{insight, grid.size(),
                    std::vector(static_cast<std::size_t>(grid.width()) * grid.height(), Overlay::kNone)};
    Workspace workspace;
    workspace.grid().update(grid, scene.moves);
    const Setup setup = defaultSetup();
    const Task task{scene, setup.parameters(), workspace, stop};
    switch (insight) {
    case Insight::None: break;
    case Insight::CutOff: markCutOff(task, overlay); break;
    case Insight::Distance: markDistances(task, overlay); break;
    case Insight::Traffic: markTraffic(task, overlay); break;
    }
    overlay.largest = std::max(std::ranges::max(overlay.values), 0.0F);
    return overlay;
}

} // namespace polku
