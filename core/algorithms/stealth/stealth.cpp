#include "core/algorithms/algorithm.h"
#include "core/scene/areas.h"
#include "core/search/stealth/stealth_planner.h"
#include "core/search/stealth/stealth_show.h"
#include "core/search/walking/walk.h"
#include "core/text.h"

namespace polku::stealth {
namespace {

constexpr Parameter<double> kExposure{"exposure"};
constexpr Parameter<double> kRisk{"risk"};
constexpr Parameter<double> kApproach{"approach"};
constexpr Parameter<double> kRange{"range"};
constexpr Parameter<double> kAngle{"cone"};
constexpr Parameter<bool> kKeepsQuiet{"quiet"};
constexpr Parameter<bool> kWander{"wander"};
constexpr Parameter<int> kExtraGuards{"guards"};
constexpr Parameter<int> kTimeLimit{"seconds"};

struct Gait {
    Role role;
    /// In cells a second, on plain ground.
    double speed;
    double noise;
};

/// The quickest first.
constexpr std::array kGaits{Gait{Role::Running, 5, 17}, Gait{Role::Walking, 3, 10}, Gait{Role::Sneaking, 2, 0}};

Senses sensesOf(const Task& task) {
    const double scale = scaleOfSenses(task.scene.grid);
    Senses senses{.range = task.parameters[kRange] * scale, .angle = task.parameters[kAngle], .noise = {}};
    for (const Gait& gait : kGaits) {
        senses.noise[gait.role] = gait.noise * scale;
    }
    return senses;
}

Caution cautionOf(const Task& task) {
    const double scale = scaleOfSenses(task.scene.grid);
    // However small the map, the unit knows of a guard well before it is in range.
    return {task.parameters[kExposure], task.parameters[kRisk], task.parameters[kApproach], 15 * scale,
            sensesOf(task).range + std::max(10 * scale, 3.0)};
}

template <class Observer>
class Intruder {
public:
    Intruder(Journey& journey, Observer& observer)
        : m_journey(journey),
          m_task(journey.task()),
          m_show(journey, observer),
          m_guards(journey, sensesOf(m_task), {m_task.parameters[kExtraGuards], m_task.parameters[kWander]}) {
        journey.turnAt(m_place);
        arriveOrBeSeen();
    }

    void plan() {
        m_cover = coverMeshFor(m_task);
        if (m_cover == nullptr) {
            return;
        }
        m_show.mesh(*m_cover, cellAt(m_place));
        m_route = {};
        if (!m_journey.hasArrived(0)) {
            m_isCutOff = !Connections(m_journey.grid(), m_task.scene.moves).join(cellAt(m_place), m_task.scene.goal());
            m_journey.setCutOff(0, m_isCutOff);
        }
        if (!m_isCutOff && m_journey.goesOn(true)) {
            replan(m_show.beginFirstPlan());
        }
    }

    void move() {
        // A check every 0.1 s and a plan every 0.4 s, as nearly as sub-steps allow.
        constexpr int kBetweenChecks = 3;
        constexpr int kBetweenPlans = 13;
        for (int subStep = 0; subStep < kSubStepsPerTick && m_journey.goesOn(true); ++subStep) {
            m_guards.move();
            const bool mayMatter = !m_guards.isEmpty() && !m_isCutOff;
            ++m_planAge;
            if (mayMatter && (m_planAge >= kBetweenPlans ||
                              (m_planAge % kBetweenChecks == 0 && planner().faultOf(m_route, m_place)))) {
                Silent silent;
                replan(silent);
            }
            advance();
            arriveOrBeSeen();
        }
        if (!m_guards.isEmpty() && secondsOf(m_journey.tick()) >= m_task.parameters[kTimeLimit] &&
            m_journey.goesOn(true)) {
            m_journey.giveUp(Tr::tr("not there in %1 s").arg(m_task.parameters[kTimeLimit]));
        }
        m_journey.turnAt(m_place);
    }

    void followEdits(const std::vector<Change>& /*changes*/) {
        m_guards.followEdits();
        if (!m_journey.hasArrived(0)) {
            const Cell aside = m_journey.asideFrom(cellAt(m_place), m_journey.grid());
            m_place = aside == cellAt(m_place) ? m_place : centreOf(aside);
            m_journey.turnAt(m_place);
            arriveOrBeSeen();
        }
    }

    [[nodiscard]] bool isUnderWay() const { return !m_isCutOff && (!m_route.stops.empty() || !m_guards.areStill()); }

    [[nodiscard]] Poses poses() const {
        const Role resting = m_journey.hasArrived(0) ? Role::Arrived : Role::Waiting;
        Poses poses{{m_place, m_isSeen ? Role::Deadlocked : m_gait.value_or(resting), m_journey.unit(0).group}};
        m_guards.addPoses(poses);
        return poses;
    }

