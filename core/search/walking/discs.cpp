#include "core/search/walking/discs.h"

#include <algorithm>

namespace polku {
namespace {

/// Discs keep away from those whose edges are nearer than this: for small ones, centres within a cell.
constexpr double kElbowRoom = 1 - (2 * radiusOf(UnitSize::Small));
constexpr double kSeparation = 0.5;
/// Of the separation, a share to the right, so that two who meet head on can pass.
constexpr double kSidestep = 0.6;
constexpr double kResponsiveness = 0.2;
constexpr int kPushingRounds = 3;
/// An overlap too small to bother with.
constexpr double kHair = 1e-3;
/// Less than a radius, so no centre can get into a wall.
constexpr double kLongestMove = 0.25;

/// The smaller gives way, and of equals each by half. If two are held up by each other, the later one does.
double shareOfGivingWay(const Disc& disc, const Disc& other, bool isLater) {
    if (other.state != Disc::State::Moving || other.size != disc.size) {
        return other.state != Disc::State::Moving || other.size > disc.size ? 1 : 0;
    }
    const bool isStandOff = disc.turnsOnTheSpot && other.turnsOnTheSpot && dot(disc.desired, other.desired) < 0;
    return isStandOff ? static_cast<double>(isLater) : 0.5;
}

} // namespace

void Discs::add(const Disc& disc) {
    m_present.push_back(static_cast<std::uint32_t>(m_discs.size()));
    m_discs.push_back(disc);
    m_near.emplace_back();
}

void Discs::forgetWalls() {
    for (Near& near : m_near) {
        near.cell = kNowhere;
    }
}

[[gnu::flatten]] void Discs::advance() {
    std::erase_if(m_present, [this](std::uint32_t index) { return m_discs[index].state == Disc::State::Gone; });
    findNeighbours();
    for (const std::uint32_t index : m_present) {
        steer(index);
    }
    for (const std::uint32_t index : m_present) {
        m_discs[index].place = m_discs[index].place + m_discs[index].velocity;
    }
    for (int round = 0; round < kPushingRounds; ++round, m_crowded.swap(m_pushed)) {
        m_pushed.clear();
        for (const std::uint32_t index : m_crowded) {
            pushApart(index);
        }
        for (const std::uint32_t index : round == 0 ? m_present : m_pushed) {
            m_near[index].isPushed = false;
            keepOutOfWalls(index);
        }
    }
}

void Discs::findNeighbours() {
    const auto firstInCellOf = [this](std::uint32_t index) -> std::uint32_t& {
        return m_firstInCell[indexOf(m_layout.nodeAt(cellAt(m_discs[index].place)))];
    };
    for (const std::uint32_t index : m_present) {
        m_near[index].count = 0;
        m_near[index].before = m_discs[index].place;
        if (m_discs[index].state != Disc::State::Virtual) {
            m_near[index].nextInCell = std::exchange(firstInCellOf(index), index + 1);
        }
    }
    for (const std::uint32_t index : m_present) {
        if (m_discs[index].state != Disc::State::Virtual) {
            lookAround(index);
        }
    }
    m_crowded.clear();
    for (const std::uint32_t index : m_present) {
        firstInCellOf(index) = 0;
        if (std::ranges::any_of(neighboursOf(index), [](const Neighbour& other) { return other.gap < kLongestMove; })) {
            m_crowded.push_back(index);
        }
    }
}

/// Each pair is met once: a small disc looks only at the small ones that come after it, row by row. A large one looks
/// all round, since small ones do not look as far as it reaches.
void Discs::lookAround(std::uint32_t index) {
    const Cell cell = cellAt(m_discs[index].place);
    const auto meetAllIn = [&](Cell near) {
        if (const std::uint32_t first = m_firstInCell[indexOf(m_layout.nodeAt(near))]; first != 0) {
            meetAll(index, first);
        }
    };
    if (m_discs[index].size == UnitSize::Large) {
        Box{cell, cell}.grown(3).within(m_forSmall.box()).forEachCell(meetAllIn);
        return;
    }
    meetAll(index, m_near[index].nextInCell);
    for (const Cell offset : {Cell{1, 0}, Cell{-1, 1}, Cell{0, 1}, Cell{1, 1}}) {
        meetAllIn(cell + offset);
    }
}

inline void Discs::meetAll(std::uint32_t index, std::uint32_t first) {
    // A heap of units that all start in one cell must not take the square of their number.
    constexpr int kMostInCell = 12;
    const Disc& disc = m_discs[index];
    int seen = 0;
    for (std::uint32_t next = first; next != 0 && seen < kMostInCell; next = m_near[next - 1].nextInCell, ++seen) {
        const Disc& other = m_discs[next - 1];
        const Point between = other.place - disc.place;
        const double touching = radiusOf(disc.size) + radiusOf(other.size);
        const bool isOthersTurn = other.size == UnitSize::Large && (disc.size == UnitSize::Small || next - 1 <= index);
        if (!isOthersTurn && dot(between, between) < (touching + kElbowRoom) * (touching + kElbowRoom)) {
            const Point away = awayFrom(next - 1, index);
            const auto gap = static_cast<float>(-dot(between, away) - touching);
            meet(index, {next - 1, gap, static_cast<float>(away.x), static_cast<float>(away.y)});
            meet(next - 1, {index, gap, static_cast<float>(-away.x), static_cast<float>(-away.y)});
        }
    }
}

void Discs::meet(std::uint32_t index, Neighbour neighbour) {
    Near& near = m_near[index];
    if (near.count < near.nearest.size()) {
        near.nearest[near.count++] = neighbour;
    } else if (Neighbour& farthest = *std::ranges::max_element(near.nearest, {}, &Neighbour::gap);
               neighbour.gap < farthest.gap) {
        farthest = neighbour;
    }
}

Point Discs::awayFrom(std::uint32_t other, std::uint32_t index) const {
    const Point between = m_discs[index].place - m_discs[other].place;
    if (const double distance = lengthOf(between); distance > 1e-9) {
        return between * (1 / distance);
    }
    constexpr unsigned kGoldenAngle = 97;
    return wayOf(static_cast<Bearing>((index + other) * kGoldenAngle)) * (index < other ? 1 : -1);
}

void Discs::steer(std::uint32_t index) {
    Disc& disc = m_discs[index];
    if (disc.state == Disc::State::Standing) {
        return;
    }
    Point wanted = disc.desired;
    for (const auto& [other, gap, awayX, awayY] : neighboursOf(index)) {
        const Point push = Point{awayX, awayY} * (kSeparation * disc.topSpeed * std::min(kElbowRoom - gap, 1.0));
        const bool isOncoming = dot(disc.desired, m_discs[other].desired) <= 0 && dot(disc.desired, push) < 0;
        wanted = wanted + push +
                 (isOncoming ? Point{-disc.desired.y, disc.desired.x} * (kSidestep * (kElbowRoom - gap)) : Point{});
    }
    wanted = limited(wanted, disc.topSpeed);
    disc.velocity = limited(disc.velocity + ((wanted - disc.velocity) * (disc.turnsOnTheSpot ? 1 : kResponsiveness)),
                            disc.topSpeed);
}

void Discs::pushApart(std::uint32_t index) {
    Disc& disc = m_discs[index];
    if (disc.state != Disc::State::Moving) {
        return;
    }
    for (const Neighbour& neighbour : neighboursOf(index)) {
        Disc& other = m_discs[neighbour.disc];
        const Point between = other.place - disc.place;
        if (const double touching = radiusOf(disc.size) + radiusOf(other.size);
            dot(between, between) < (touching - kHair) * (touching - kHair)) {
            const Point apart = awayFrom(neighbour.disc, index) * (touching - lengthOf(between));
            const double own = shareOfGivingWay(disc, other, index > neighbour.disc);
            disc.place = disc.place + (apart * own);
            other.place = other.place - (apart * (1 - own));
            for (const std::uint32_t pushed : {index, neighbour.disc}) {
                if (!std::exchange(m_near[pushed].isPushed, true)) {
                    m_pushed.push_back(pushed);
                }
            }
        }
    }
}

/// On its own map, a large disc is as small as any other.
void Discs::keepOutOfWalls(std::uint32_t index) {
    constexpr double kRadius = radiusOf(UnitSize::Small);
    constexpr double kLeeway = 0.5 - kRadius;
    Disc& disc = m_discs[index];
    Near& near = m_near[index];
    disc.place = near.before + limited(disc.place - near.before, kLongestMove);

    const Cell cell = cellAt(disc.place);
    if (cell != near.cell) {
        const Grid& ground = groundOf(disc);
        if (!ground.isFree(cell)) {
            disc.place = near.before;
            return;
        }
        unsigned walls = 0;
        forEachDirection([&](auto direction) {
            walls |= unsigned{!ground.isFree(cell + offsetOf(direction))} << indexOf(direction());
        });
        near.cell = cell;
        near.walls = DirectionSet(walls);
    }
    if (near.walls.isEmpty()) {
        return;
    }
    const auto isWall = [&](Cell side) { return near.walls.contains(directionOf(side)); };
    Point offset = disc.place - centreOf(cell);
    const Cell side{int{offset.x > kLeeway} - int{offset.x < -kLeeway},
                    int{offset.y > kLeeway} - int{offset.y < -kLeeway}};
    const bool meetsColumn = side.x != 0 && isWall({side.x, 0});
    const bool meetsRow = side.y != 0 && isWall({0, side.y});
    if (meetsColumn || meetsRow) {
        offset = {meetsColumn ? side.x * kLeeway : offset.x, meetsRow ? side.y * kLeeway : offset.y};
    } else if (side.x != 0 && side.y != 0 && isWall(side)) {
        const Point corner = centreOf(side) * 0.5;
        const double distance = distanceBetween(offset, corner);
        offset = distance < kRadius && distance > 0 ? corner + ((offset - corner) * (kRadius / distance)) : offset;
    } else {
        return;
    }
    disc.place = centreOf(cell) + offset;
}

} // namespace polku
