#include "core/scene/sight.h"

#include "core/scene/direction.h"

#include <vector>

namespace polku {
namespace {

/// A fraction with a positive denominator: how far aside a ray goes for each step ahead.
struct Slope {
    int rise = 0;
    int run = 1;

    friend bool operator<(Slope a, Slope b) { return a.rise * b.run < b.rise * a.run; }
};

/// The rays strictly between two slopes, which no wall has touched so far.
struct Beam {
    Slope low;
    Slope high;
};

/// Lets a beam fall on the row of cells at one depth, and adds what gets past its walls to `further`.
void shine(Beam beam, int depth, std::vector<Beam>& further, const auto& isFree, const auto& see) {
    const int first = std::max((beam.low.rise * depth / beam.low.run) - 1, 0);
    const int last = std::min((beam.high.rise * depth / beam.high.run) + 1, depth + 1);
    for (int offset = first; offset <= last && beam.low < beam.high; ++offset) {
        if (isFree(offset)) {
            if (const Slope ray{offset, depth}; offset <= depth && beam.low < ray && ray < beam.high) {
                see(offset);
            }
            continue;
        }
        const Slope nearEdge{(2 * offset) - 1, (2 * depth) + 1};
        const Slope farEdge{(2 * offset) + 1, (2 * depth) - 1};
        if (beam.low < nearEdge && offset > 0) {
            further.push_back({.low = beam.low, .high = std::min(beam.high, nearEdge)});
        }
        beam.low = std::max(beam.low, farEdge);
    }
    if (beam.low < beam.high && beam.low < Slope{1, 1}) {
        further.push_back(beam);
    }
}

} // namespace

SightRegion::SightRegion(const Grid& grid, Cell eye)
    : m_width(static_cast<std::size_t>(grid.width())), m_isSeen(m_width * static_cast<std::size_t>(grid.height())) {
    if (!grid.isFree(eye)) {
        return;
    }
    m_isSeen[indexOf(eye)] = true;
    for (const Cell ahead : std::span(kOffsets).first(4)) {
        castOver(grid, eye, ahead, {ahead.y, ahead.x});
        castOver(grid, eye, ahead, {-ahead.y, -ahead.x});
    }
}

/// One eighth of the view: a row of cells at each depth ahead, from straight on to the diagonal.
void SightRegion::castOver(const Grid& grid, Cell eye, Cell ahead, Cell aside) {
    // The diagonal passes a corner of the cell beside the eye, and at each depth one of the cell before its own.
    std::vector beams{Beam{.low = {-1, 1}, .high = {grid.isFree(eye + aside) ? 2 : 1, 1}}};
    std::vector<Beam> further;
    for (int depth = 1; !beams.empty(); ++depth, beams.swap(further)) {
        further.clear();
        for (const Beam beam : beams) {
            const auto cellAside = [&](int offset) { return eye + (ahead * depth) + (aside * offset); };
            shine(
                beam, depth, further, [&](int offset) { return grid.isFree(cellAside(offset)); },
                [&](int offset) { m_isSeen[indexOf(cellAside(offset))] = true; });
        }
    }
}

} // namespace polku