    void showTick() { m_show.tick(m_route, m_place, m_isSeen); }

    [[nodiscard]] Work work() const {
        Work work = m_work;
        work.own = {m_searches, m_bans,
                    m_journey.hasArrived(0) ? std::llround(1000 * secondsOf(m_journey.tick())) : CounterSpec::kNone};
        return work;
    }

private:
    StealthPlanner planner() { return {m_task, *m_cover, m_guards, m_caution, m_work}; }

    /// Searches, and bans the step into the first watched cell, until a route is clean.
    void replan(auto& observer) {
        constexpr std::size_t kMostBans = 20;
        // Replanning would dither between routes that are nearly as good.
        constexpr double kWorthChanging = 0.9;
        StealthPlanner plans = planner();
        std::set<StealthPlanner::Step> bans;
        m_journey.turnAt(m_place);
        m_planAge = 0;
        m_show.beginPlan();
        bool hasCleanRoute = !m_isRetreating && !m_route.stops.empty() && !plans.faultOf(m_route, m_place);
        while (const std::optional<StealthRoute> route = search(plans, bans, observer)) {
            const auto fault = plans.faultOf(*route, m_place);
            if (!fault) {
                if (!hasCleanRoute || plans.costOf(*route) <= kWorthChanging * plans.costOf(m_route)) {
                    m_route = *route;
                }
                hasCleanRoute = true;
                break;
            }
            m_show.reject(*route, m_place, fault->second, observer);
            // No ban helps while the goal itself is watched.
            if (bans.size() == kMostBans || m_guards.watch(m_task.scene.goal(), m_place, m_caution.awareness) ||
                !bans.insert(fault->first).second) {
                break;
            }
            ++m_bans;
        }
        m_isRetreating = !hasCleanRoute;
        if (m_isRetreating) {
            m_route = plans.retreatFrom(m_place).value_or(StealthRoute());
            m_route = plans.faultOf(m_route, m_place) ? StealthRoute() : m_route;
        }
        observer.draw(Rank::Step, m_isRetreating ? StealthVerbs::kHide : StealthVerbs::kAccept, {}, 0,
                      [this] { return m_route.lineFrom(m_place); });
    }

    template <class Shown>
    std::optional<StealthRoute> search(StealthPlanner& plans, const std::set<StealthPlanner::Step>& bans,
                                       Shown& observer) {
        ++m_searches;
        observer.note(StealthVerbs::kBeginSearch, {}, {}, std::ssize(bans) * kStraight);
        const std::function onTaken = [&](const Mesh::Polygon& polygon, double g) {
            const auto isNear = [&](Point guard) {
                return distanceBetween(guard, centreOf(polygon)) <= m_caution.dangerRadius;
            };
            const NodeLayout& layout = m_task.grid().layout();
            observer.note(std::ranges::any_of(m_guards.places(), isNear) ? StealthVerbs::kTakeInDanger
                                                                         : StealthVerbs::kTake,
                          layout.nodeAt(polygon.first), layout.nodeAt(polygon.last),
                          inUnits(std::min(g, inCells(kInfinite - 1))));
        };
        return plans.routeTo(m_task.scene.goal(), m_place, bans, Shown::kIsWatching ? onTaken : nullptr);
    }

    /// It runs in the open and walks in cover, but no faster than keeps its noise from the guards.
    [[nodiscard]] const Gait& gait() const {
        const auto isQuietEnough = [&](const Gait& any) {
            return !m_keepsQuiet || std::ranges::none_of(m_guards.places(), [&](Point guard) {
                return distanceBetween(guard, m_place) < any.noise * m_scale;
            });
        };
        return *std::find_if(kGaits.begin() + int{m_cover->isCover(cellAt(m_place))}, kGaits.end(), isQuietEnough);
    }

    void advance() {
        m_gait.reset();
        if (m_route.stops.empty()) {
            return;
        }
        const Gait& own = gait();
        m_gait = own.role;
        m_guards.hear(m_place, own.noise * m_scale);
        for (double stride = own.speed * kSecondsOfSubStep / m_journey.groundCostAt(cellAt(m_place));
             !m_route.stops.empty();) {
            const Point gap = m_route.stops.back().place - m_place;
            if (lengthOf(gap) > stride) {
                m_place = m_place + (gap * (stride / lengthOf(gap)));
                return;
            }
            stride -= lengthOf(gap);
            m_place = m_route.stops.back().place;
            m_route.stops.pop_back();
            m_journey.turnAt(m_place);
            m_show.turnAt(m_place);
        }
    }

    void arriveOrBeSeen() {
        if (m_guards.watch(cellAt(m_place))) {
            m_isSeen = true;
            m_journey.giveUp(Tr::tr("seen at %1").arg(cellText(cellAt(m_place))));
        } else if (m_place == centreOf(m_task.scene.goal()) && m_journey.grid().isFree(m_task.scene.goal())) {
            m_gait.reset();
            m_journey.arrive(0);
        }
    }

