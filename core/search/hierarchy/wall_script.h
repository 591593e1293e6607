#pragma once

#include "core/search/hierarchy/hierarchy_script.h"
#include "core/search/hierarchy/wall_regions.h"
#include "core/search/sectors/region_show.h"

namespace polku {

struct WallVerbs {
    static constexpr Verb kBegin = HierarchyVerbs::kEnd;
    static constexpr Verb kSeed = kBegin + 1;
    static constexpr Verb kRound = kBegin + 2;
    static constexpr Verb kColour = kBegin + 3;
    static constexpr Verb kMarkCentre = kBegin + 4;
    static constexpr Verb kBox = kBegin + 5;
    static constexpr Verb kDrawBox = kBegin + 6;
    static constexpr Verb kCut = kBegin + 7;
    static constexpr Verb kTint = kBegin + 8;
    static constexpr Verb kEnd = kBegin + 9;
};

/// Colours the walls by their nearest centres, again and again, with events only for those that change.
class WallColours {
public:
    WallColours(const WallPoints& points, const NodeLayout& layout)
        : m_points(points), m_layout(layout), m_shown(static_cast<std::size_t>(points.count()), kNone) {}

    void show(const Centres& centres, auto& observer) {
        auto shown = m_shown.begin();
        m_points.assign(centres, [&](RowRun run, std::size_t cluster) {
            const std::span<std::uint8_t> own(std::exchange(shown, shown + run.box().width()),
                                              static_cast<std::size_t>(run.box().width()));
            if (std::ranges::count(own, cluster) != std::ssize(own)) {
                std::ranges::fill(own, cluster);
                observer.change(WallVerbs::kColour, m_layout.nodeAt(run.box().first), m_layout.nodeAt(run.box().last),
                                static_cast<Cost>(cluster));
            }
        });
        for (const Point centre : centres) {
            observer.draw(Rank::Change, WallVerbs::kMarkCentre, {}, 0,
                          [&] { return ringAround(centre, m_markRadius, 4); });
        }
    }

    /// A step for the first centres, and one for each round that moves them.
    void showRounds(const std::vector<Centres>& rounds, auto& observer) {
        for (const Centres& centres : rounds) {
            if (&centres == &rounds.front()) {
                observer.note(WallVerbs::kSeed, {}, {}, std::ssize(centres) * kStraight);
            } else {
                const double spread = std::sqrt(m_points.errorOf(centres) / static_cast<double>(m_points.count()));
                observer.note(WallVerbs::kRound, {}, {}, inUnits(spread));
            }
            show(centres, observer);
        }
    }

private:
    static constexpr std::uint8_t kNone = 255;

    const WallPoints& m_points;
    NodeLayout m_layout;
    double m_markRadius = std::max(m_layout.stride() / 80.0, 0.6);
    std::vector<std::uint8_t> m_shown;
};

/// The boxes, the regions and their graph. The walls must have their last colours.
void showRegions(const Task& task, const WallRegions& regions, auto& observer) {
    const Grid& grid = task.scene.grid;
    observer.phase();
    observer.note(WallVerbs::kBox, {}, {}, 0);
    for (const std::optional<Box>& box : regions.boxes()) {
        if (box) {
            observer.draw(Rank::Change, WallVerbs::kDrawBox, {}, 0, [&] { return outlineOf(*box); });
        }
    }
    observer.note(WallVerbs::kCut, {}, {}, static_cast<Cost>(regions.count()) * kStraight);
    showAreas(grid.box(), task.grid().layout(), WallVerbs::kTint, observer, [&](Cell cell) {
        return grid.isFree(cell) ? std::optional<Cost>(regions.clusterAt(cell)) : std::nullopt;
    });
    showGraph(task, regions.hierarchy().graph, observer);
}

/// The sheet of the walls' colours.
inline constexpr std::size_t kSheetOfWalls = HierarchySheets::kEnd;

/// Defines the verbs of k-means, with its lines of pseudocode. `seed` is the sentence for the first centres.
void tellKMeans(Script& script, int depth, int seedLine, const QString& seed);
/// The same for `showRegions`.
void tellRegions(Script& script);

CounterSpec regionsCounter();

} // namespace polku
