#include "core/editing/shapes.h"

#include "core/text.h"

#include <cmath>

namespace polku {

std::vector<RowRun> runsOfEllipse(const Box& box) {
    std::vector<RowRun> runs;
    runs.reserve(static_cast<std::size_t>(box.height()));
    for (int y = box.first.y; y <= box.last.y; ++y) {
        // The middle rows count as the very middle, so that a flat ellipse is as wide as its box.
        const int fromMiddle = std::abs((2 * y) - box.first.y - box.last.y);
        const double rise = fromMiddle <= 1 ? 0 : fromMiddle / (box.height() - 0.4);
        const auto inset = static_cast<int>(std::lround(box.width() * (1 - std::sqrt(1 - (rise * rise))) / 2));
        const int kept = std::min(inset, (box.width() - 1) / 2);
        runs.push_back({y, box.first.x + kept, box.last.x - kept});
    }
    return runs;
}

std::vector<RowRun> runsOfPolygon(const Polyline& corners, const Box& within) {
    const auto ceilWithin = [](double value, int least, int most) {
        return static_cast<int>(std::ceil(std::clamp<double>(value, least, most + 1)));
    };
    std::vector<std::pair<int, int>> crossings;
    for (std::size_t index = 0; index < corners.size(); ++index) {
        const auto [upper, lower] =
            std::ranges::minmax(corners[index], corners[(index + 1) % corners.size()], {}, &Point::y);
        const int end = ceilWithin(lower.y, within.first.y, within.last.y);
        for (int y = ceilWithin(upper.y, within.first.y, within.last.y); y < end; ++y) {
            const double x = std::lerp(upper.x, lower.x, (y - upper.y) / (lower.y - upper.y));
            crossings.emplace_back(y, ceilWithin(x, within.first.x, within.last.x));
        }
    }
    std::ranges::sort(crossings);
    std::vector<RowRun> runs;
    for (std::size_t index = 0; index + 1 < crossings.size(); index += 2) {
        if (crossings[index].second < crossings[index + 1].second) {
            runs.push_back({crossings[index].first, crossings[index].second, crossings[index + 1].second - 1});
        }
    }
    return runs;
}

QString labelOf(Symmetry symmetry) {
    switch (symmetry) {
    case Symmetry::None: return Tr::tr("Off");
    case Symmetry::LeftRight: return Tr::tr("Left and right");
    case Symmetry::TopBottom: return Tr::tr("Top and bottom");
    case Symmetry::Both: return Tr::tr("Four ways");
    case Symmetry::HalfTurn: break;
    }
    return Tr::tr("Half a turn");
}

std::vector<Isometry> imagesOf(Symmetry symmetry, const Box& map) {
    const Isometry sideways = Isometry::flippingSideways(map);
    const Isometry upsideDown = Isometry::flippingUpsideDown(map);
    switch (symmetry) {
    case Symmetry::None: return {Isometry()};
    case Symmetry::LeftRight: return {Isometry(), sideways};
    case Symmetry::TopBottom: return {Isometry(), upsideDown};
    case Symmetry::Both: return {Isometry(), sideways, upsideDown, sideways.then(upsideDown)};
    case Symmetry::HalfTurn: break;
    }
    return {Isometry(), sideways.then(upsideDown)};
}

} // namespace polku
