#include "core/scene/polyline.h"

#include <algorithm>
#include <array>
#include <numbers>

namespace polku {
namespace {

constexpr double kHair = 1e-9;
constexpr double kRadiansPerBearing = std::numbers::pi / 128;

/// Adds the shares of the way from `from` to `to` at which one coordinate crosses a border between cells.
void addCrossings(double from, double to, std::vector<double>& shares) {
    for (auto cell = static_cast<int>(std::floor(std::min(from, to) + 0.5)); cell + 0.5 < std::max(from, to); ++cell) {
        shares.push_back((cell + 0.5 - from) / (to - from));
    }
}

/// 0 where there is only wall.
int lowestCostAt(Point point, const Grid& grid) {
    int lowest = 0;
    for (const Point nudge : {Point{-kHair, -kHair}, Point{kHair, kHair}}) {
        const int cost = costOf(grid.at(cellAt(point + nudge)));
        lowest = cost > 0 && (lowest == 0 || cost < lowest) ? cost : lowest;
    }
    return lowest;
}

} // namespace

Bearing bearingOf(Point way) {
    return static_cast<Bearing>(std::lround(std::atan2(way.y, way.x) / kRadiansPerBearing) & 0xFF);
}

Point wayOf(Bearing bearing) {
    // Rounded, so that the axes are exact and no platform's last digits can change a run.
    static const std::array<Point, 256> ways = [] {
        const auto rounded = [](double value) { return std::round(value * 0x1p20) / 0x1p20; };
        std::array<Point, 256> all;
        for (int index = 0; index < std::ssize(all); ++index) {
            all[index] = {rounded(std::cos(index * kRadiansPerBearing)), rounded(std::sin(index * kRadiansPerBearing))};
        }
        return all;
    }();
    return ways[static_cast<std::size_t>(bearing)];
}

Polyline centresOf(const std::vector<Cell>& cells) {
    Polyline centres(cells.size());
    std::ranges::transform(cells, centres.begin(), centreOf);
    return centres;
}

Polyline outlineOf(const Box& box, double inset) {
    const Point reach = Point{1, 1} * std::max(0.5 - inset, 0.1);
    const Point first = centreOf(box.first) - reach;
    const Point last = centreOf(box.last) + reach;
    return {first, {last.x, first.y}, last, {first.x, last.y}, first};
}

Polyline ringAround(Point centre, double radius, int corners) {
    Polyline ring;
    for (int corner = 0; corner <= corners; ++corner) {
        ring.push_back(centre + (wayOf(static_cast<Bearing>(corner * 256 / corners % 256)) * radius));
    }
    return ring;
}

QString pointText(Point point) {
    return QStringLiteral("(%1, %2)").arg(point.x).arg(point.y);
}

std::optional<double> priceOf(const Polyline& line, const Grid& grid) {
    double price = 0;
    std::vector<double> shares;
    for (std::size_t corner = 1; corner < line.size(); ++corner) {
        const Point from = line[corner - 1];
        const Point to = line[corner];
        shares = {0, 1};
        addCrossings(from.x, to.x, shares);
        addCrossings(from.y, to.y, shares);
        std::ranges::sort(shares);
        double meanCost = 0;
        for (std::size_t end = 1; end < shares.size(); ++end) {
            const double share = shares[end] - shares[end - 1];
            const int cost = lowestCostAt(from + ((to - from) * (shares[end] - (share / 2))), grid);
            if (cost == 0 && share > kHair) {
                return std::nullopt;
            }
            meanCost += share * cost;
        }
        price += meanCost * distanceBetween(from, to);
    }
    return price;
}

} // namespace polku
