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

/// Lets a beam fall on the row of cells at one depth, and adds what gets past its walls to `further`. It sees
/// the cells only if it `looks`.
void shine(Beam beam, int depth, bool looks, std::vector<Beam>& further, const auto& isFree, const auto& see) {
    const int first = std::max((beam.low.rise * depth / beam.low.run) - 1, 0);
    const int last = std::min((beam.high.rise * depth / beam.high.run) + 1, depth + 1);
    for (int offset = first; offset <= last && beam.low < beam.high; ++offset) {
        if (isFree(offset)) {
            if (const Slope ray{offset, depth}; looks && offset <= depth && beam.low < ray && ray < beam.high) {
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

/// One eighth of the view: a row of cells at each depth ahead, from straight on to the diagonal.
void castOver(Cell eye, Cell ahead, Cell aside, const Box& box, const auto& isClear, const auto& see) {
    const auto turned = [&](Cell cell) {
        const Cell gap = cell - eye;
        return Cell{(gap.x * aside.x) + (gap.y * aside.y), (gap.x * ahead.x) + (gap.y * ahead.y)};
    };
    const auto [near, far] = Box::spanning(turned(box.first), turned(box.last));
    if (far.y < 1 || far.x < 0 || near.x > far.y) {
        return;
    }
    // The diagonal passes a corner of the cell beside the eye, and at each depth one of the cell before its own.
    std::vector beams{
        Beam{.low = {std::max(2 * near.x, 0) - 1, 2 * far.y},
             .high = std::min(Slope{(2 * far.x) + 1, 2 * std::max(near.y, 1)}, {isClear(eye + aside) ? 2 : 1, 1})}};
    std::vector<Beam> further;
    for (int depth = 1; depth <= far.y && !beams.empty(); ++depth, beams.swap(further)) {
        further.clear();
        const auto cellAside = [&](int offset) { return eye + (ahead * depth) + (aside * offset); };
        const auto seeInBox = [&](int offset) {
            if (offset >= near.x && offset <= far.x) {
                see(cellAside(offset));
            }
        };
        for (const Beam beam : beams) {
            shine(
                beam, depth, depth >= near.y, further, [&](int offset) { return isClear(cellAside(offset)); },
                seeInBox);
        }
    }
}

} // namespace

SightRegion::SightRegion(const Grid& grid, Cell eye, const Box& box, Opaque opaque)
    : m_box(box), m_isSeen(static_cast<std::size_t>(box.width()) * static_cast<std::size_t>(box.height())) {
    const auto isClear = [&grid, highest = opaque == Opaque::Walls ? kHighestCost : 1](Cell cell) {
        const int cost = costOf(grid.at(cell));
        return cost > 0 && cost <= highest;
    };
    const auto see = [this](Cell cell) { m_isSeen[indexOf(cell)] = true; };
    if (!isClear(eye)) {
        return;
    }
    if (box.contains(eye)) {
        see(eye);
    }
    for (const Cell ahead : std::span(kOffsets).first(4)) {
        castOver(eye, ahead, {ahead.y, ahead.x}, box, isClear, see);
        castOver(eye, ahead, {-ahead.y, -ahead.x}, box, isClear, see);
    }
}

} // namespace polku
