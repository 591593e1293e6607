#pragma once

#include "core/scene/polyline.h"
#include "core/search/task.h"

namespace polku {

/// The centres of clusters.
using Centres = std::vector<Point>;

/// The walls within a map's outer frame, as points to cluster.
class WallPoints {
public:
    explicit WallPoints(const Grid& grid);

    [[nodiscard]] std::int64_t count() const { return m_countsUpTo.empty() ? 0 : m_countsUpTo.back(); }
    [[nodiscard]] const std::vector<RowRun>& runs() const { return m_runs; }
    [[nodiscard]] Cell at(std::int64_t number) const;

    /// Calls `visit(run, cluster)` for runs that cover them all, each with the centre that is nearest to its cells.
    void assign(const Centres& centres, const std::function<void(RowRun, std::size_t)>& visit) const;

    /// Around each cluster, grown by a cell.
    [[nodiscard]] std::vector<std::optional<Box>> boxesOf(const Centres& centres) const;

    /// The sum of the squared distances to the nearest centres.
    [[nodiscard]] double errorOf(const Centres& centres) const;

private:
    Box m_map;
    std::vector<RowRun> m_runs;
    std::vector<std::int64_t> m_countsUpTo;
};

/// The centres as they are at first, and after each round of k-means that moves them.
std::vector<Centres> kMeans(const WallPoints& points, Centres first, const Task& task);

/// Distinct points, chosen by the seed: so many, or as many as there are.
Centres randomCentres(const WallPoints& points, int count, std::uint64_t seed);

/// Agglomerative clustering, by the closest centroids. Element k has the centroids when there were k groups.
std::vector<Centres> mergeDownFrom(int mostGroups, const WallPoints& points);

/// Lower for clusters that are tight and far apart.
double daviesBouldinOf(const WallPoints& points, const Centres& centres);

/// Of the free cells, those in any of the boxes.
double shareInBoxes(const Grid& grid, const std::vector<std::optional<Box>>& boxes);

} // namespace polku
