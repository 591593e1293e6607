#include "core/search/walking/formation.h"

#include <algorithm>

namespace polku {

Formation::Formation(std::vector<std::size_t> members, std::span<const Disc> discs, Point heading)
    : m_members(std::move(members)), m_heading(heading) {
    const auto sideOf = [&](std::size_t member) { return static_cast<int>(discs[member].size); };
    double area = 0;
    for (const std::size_t member : m_members) {
        area += sideOf(member) * sideOf(member);
    }
    const double width = std::ceil(std::sqrt(area));
    m_turningRate = 0.1 / width;

    std::ranges::stable_sort(m_members, {}, [&](std::size_t member) {
        return std::pair(-sideOf(member), -dot(discs[member].place, heading));
    });
    double depth = 0;
    for (auto rank = m_members.begin(); rank != m_members.end();) {
        const int side = sideOf(*rank);
        const auto end =
            std::find_if(rank, rank + std::min(m_members.end() - rank, static_cast<std::ptrdiff_t>(width) / side),
                         [&](std::size_t member) { return sideOf(member) != side; });
        std::ranges::stable_sort(rank, end, {},
                                 [&](std::size_t member) { return dot(discs[member].place, {-heading.y, heading.x}); });
        for (int file = 0, files = static_cast<int>(end - rank); file < files; ++file) {
            m_slots.push_back({-depth - (side / 2.0), (file - ((files - 1) / 2.0)) * side});
        }
        depth += side;
        rank = end;
    }
    for (Point& slot : m_slots) {
        slot.x += depth / 2;
    }
}

void Formation::turnTowards(Point way) {
    const Point right{-m_heading.y, m_heading.x};
    if (const double length = lengthOf(way); length > 0) {
        const double aside = dot(way, right) / length;
        const Point turned =
            m_heading + (right * (m_turningRate * (dot(way, m_heading) < 0 ? std::copysign(1.0, aside) : aside)));
        m_heading = turned * (1 / lengthOf(turned));
    }
}

} // namespace polku
