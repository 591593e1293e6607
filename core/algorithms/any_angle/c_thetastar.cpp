#include "core/algorithms/algorithm.h"
#include "core/search/any_angle.h"
#include "core/text.h"

namespace polku::c_thetastar {
namespace {

constexpr Parameter<int> kClusterSize{"cluster"};
constexpr Parameter<double> kThreshold{"threshold"};

constexpr Verb kRateSparse = kAfterSightVerbs;
constexpr Verb kRateDense = kAfterSightVerbs + 1;

/// The share of walls in each square of the map.
class Clusters {
public:
    struct Cluster {
        Cell first;
        Cell last;
        double density = 0;
    };

    /// Counts again only the rows of clusters that have changed.
    void update(const Grid& grid, int size) {
        if (size != m_size || !grid.hasSizeOf(m_source)) {
            m_size = size;
            m_source = {};
            m_columns = (grid.width() + size - 1) / size;
            m_clusters.assign(
                static_cast<std::size_t>(m_columns) * static_cast<std::size_t>((grid.height() + size - 1) / size), {});
        }
        for (int y = 0; y < grid.height() && !grid.sharesAllRows(m_source); ++y) {
            if (m_source.height() == 0 || !grid.sharesRow(m_source, y)) {
                y = rateRowOfClusters(grid, y - (y % size));
            }
        }
        m_source = grid;
    }

    [[nodiscard]] const std::vector<Cluster>& all() const { return m_clusters; }
    [[nodiscard]] const Cluster& at(Cell cell) const { return m_clusters[indexAt(cell)]; }

private:
    [[nodiscard]] int indexAt(Cell cell) const { return (cell.y / m_size * m_columns) + (cell.x / m_size); }

    /// Returns its last row of cells.
    int rateRowOfClusters(const Grid& grid, int top) {
        const int height = std::min(m_size, grid.height() - top);
        for (int left = 0; left < grid.width(); left += m_size) {
            const int width = std::min(m_size, grid.width() - left);
            std::ptrdiff_t walls = 0;
            for (int y = top; y < top + height; ++y) {
                walls += std::ranges::count(grid.row(y).subspan(left, width), Terrain::Wall);
            }
            m_clusters[indexAt({left, top})] = {.first = {left, top},
                                                .last = {left + width - 1, top + height - 1},
                                                .density = static_cast<double>(walls) / (width * height)};
        }
        return top + height - 1;
    }

    Grid m_source;
    int m_size = 0;
    int m_columns = 0;
    std::vector<Cluster> m_clusters;
};

Outcome search(const Task& task, auto& observer) {
    const Clusters& clusters = task.workspace.kept<Clusters>();
    const NodeLayout layout = task.grid().layout();
    const double threshold = task.parameters[kThreshold];
    for (const auto& [first, last, density] : clusters.all()) {
        observer.step(density < threshold ? kRateSparse : kRateDense, layout.nodeAt(first), layout.nodeAt(last),
                      inUnits(100 * density));
    }
    observer.phase();
    const auto isSparse = [&](Node expanded) { return clusters.at(layout.cellOf(expanded)).density < threshold; };
    return searchAtAnyAngle(task, ThetaSuccessors(task, observer, isSparse), observer);
}

Script script(const Task& task) {
    Script script = scriptOfTheta(task, Tr::tr("if sparse here, test sight"));
    script.prependLine(Tr::tr("rate each cluster's density"));
    script.sheets.push_back({.liesBeneath = true, .outlinesAreas = true, .labelOfArea = [](Cost percent) {
                                 return Tr::tr("%1%").arg(decimalText(inCells(percent), 0));
                             }});
    script.verbs[kRateSparse] = {
        Effect::Area,
        1,
        Role::Sparse,
        1,
        Tr::tr(
            "The cluster from {cell} to {target} is {value}% wall. That is sparse, so sight is worth testing there."),
        Tr::tr("Clusters")};
    script.verbs[kRateDense] = {
        Effect::Area,
        1,
        Role::Dense,
        1,
        Tr::tr(
            "The cluster from {cell} to {target} is {value}% wall. That is dense, so its cells take plain grid steps."),
        Tr::tr("Clusters")};
    return script;
}

} // namespace

Algorithm describe() {
    return {.id = "c-thetastar",
            .name = Tr::tr("C-Theta*"),
            .family = Family::AnyAngle,
            .summary =
                Tr::tr("Theta* that tests sight only in clusters with few walls, where a test is likely to pass."),
            .origin = "Mendonca & Goodwin 2015",
            .interpretation = Tr::tr("The paper was not available: the square clusters and the threshold are ours."),
            .uses = {Use::SavesResources},
            .saves = {Resource::PathLength},
            .guarantees = {},
            .moves = {Moves::Eight},
            .parameters = {{.key = kClusterSize.key,
                            .label = Tr::tr("Cluster size"),
                            .help = Tr::tr("The side of a cluster, in cells."),
                            .kind = ParameterSpec::Kind::Integer,
                            .initial = 10,
                            .minimum = 2,
                            .maximum = kLongestSide},
                           {.key = kThreshold.key,
                            .label = Tr::tr("Threshold"),
                            .help = Tr::tr("A cluster is sparse if its share of walls is below this. 0 makes the "
                                           "search A*, and 1 makes it Theta*."),
                            .kind = ParameterSpec::Kind::Real,
                            .initial = 0.2,
                            .minimum = 0,
                            .maximum = 1},
                           neighbourOrderSpec(),
                           tiesSpec()},
            .ownCounters = sightCounters(),
            .prepare =
                [](const Task& task) {
                    task.workspace.kept<Clusters>().update(task.scene.grid, task.parameters[kClusterSize]);
                },
            .search = Procedure([](const Task& task, auto& observer) { return search(task, observer); }),
            .script = script};
}

} // namespace polku::c_thetastar