    Journey& m_journey;
    const Task& m_task;
    StealthShow<Observer> m_show;
    Guards m_guards;
    Caution m_caution = cautionOf(m_task);
    double m_scale = scaleOfSenses(m_task.scene.grid);
    bool m_keepsQuiet = m_task.parameters[kKeepsQuiet];
    const CoverMesh* m_cover = nullptr;
    Point m_place = centreOf(m_task.scene.start());
    StealthRoute m_route;
    /// Nothing while it stands.
    std::optional<Role> m_gait;
    /// In sub-steps.
    int m_planAge = 0;
    bool m_isRetreating = false;
    bool m_isCutOff = false;
    bool m_isSeen = false;
    Work m_work;
    std::int64_t m_searches = 0;
    std::int64_t m_bans = 0;
};

Outcome search(const Task& task, auto& observer) {
    Scene alone = task.scene;
    alone.units = {task.scene.units.first()};
    Journey journey(task.on(alone));
    Intruder unit(journey, observer);
    walk(journey, unit, observer);
    return journey.outcome(unit.work(), Tr::tr("each route that it tried is watched"));
}

ParameterSpec factorSpec(Parameter<double> parameter, const QString& label, const QString& help, double initial) {
    return {.key = parameter.key,
            .label = label,
            .help = help,
            .kind = ParameterSpec::Kind::Real,
            .initial = initial,
            .maximum = 100};
}

} // namespace

Algorithm describe() {
    return {
        .id = "stealth",
        .name = Tr::tr("Stealth"),
        .family = Family::Stealth,
        .summary = Tr::tr("Keeps to cover and away from guards, rejects routes that they watch, and slows down so as "
                          "not to be heard. It fails if it is seen."),
        .origin = "Mendonça, Bernardino & Neto 2015",
        .interpretation =
            Tr::tr("The cover on a grid, the bans, the retreat and the guards' answer to noise are designed here."),
        .uses = {Use::OtherAims},
        .guarantees = {.complete = false},
        .motion = Motion::WalksFirstUnit,
        .moves = {Moves::Four, Moves::Eight},
        .faultOf = faultOfGuards,
        .parameters =
            {factorSpec(kExposure, Tr::tr("Exposure"),
                        Tr::tr("A step that is not from cover to cover costs this many times more."), 10),
             factorSpec(kRisk, Tr::tr("Risk"),
                        Tr::tr("So does a step to within 15 cells of a guard, for each such guard."), 50),
             factorSpec(kApproach, Tr::tr("Approach"), Tr::tr("So does a step towards a guard, for each such guard."),
                        2),
             factorSpec(kRange, Tr::tr("Range"),
                        Tr::tr("How many cells far a guard sees. On a map of under 50 cells, this and all other radii "
                               "shrink with it."),
                        12),
             {.key = kAngle.key,
              .label = Tr::tr("Cone"),
              .help = Tr::tr("How wide a guard sees, in degrees."),
              .kind = ParameterSpec::Kind::Integer,
              .initial = 60,
              .minimum = 1,
              .maximum = 360},
             {.key = kKeepsQuiet.key,
              .label = Tr::tr("Keep quiet"),
              .help = Tr::tr("The unit slows down near guards. Otherwise they hear it, and walk to the spot."),
              .kind = ParameterSpec::Kind::Switch,
              .initial = 1},
             {.key = kWander.key,
              .label = Tr::tr("Wander"),
              .help = Tr::tr("Guards that have no patrol walk to random places, instead of standing at their posts."),
              .kind = ParameterSpec::Kind::Switch},
             {.key = kExtraGuards.key,
              .label = Tr::tr("More guards"),
              .help = Tr::tr("Wandering guards, besides the scene's own. Its seed places them."),
              .kind = ParameterSpec::Kind::Integer,
              .maximum = 20},
             {.key = kTimeLimit.key,
              .label = Tr::tr("Seconds"),
              .help = Tr::tr("Where there are guards, the unit gives up after this much scene time."),
              .kind = ParameterSpec::Kind::Integer,
              .initial = 180,
              .minimum = 1,
              .maximum = 3600}},
        .ownCounters = {searchesCounter(),
                        {"bans", Tr::tr("Bans"), Tr::tr("Routes that were rejected for being watched")},
                        {"arrival_s", Tr::tr("Arrival"), Tr::tr("In scene time"), CounterSpec::Kind::Milliseconds}},
        .prepare = coverMeshFor,
        .search = Procedure([](const Task& task, auto& observer) { return search(task, observer); }),
        .script = [](const Task& task) { return scriptOfStealth(sensesOf(task)); }};
}

} // namespace polku::stealth
