#include "core/search/hierarchy/wall_regions.h"

#include <map>

namespace polku {
namespace {

/// Crossings of one border that touch each other on both sides.
std::vector<std::vector<Crossing>> gapsOf(const std::vector<Crossing>& border) {
    std::multimap<std::pair<int, int>, Crossing> unsorted;
    for (const Crossing crossing : border) {
        unsorted.emplace(std::pair(crossing.entered.y, crossing.entered.x), crossing);
    }
    std::vector<std::vector<Crossing>> gaps;
    while (!unsorted.empty()) {
        std::vector<Crossing>& gap = gaps.emplace_back(1, unsorted.extract(unsorted.begin()).mapped());
        for (std::size_t next = 0; next < gap.size(); ++next) {
            const Crossing own = gap[next];
            Box{own.entered, own.entered}.grown(1).forEachCell([&](Cell cell) {
                for (auto [other, end] = unsorted.equal_range({cell.y, cell.x}); other != end;) {
                    if (squaredDistance(other->second.left(), own.left()) <= 2) {
                        gap.push_back(other->second);
                        other = unsorted.erase(other);
                    } else {
                        ++other;
                    }
                }
            });
        }
    }
    return gaps;
}

/// A gap's middle, and the two ends of a wide one.
std::vector<Crossing> transitionsOf(const std::vector<Crossing>& border) {
    constexpr std::size_t kWideGap = 6;
    // Scattered walls break a border into ever more gaps, and each transition costs a search of both regions.
    constexpr std::size_t kMostOfBorder = 12;
    std::vector<Crossing> all;
    for (const std::vector<Crossing>& gap : gapsOf(border)) {
        const auto distanceFrom = [](Point point) {
            return [point](Crossing any) { return distanceBetween(any.middle(), point); };
        };
        Point mean;
        for (const Crossing crossing : gap) {
            mean = mean + (crossing.middle() * (1.0 / static_cast<double>(gap.size())));
        }
        const Crossing middle = std::ranges::min(gap, {}, distanceFrom(mean));
        const Crossing oneEnd = std::ranges::max(gap, {}, distanceFrom(mean));
        const Crossing otherEnd = std::ranges::max(gap, {}, distanceFrom(oneEnd.middle()));
        all.push_back(middle);
        for (const Crossing end : {oneEnd, otherEnd}) {
            all.insert(all.end(), std::size_t{gap.size() >= kWideGap && end != middle}, end);
        }
    }
    std::vector<Crossing> spread;
    const std::size_t count = std::min(all.size(), kMostOfBorder);
    spread.reserve(count);
    for (std::size_t index = 0; index < count; ++index) {
        spread.push_back(all[((2 * index) + 1) * all.size() / (2 * count)]);
    }
    return spread;
}

} // namespace

std::optional<WallRegions> WallRegions::around(const Centres& centres, const WallPoints& points, const Task& task) {
    const Grid& grid = task.scene.grid;
    WallRegions regions;
    regions.m_layout = task.grid().layout();
    regions.m_boxes = points.boxesOf(centres);
    regions.findRegions(regions.labelCells(centres, grid), task);

    std::vector<AbstractGraph::Part> parts = regions.placeTransitions(grid);
    std::size_t all = 0;
    for (const AbstractGraph::Part& part : parts) {
        all += part.entries.size();
    }
    std::size_t done = 0;
    Work work;
    for (auto& [entries, edges] : parts) {
        for (std::uint32_t from = 0; from < entries.size() && entries.size() > 1; ++from) {
            const auto costs =
                CostsWithin::of<Rules{}>({.moves = regions.m_movesWithin.data()}, task, entries[from].entered, work);
            if (!task.goesOnPreparing(++done, all)) {
                return std::nullopt;
            }
            for (std::uint32_t to = 0; to < entries.size(); ++to) {
                if (to != from) {
                    edges.push_back(
                        {from, to, costs.at(entries[to].entered) + (kStraight * costOf(grid.at(entries[to].left())))});
                }
            }
        }
    }
    regions.m_graph.assemble(parts, [&](Cell cell) { return regions.regionAt(cell); });
    return task.stop.stop_requested() ? std::nullopt : std::optional(std::move(regions));
}

/// A cell in boxes belongs to the nearest of their centres.
std::vector<WallRegions::Label> WallRegions::labelCells(const Centres& centres, const Grid& grid) const {
    std::vector<Label> labels(m_layout.nodeCount(), kOpen);
    for (std::size_t cluster = 0; cluster < centres.size(); ++cluster) {
        m_boxes[cluster].value_or(Box{{0, 0}, kNowhere}).within(grid.box()).forEachCell([&](Cell cell) {
            const auto gapTo = [&](std::size_t any) {
                return dot(centreOf(cell) - centres[any], centreOf(cell) - centres[any]);
            };
            Label& label = labels[indexOf(m_layout.nodeAt(cell))];
            label = label == kOpen || gapTo(cluster) < gapTo(label) ? static_cast<Label>(cluster) : label;
        });
    }
    return labels;
}

void WallRegions::findRegions(const std::vector<Label>& labels, const Task& task) {
    const SearchGrid& grid = task.grid();
    m_regions.resize(labels.size());
    m_movesWithin.resize(labels.size());
    std::vector<Node> pending;
    const auto claim = [&](Node node) {
        m_regions[indexOf(node)] = static_cast<std::uint32_t>(m_clusters.size());
        pending.push_back(node);
    };
    for (std::size_t seed = 0; seed < labels.size(); ++seed) {
        if (grid.terrain()[seed] != Terrain::Wall && m_regions[seed] == 0) {
            m_clusters.push_back(labels[seed]);
            claim(static_cast<Node>(seed));
        }
        while (!pending.empty()) {
            const Node node = pending.back();
            pending.pop_back();
            unsigned within = 0;
            grid.forEachMove(node, [&](Direction direction, Node next) {
                if (labels[indexOf(next)] == labels[seed]) {
                    within |= 1U << indexOf(direction);
                    if (m_regions[indexOf(next)] == 0) {
                        claim(next);
                    }
                }
            });
            m_movesWithin[indexOf(node)] = DirectionSet(within);
        }
    }
}

std::vector<AbstractGraph::Part> WallRegions::placeTransitions(const Grid& grid) const {
    // Each border's crossings lead into the later of its two regions.
    std::map<std::pair<std::size_t, std::size_t>, std::vector<Crossing>> borders;
    grid.box().forEachCell([&](Cell cell) {
        const Node node = m_layout.nodeAt(cell);
        const std::uint32_t own = m_regions[indexOf(node)];
        for (const Direction heading : {Direction::East, Direction::South}) {
            if (const std::uint32_t other = m_regions[indexOf(m_layout.neighbour(node, heading))];
                own != other && own != 0 && other != 0) {
                const Crossing crossing{cell + offsetOf(heading), heading};
                borders[std::minmax<std::size_t>(own - 1, other - 1)].push_back(own < other ? crossing
                                                                                            : crossing.reversed());
            }
        }
    });
    std::vector<AbstractGraph::Part> parts(count());
    for (const auto& [sides, border] : borders) {
        for (const Crossing transition : transitionsOf(border)) {
            parts[sides.second].entries.push_back(transition);
            parts[sides.first].entries.push_back(transition.reversed());
        }
    }
    return parts;
}

std::optional<std::size_t> WallRegions::clusterAt(Cell cell) const {
    const Label label = m_clusters[regionAt(cell)];
    return label == kOpen ? std::nullopt : std::optional<std::size_t>(label);
}

Hierarchy WallRegions::hierarchy() const {
    return {.graph = m_graph,
            .partAt = [this](Cell cell) { return regionAt(cell); },
            .confinementAt = [this](Cell /*cell*/) { return Confinement{.moves = m_movesWithin.data()}; },
            .reachOfShortcuts = 40,
            .isOpenAt = [this](Cell cell) { return !clusterAt(cell); }};
}

} // namespace polku
