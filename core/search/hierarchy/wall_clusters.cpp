#include "core/search/hierarchy/wall_clusters.h"

#include "core/scene/random.h"

#include <map>
#include <ranges>
#include <set>

namespace polku {
namespace {

double squaredDistanceOf(Point a, Point b) {
    return dot(a - b, a - b);
}

std::size_t nearestOf(const Centres& centres, Cell cell) {
    return static_cast<std::size_t>(
        std::ranges::min_element(centres, {}, [&](Point centre) { return squaredDistanceOf(centre, centreOf(cell)); }) -
        centres.begin());
}

/// Points taken together.
struct Mass {
    Point sum;
    double count = 0;

    void add(RowRun run) {
        const double cells = run.box().width();
        sum = sum + (Point{(run.first + run.last) / 2.0, 1.0 * run.y} * cells);
        count += cells;
    }

    [[nodiscard]] Point centroid() const { return {sum.x / count, sum.y / count}; }
};

/// Each point alone, or the points of square blocks together where there are too many for that.
std::vector<Mass> pooled(const WallPoints& points) {
    constexpr std::size_t kMostGroups = 1000;
    // Blocks that are smaller than this cannot be few enough.
    int side = static_cast<int>(
        std::bit_ceil(static_cast<unsigned>(std::ceil(std::sqrt(static_cast<double>(points.count()) / kMostGroups)))));
    for (;; side *= 2) {
        std::map<std::pair<int, int>, Mass> blocks;
        for (auto run = points.runs().begin(); run != points.runs().end() && blocks.size() <= kMostGroups; ++run) {
            for (int first = run->first; first <= run->last; first = (first / side + 1) * side) {
                blocks[{run->y / side, first / side}].add(
                    {run->y, first, std::min(run->last, ((first / side + 1) * side) - 1)});
            }
        }
        if (blocks.size() <= kMostGroups) {
            const auto masses = std::views::values(blocks);
            return {masses.begin(), masses.end()};
        }
    }
}

} // namespace

WallPoints::WallPoints(const Grid& grid) : m_map(grid.box()) {
    for (int y = 1; y + 1 < grid.height() && grid.width() > 2; ++y) {
        const std::span<const Terrain> row = grid.row(y);
        const auto last = row.end() - 1;
        for (auto first = std::find(row.begin() + 1, last, Terrain::Wall); first != last;) {
            const auto end = std::find_if(first, last, [](Terrain terrain) { return terrain != Terrain::Wall; });
            m_runs.push_back({y, static_cast<int>(first - row.begin()), static_cast<int>(end - row.begin()) - 1});
            m_countsUpTo.push_back(count() + (end - first));
            first = std::find(end, last, Terrain::Wall);
        }
    }
}

Cell WallPoints::at(std::int64_t number) const {
    const auto run = static_cast<std::size_t>(std::ranges::upper_bound(m_countsUpTo, number) - m_countsUpTo.begin());
    return {m_runs[run].last - static_cast<int>(m_countsUpTo[run] - 1 - number), m_runs[run].y};
}

void WallPoints::assign(const Centres& centres, const std::function<void(RowRun, std::size_t)>& visit) const {
    // What is nearest to one centre is convex, so a row is cut into at most one stretch for each.
    int y = -1;
    int lastOfStretch = 0;
    std::size_t cluster = 0;
    for (RowRun rest : m_runs) {
        for (; rest.first <= rest.last; rest.first = lastOfStretch + 1) {
            if (std::exchange(y, rest.y) != rest.y || rest.first > lastOfStretch) {
                cluster = nearestOf(centres, {rest.first, y});
                lastOfStretch = *std::ranges::partition_point(
                                    std::views::iota(rest.first, m_map.last.x + 2),
                                    [&](int x) { return x <= m_map.last.x && nearestOf(centres, {x, y}) == cluster; }) -
                                1;
            }
            visit({y, rest.first, std::min(rest.last, lastOfStretch)}, cluster);
        }
    }
}

std::vector<std::optional<Box>> WallPoints::boxesOf(const Centres& centres) const {
    std::vector<std::optional<Box>> boxes(centres.size());
    assign(centres, [&](RowRun run, std::size_t cluster) {
        const Box grown = run.box().grown(1);
        boxes[cluster] = boxes[cluster].value_or(grown).including(grown.first).including(grown.last);
    });
    return boxes;
}

double WallPoints::errorOf(const Centres& centres) const {
    double error = 0;
    assign(centres, [&](RowRun run, std::size_t cluster) {
        const double cells = run.box().width();
        error += cells * (squaredDistanceOf({(run.first + run.last) / 2.0, 1.0 * run.y}, centres[cluster]) +
                          (((cells * cells) - 1) / 12));
    });
    return error;
}

std::vector<Centres> kMeans(const WallPoints& points, Centres first, const Task& task) {
    constexpr std::size_t kMostRounds = 50;
    std::vector<Centres> rounds{std::move(first)};
    while (rounds.size() <= kMostRounds && !task.stop.stop_requested()) {
        const Centres& centres = rounds.back();
        std::vector<Mass> masses(centres.size());
        points.assign(centres, [&](RowRun run, std::size_t cluster) { masses[cluster].add(run); });
        Centres moved = centres;
        for (std::size_t cluster = 0; cluster < centres.size(); ++cluster) {
            moved[cluster] = masses[cluster].count > 0 ? masses[cluster].centroid() : moved[cluster];
        }
        // An empty cluster starts again from the point that is worst off.
        if (const auto empty = std::ranges::find(masses, 0.0, &Mass::count); empty != masses.end()) {
            double farthest = 0;
            points.assign(centres, [&](RowRun run, std::size_t cluster) {
                for (const Cell end : {run.box().first, run.box().last}) {
                    if (const double distance = squaredDistanceOf(centreOf(end), centres[cluster]);
                        distance > farthest) {
                        farthest = distance;
                        moved[static_cast<std::size_t>(empty - masses.begin())] = centreOf(end);
                    }
                }
            });
        }
        if (moved == centres) {
            break;
        }
        rounds.push_back(std::move(moved));
    }
    return rounds;
}

Centres randomCentres(const WallPoints& points, int count, std::uint64_t seed) {
    Random random(seed);
    std::set<int> taken;
    Centres centres;
    while (std::ssize(centres) < std::min<std::int64_t>(count, points.count())) {
        if (const int number = random.below(static_cast<int>(points.count())); taken.insert(number).second) {
            centres.push_back(centreOf(points.at(number)));
        }
    }
    return centres;
}

std::vector<Centres> mergeDownFrom(int mostGroups, const WallPoints& points) {
    struct Group {
        Mass mass;
        Point centroid;
        /// The closest of the others, and the square of its distance.
        std::pair<double, std::size_t> closest{};
    };
    std::vector<Group> groups;
    for (const Mass& mass : pooled(points)) {
        groups.push_back({mass, mass.centroid()});
    }
    const auto findClosest = [&](std::size_t own) {
        groups[own].closest = {INFINITY, own};
        for (std::size_t other = 0; other < groups.size(); ++other) {
            if (other != own && groups[other].mass.count > 0) {
                groups[own].closest = std::min(
                    groups[own].closest, {squaredDistanceOf(groups[own].centroid, groups[other].centroid), other});
            }
        }
    };
    std::ranges::for_each(std::views::iota(std::size_t{0}, groups.size()), findClosest);

    std::vector<Centres> stages(std::min(groups.size(), static_cast<std::size_t>(mostGroups)) + 1);
    for (std::size_t left = groups.size(); left > 0; --left) {
        for (std::size_t index = 0; left < stages.size() && index < groups.size(); ++index) {
            stages[left].insert(stages[left].end(), std::size_t{groups[index].mass.count > 0}, groups[index].centroid);
        }
        const auto kept =
            static_cast<std::size_t>(std::ranges::min_element(groups, {}, &Group::closest) - groups.begin());
        const std::size_t gone = groups[kept].closest.second;
        const Mass mass{groups[kept].mass.sum + groups[gone].mass.sum,
                        groups[kept].mass.count + groups[gone].mass.count};
        groups[kept] = {mass, mass.centroid()};
        groups[gone] = {{}, {}, {INFINITY, gone}};
        // One that the new centroid has come nearer to need not know: the new group knows of it.
        for (std::size_t index = 0; index < groups.size(); ++index) {
            const std::size_t closest = groups[index].closest.second;
            if (groups[index].mass.count > 0 && (index == kept || closest == kept || closest == gone)) {
                findClosest(index);
            }
        }
    }
    return stages;
}

double daviesBouldinOf(const WallPoints& points, const Centres& centres) {
    std::vector<double> spreads(centres.size());
    std::vector<double> counts(centres.size());
    points.assign(centres, [&](RowRun run, std::size_t cluster) {
        run.box().forEachCell(
            [&](Cell cell) { spreads[cluster] += distanceBetween(centreOf(cell), centres[cluster]); });
        counts[cluster] += run.box().width();
    });
    double sum = 0;
    for (std::size_t own = 0; own < centres.size(); ++own) {
        double worst = 0;
        for (std::size_t other = 0; other < centres.size(); ++other) {
            const double apart = distanceBetween(centres[own], centres[other]);
            if (other != own && (apart == 0 || counts[own] == 0 || counts[other] == 0)) {
                return INFINITY;
            }
            worst = other == own
                        ? worst
                        : std::max(worst, ((spreads[own] / counts[own]) + (spreads[other] / counts[other])) / apart);
        }
        sum += worst;
    }
    return sum / static_cast<double>(centres.size());
}

double shareInBoxes(const Grid& grid, const std::vector<std::optional<Box>>& boxes) {
    std::vector<Box> byLeft;
    for (const std::optional<Box>& box : boxes) {
        byLeft.insert(byLeft.end(), std::size_t{box.has_value()}, box.value_or(Box{}));
    }
    std::ranges::sort(byLeft, {}, [](const Box& box) { return box.first.x; });
    std::int64_t inside = 0;
    for (int y = 0; y < grid.height(); ++y) {
        int next = 0;
        for (const Box& box : byLeft) {
            if (box.first.y <= y && y <= box.last.y && box.last.x >= next) {
                const int first = std::max(std::exchange(next, box.last.x + 1), box.first.x);
                inside += next - first - std::ranges::count(grid.row(y).subspan(first, next - first), Terrain::Wall);
            }
        }
    }
    return static_cast<double>(inside) / std::max((grid.width() * grid.height()) - grid.count(Terrain::Wall), 1);
}

} // namespace polku
