#pragma once

#include "core/search/mesh.h"
#include "core/search/task.h"

namespace polku {

/// A navigation mesh of small rectangles, each of them all cover or all open. Cover is next to a wall.
struct CoverMesh {
    std::shared_ptr<const Mesh> mesh;
    /// Cells of cover cost 2 here, and others 1.
    Grid kinds;

    [[nodiscard]] bool isCover(Cell cell) const { return costOf(kinds.at(cell)) > 1; }
};

/// Null if it was cancelled.
const CoverMesh* coverMeshFor(const Task& task);

inline Point centreOf(const Mesh::Polygon& polygon) {
    return (centreOf(polygon.first) + centreOf(polygon.last)) * 0.5;
}

} // namespace polku
