#include "core/search/flow/disc_crowd.h"

#include "core/scene/sight.h"
#include "core/text.h"

#include <ranges>

namespace polku {
namespace {

/// Of the members' speed, which leaves them some to catch up with.
constexpr double kLeadersPace = 0.7;

/// The nearest point at which a neighbour can be entered without touching any other cell.
Point doorwayOf(Cell cell, Cell next, Point place) {
    constexpr double kOverBorder = 0.5 + 1e-6;
    constexpr double kLeeway = 0.5 - radiusOf(UnitSize::Small);
    const Cell move = next - cell;
    const Point offset = place - centreOf(cell);
    return centreOf(cell) + Point{move.x != 0 ? move.x * kOverBorder : std::clamp(offset.x, -kLeeway, kLeeway),
                                  move.y != 0 ? move.y * kOverBorder : std::clamp(offset.y, -kLeeway, kLeeway)};
}

} // namespace

DiscCrowd::DiscCrowd(Journey& journey, Requests& requests, Options options)
    : m_journey(journey),
      m_requests(requests),
      m_options(options),
      m_discs(requests.groundOf(UnitSize::Small), requests.groundOf(UnitSize::Large)) {
    for (const Follower& follower : requests.followers()) {
        const std::size_t unit = m_drivers.size();
        m_drivers.push_back({.follower = follower, .unit = unit});
        m_discs.add({.place = centreOf(follower.cell), .size = follower.size});
        journey.glideTo(unit, centreOf(follower.cell));
        checkArrival(unit);
    }
    if (options.formsUp) {
        addLeaders();
    }
    for (std::size_t index = 0; index < m_drivers.size(); ++index) {
        if (!isUnit(index) || !journey.hasArrived(index)) {
            m_moving.push_back(index);
        }
    }
}

/// A leader starts where the largest member nearest to the middle of them all does.
void DiscCrowd::addLeaders() {
    std::map<std::size_t, std::vector<std::size_t>> ofRequest;
    for (const Driver& driver : m_drivers) {
        ofRequest[driver.follower.request].push_back(driver.unit);
    }
    for (const auto& [request, members] : ofRequest) {
        Point middle;
        for (const std::size_t member : members) {
            middle = middle + (m_discs[member].place * (1.0 / static_cast<double>(members.size())));
        }
        const std::size_t model = std::ranges::max(members, {}, [&](std::size_t member) {
            return std::pair(m_discs[member].size, -distanceBetween(m_discs[member].place, middle));
        });
        if (members.size() > 1) {
            m_troops.push_back({.leader = m_drivers.size(), .members = members});
            m_discs.add({.place = m_discs[model].place, .size = m_discs[model].size, .state = Disc::State::Virtual});
            m_drivers.push_back({.follower = m_drivers[model].follower, .unit = model});
        }
    }
}

void DiscCrowd::plan() {
    m_hasCostlyGround = m_journey.grid().highestCost() > m_journey.grid().lowestCost();
    // A leader's route comes first, and the members' merge into it.
    std::vector<Follower*> followers;
    for (const bool leads : {true, false}) {
        for (const std::size_t index : m_moving) {
            if (isUnit(index) != leads) {
                followers.push_back(&m_drivers[index].follower);
            }
        }
    }
    m_requests.plan(followers);
    for (const std::size_t index : m_journey.goesOn(true) ? m_moving : std::vector<std::size_t>()) {
        m_drivers[index].headway = {};
        askTheWay(index);
    }
}

void DiscCrowd::askTheWay(std::size_t index) {
    Driver& driver = m_drivers[index];
    driver.follower.cell = cellAt(m_discs[index].place);
    driver.way = m_requests.wayOf(driver.follower);
    m_discs[index].topSpeed =
        (isUnit(index) ? 1 : kLeadersPace) / (kSubStepsPerTick * m_journey.groundCostAt(driver.follower.cell));
    if (isUnit(index)) {
        m_journey.setCutOff(index, !driver.way);
        if (!driver.way && driver.follower.size == UnitSize::Large) {
            m_journey.explainCutOff(Tr::tr("a large unit does not fit"));
        }
    } else if (!driver.way) {
        m_discs[index].state = Disc::State::Gone;
    }
}

void DiscCrowd::move() {
    for (const std::size_t index : m_moving) {
        m_drivers[index].placeBeforeTick = m_discs[index].place;
    }
    for (int subStep = 0; subStep < kSubStepsPerTick; ++subStep) {
        for (const std::size_t index : m_moving) {
            followField(index);
        }
        for (Troop& troop : m_troops) {
            if (!troop.formation && isLed(troop)) {
                const Point way = m_discs[troop.leader].desired;
                troop.formation.emplace(troop.members, m_discs.all(),
                                        way == Point{} ? Point{1, 0} : way * (1 / lengthOf(way)));
            }
            if (subStep == 0) {
                lookForSlots(troop);
            }
            seekSlots(troop);
        }
        m_discs.advance();
        for (const std::size_t index : m_moving) {
            m_journey.glideTo(index, m_discs[index].place);
            checkArrival(index);
        }
        std::erase_if(m_moving, [this](std::size_t index) {
            return m_discs[index].state == Disc::State::Gone || m_discs[index].state == Disc::State::Standing;
        });
    }
    for (const std::size_t index : m_moving) {
        endTick(index);
    }
}

void DiscCrowd::followField(std::size_t index) {
    Disc& disc = m_discs[index];
    Driver& driver = m_drivers[index];
    const Cell cell = cellAt(disc.place);
    if (driver.way && cell != driver.follower.cell) {
        askTheWay(index);
    }
    disc.desired = {};
    if (!driver.way) {
        return;
    }

    const auto headFor = [&](Point way) { disc.desired = way * (disc.topSpeed / std::max(lengthOf(way), 1e-9)); };
    const Way& way = *driver.way;
    // A straight or a smooth way can catch on a wall. The next cell's centre never does.
    const bool isCareful = driver.headway.isHeldUp() || cell == way.next;
    if (way.seesGoal && !isCareful) {
        headFor(centreOf(goalOf(index)) - disc.place);
    } else {
        headFor(way.bearing && !isCareful ? wayOf(*way.bearing) : centreOf(way.next) - disc.place);
    }
    disc.turnsOnTheSpot = isCareful || disc.velocity == Point{};

    if (m_hasCostlyGround && isAboutToStray(disc, cell, way.next)) {
        headFor(doorwayOf(cell, way.next, disc.place) - disc.place);
        disc.turnsOnTheSpot = true;
    }
}

/// Into ground that is dearer than both the cell that it is in and the one that it is meant to go to.
bool DiscCrowd::isAboutToStray(const Disc& disc, Cell cell, Cell next) const {
    const Grid& grid = m_journey.grid();
    const Terrain meant = std::max(grid.at(cell), grid.at(next));
    return std::ranges::any_of(std::array{0.5, 1.0, 2.0}, [&](double subSteps) {
        return grid.at(cellAt(disc.place + (disc.velocity * subSteps))) > meant ||
               grid.at(cellAt(disc.place + (disc.desired * subSteps))) > meant;
    });
}

void DiscCrowd::lookForSlots(const Troop& troop) {
    constexpr double kFarthestSlot = 16;
    for (std::size_t member = 0; troop.formation && member < troop.members.size(); ++member) {
        const std::size_t index = troop.formation->members()[member];
        const Disc& disc = m_discs[index];
        const Grid& ground = m_discs.groundOf(disc);
        const Point slot = m_discs[troop.leader].place + troop.formation->offsetOf(member);
        const Cell own = cellAt(disc.place);
        // A slot is not worth wading for, unless the leader is wading too.
        const int bearable =
            std::max(m_journey.groundCostAt(own), m_journey.groundCostAt(cellAt(m_discs[troop.leader].place)));
        const auto terrainAt = [&](Cell cell) {
            return costOf(ground.at(cell)) > bearable ? Terrain::Wall : ground.at(cell);
        };
        const bool isSeen = isLed(troop) && distanceBetween(slot, disc.place) < kFarthestSlot &&
                            meanCostAlong(own, cellAt(slot), terrainAt);
        m_drivers[index].seesSlot = isSeen;
    }
}

void DiscCrowd::seekSlots(Troop& troop) {
    constexpr double kCohesion = 0.1;
    constexpr double kDawdling = 0.3;
    if (!troop.formation || !isLed(troop)) {
        return;
    }
    const Disc& leader = m_discs[troop.leader];
    troop.formation->turnTowards(leader.velocity);
    for (std::size_t member = 0; member < troop.members.size(); ++member) {
        const std::size_t index = troop.formation->members()[member];
        Disc& disc = m_discs[index];
        if (!m_drivers[index].seesSlot || disc.state != Disc::State::Moving) {
            continue;
        }
        // One that has got ahead lets its slot catch up, rather than turn back against the others.
        const Point toSlot = leader.place + troop.formation->offsetOf(member) - disc.place;
        const Point seeking = limited(leader.velocity + (toSlot * kCohesion), disc.topSpeed);
        disc.desired = dot(seeking, disc.desired) < 0 ? disc.desired * kDawdling : seeking;
        m_drivers[index].headway = {};
    }
}

void DiscCrowd::checkArrival(std::size_t index) {
    constexpr float kTouching = 0.05F;
    Disc& disc = m_discs[index];
    const Cell goal = goalOf(index);
    const bool gathers = m_options.atGoal == AtGoal::Gather && isUnit(index);
    const auto hasStoppedThere = [&](const Discs::Neighbour& other) {
        return other.gap < kTouching && m_discs[other.disc].state == Disc::State::Standing &&
               goalOf(other.disc) == goal;
    };
    if (footprintOf(cellAt(disc.place), disc.size).contains(goal) && m_journey.grid().isFree(goal)) {
        disc.place =
            gathers && std::ranges::any_of(m_discs.neighboursOf(index), hasStoppedThere) ? disc.place : centreOf(goal);
        m_journey.glideTo(index, centreOf(goal));
    } else if (!gathers || std::ranges::none_of(m_discs.neighboursOf(index), hasStoppedThere)) {
        return;
    }
    disc = {.place = disc.place, .size = disc.size, .state = gathers ? Disc::State::Standing : Disc::State::Gone};
    if (isUnit(index)) {
        m_journey.arrive(index);
    }
}

void DiscCrowd::endTick(std::size_t index) {
    constexpr double kCrawling = 0.2;
    Driver& driver = m_drivers[index];
    const Disc& disc = m_discs[index];
    driver.headway.note(driver.way.value_or(Way{}).progress, m_journey.groundCostAt(cellAt(disc.place)));
    driver.isWaiting =
        distanceBetween(disc.place, driver.placeBeforeTick) < kCrawling * disc.topSpeed * kSubStepsPerTick;
    if (driver.isWaiting && isUnit(index)) {
        m_journey.noteWaiting();
    } else if (!isUnit(index) && driver.headway.isStuck()) {
        m_discs[index].state = Disc::State::Gone;
    }
}

void DiscCrowd::followEdits(const std::vector<Change>& changes) {
    m_requests.followEdits(changes);
    m_discs.forgetWalls();
    for (std::size_t index = 0; index < m_drivers.size(); ++index) {
        Disc& disc = m_discs[index];
        const Cell aside = disc.state == Disc::State::Gone
                               ? cellAt(disc.place)
                               : m_journey.asideFrom(cellAt(disc.place), m_discs.groundOf(disc));
        disc.place = aside != cellAt(disc.place) ? centreOf(aside) : disc.place;
    }
    for (const std::size_t index : m_moving) {
        m_drivers[index].follower.cell = cellAt(m_discs[index].place);
        m_journey.glideTo(index, m_discs[index].place);
    }
}

bool DiscCrowd::isUnderWay() const {
    return std::ranges::any_of(m_moving, [this](std::size_t index) {
        return m_drivers[index].way && m_journey.mayGetOn(m_drivers[index].headway);
    });
}

Poses DiscCrowd::poses() const {
    const std::span<const Disc> discs = m_discs.all();
    Poses poses;
    poses.reserve(discs.size() + (m_troops.empty() ? 0 : m_journey.unitCount()));
    for (std::size_t index = 0; index < discs.size(); ++index) {
        Role role = m_drivers[index].isWaiting ? Role::Waiting : Role::Walking;
        if (!isUnit(index)) {
            role = discs[index].state == Disc::State::Virtual ? Role::Leader : Role::None;
        } else if (m_journey.hasArrived(index)) {
            role =
                discs[index].state == Disc::State::Gone && m_journey.hasLongArrived(index) ? Role::None : Role::Arrived;
        }
        poses.emplace_back(discs[index].place, role, m_journey.unit(m_drivers[index].unit).group, discs[index].size);
    }
    for (const Troop& troop : m_troops) {
        for (std::size_t member = 0; troop.formation && isLed(troop) && member < troop.members.size(); ++member) {
            const Point slot = discs[troop.leader].place + troop.formation->offsetOf(member);
            const std::size_t index = troop.formation->members()[member];
            const bool isShown = m_journey.grid().isFree(cellAt(slot));
            poses.emplace_back(isShown ? slot : Point{}, isShown ? Role::FormationSlot : Role::None,
                               m_journey.unit(index).group, discs[index].size);
        }
    }
    return poses;
}

QString DiscCrowd::stuckReason() {
    return Tr::tr("jammed");
}

} // namespace polku
