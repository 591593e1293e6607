#include "core/search/agents/walk_thinking.h"

#include "core/scene/areas.h"
#include "core/search/agents/party_show.h"
#include "core/search/walking/fleet.h"
#include "core/text.h"

#include <deque>

namespace polku {
namespace {

/// Units that stand in each other's way give up when none has moved for this long.
constexpr Tick kLongestJam = 200;

/// A learning unit may have to raise every cell by the dearest cost, a little at each visit.
Tick mostTicksOn(const Scene& scene) {
    constexpr std::int64_t kMostTicks = 2'000'000;
    const std::int64_t cells = std::int64_t{scene.grid.width()} * scene.grid.height();
    return static_cast<Tick>(std::min(100 * cells * scene.grid.highestCost(), std::max(kMostTicks, cells)) +
                             kLatestEdit);
}

class Party {
public:
    Party(const Task& task, const Company& company, Recorder* recorder, const ThinkingOf& thinkingOf)
        : m_task(task),
          m_journey(task),
          m_isFleet(company.isFleet),
          m_traffic(company.traffic),

          m_layout(task.grid().layout()),
          m_mostTicks(company.mostTicks.value_or(mostTicksOn(task.scene))),
          m_watched(watchedUnitOf(task)),
          m_show(recorder, m_journey, m_members, m_watched) {
        if (task.parameters[kSensorRadius] > 0) {
            m_sensor.emplace(m_journey.task(), recorder);
        }
        const Task& belief = m_sensor ? m_sensor->belief() : m_journey.task();
        const Estimate estimate = estimateOfWalk(task);

        for (const Unit& unit : task.scene.units) {
            Member& member = m_members.emplace_back(
                Member{.walker = {belief, m_members.size(), unit.start, estimate.aimedAt(unit.goal)}});
            member.thinking = thinkingOf(member.walker, m_show.watches(member));
        }
    }

    Outcome walk() {
        setOut();
        do {
            while (m_journey.goesOn(think())) {
                move();
            }
        } while (beginAnotherTrial());
        return outcome();
    }

private:
    using Member = PartyMember;

    [[nodiscard]] bool isWalking(const Member& member) const { return !m_journey.hasArrived(member.walker.unit); }

    void setOut() {
        m_sharesGoal = whichShareGoals(m_journey.units());
        for (Member& member : m_members) {
            stand(member, member.walker.cell);
            member.tally.beginTrial(member.walker.node());
        }
        checkWays();
        m_show.setOut();
        lookAround();
    }

    /// Returns whether anybody has something to do in the coming tick.
    bool think() {
        bool isAnyoneUnderWay = false;
        if (m_traffic != nullptr) {
            m_traffic->beginTick();
        }
        for (Member& member : m_members) {
            if (isWalking(member) && m_journey.goesOn(true)) {
                const bool hadPath = member.decision.kind != Decision::Kind::HasNoPath;
                if (!mayThink(member)) {
                    member.decision = kHasNoPath;
                } else if (hadPath || !member.news.isEmpty()) {
                    decide(member);
                }
                if (member.decision.kind != Decision::Kind::HasNoPath) {
                    isAnyoneUnderWay = true;
                } else if (hadPath) {
                    m_show.standstill(member);
                }
            }
        }
        if (m_journey.tick() >= m_mostTicks) {
            m_journey.giveUp(Tr::tr("not there after %1 ticks").arg(countText(m_mostTicks)));
        } else if (m_traffic != nullptr && m_journey.tick() - m_lastMove >= kLongestJam && !m_journey.mayWayOpen()) {
            m_journey.giveUp(Tr::tr("jammed"));
        }
        return isAnyoneUnderWay;
    }

    /// A unit in fog does not know that it is cut off, so it goes on for as long as a way may yet open.
    [[nodiscard]] bool mayThink(const Member& member) const {
        return !member.isCutOff || (m_journey.grid().isFree(member.walker.cell) &&
                                    (member.thinking->provesFailure() || (m_sensor && m_journey.mayWayOpen())));
    }

    void decide(Member& member) {
        const std::int64_t before = member.walker.effort.expanded;
        const bool isRepair = m_journey.tick() > 0 && member.news.changesMapOrGoal();
        const std::optional<Stopwatch> watch = isRepair ? std::optional(Stopwatch()) : std::nullopt;
        member.decision = member.thinking->decide(member.news);
        if (watch) {
            member.tally.noteRepair({m_journey.tick(), member.walker.effort.expanded - before, watch->elapsed()},
                                    m_show.currentStep());
        }
        member.news = {.isNewGoal = false};
        member.tally.noteThought(member.walker.effort, member.walker.effort.expanded - before);
        m_show.plot();
        if (!member.walker.givesUp.isEmpty()) {
            m_journey.giveUp(member.walker.givesUp);
        }
    }

    void move() {
        m_journey.beginTick();
        const Cell watchedWas = m_members[m_watched].walker.cell;

        for (Member& member : m_members) {
            if (!isWalking(member) || member.decision.kind > Decision::Kind::Retreat ||
                member.tickOfMove == m_journey.tick()) {
                continue;
            }
            if (m_traffic == nullptr || clearWayFor(member)) {
                step(member, member.decision.direction);
            } else {
                member.decision.kind = Decision::Kind::Wait;
            }
        }
        const Cell watchedWent = m_members[m_watched].walker.cell;
        meetEdits([&] { m_show.tick(watchedWent != watchedWas ? std::optional(watchedWent) : std::nullopt); });
    }

    /// Returns whether it can make its move.
    bool clearWayFor(const Member& member) {
        const Direction direction = member.decision.direction;
        const std::optional<std::size_t> other = m_traffic->unitAt(m_layout.neighbour(member.walker.node(), direction));
        if (m_traffic->isCrossed(member.walker.cell, direction) || !other) {
            return !m_traffic->isCrossed(member.walker.cell, direction);
        }
        Member& blocker = m_members[*other];
        const bool isPushable = m_traffic->pushes() && !isWalking(blocker) && blocker.tickOfMove < m_journey.tick();
        const std::optional<Direction> wayOut =
            isPushable ? m_traffic->wayOutFor(blocker.walker, *member.thinking) : std::nullopt;
        if (wayOut) {
            m_show.notePush(blocker.walker.node(), m_layout.neighbour(blocker.walker.node(), *wayOut));
            step(blocker, *wayOut);
            blocker.news.isDisplaced = true;
            blocker.decision = {.kind = Decision::Kind::Retreat};
        }
        return wayOut.has_value();
    }

    void step(Member& member, Direction direction) {
        if (m_traffic != nullptr) {
            m_traffic->noteMove(member.walker.cell, direction);
        }
        stand(member, member.walker.cell + offsetOf(direction));
        member.tally.noteMove(member.walker.node(), direction, costOf(m_journey.grid().at(member.walker.cell)));
        member.tickOfMove = m_lastMove = m_journey.tick();
    }

    /// The rest of a tick. `showMove` records it, once new walls have put the units where they end up.
    void meetEdits(const auto& showMove) {
        const Edits edits = m_journey.makeEdits();
        if (!edits.isEmpty()) {
            follow(edits);
        }
        showMove();
        if (m_sensor && !edits.changes.empty()) {
            m_sensor->loseTrackOf(edits.changes);
        }
        m_show.news(edits, lookAround());
    }

    void stand(Member& member, Cell cell) {
        const std::size_t unit = member.walker.unit;
        const bool isThere = cell == member.walker.goal() && m_journey.grid().isFree(cell);
        if (!isThere && !isWalking(member)) {
            m_journey.depart(unit);
        }
        if (m_traffic != nullptr) {
            m_traffic->lift(member.walker);
        }
        member.walker.cell = cell;
        m_journey.stepTo(unit, cell);
        if (isThere && isWalking(member)) {
            m_journey.arrive(unit);
        }
        member.hasLeft = isThere && m_traffic != nullptr && m_sharesGoal[unit];
        if (m_traffic != nullptr) {
            m_traffic->put(member.walker, member.hasLeft);
        }
    }

    void follow(const Edits& edits) {
        News ofMap;
        for (std::size_t index = 0; !m_sensor && index < edits.changes.size(); ++index) {
            edits.changes[index].run.box().forEachCell(
                [&](Cell cell) { ofMap.add(cell, m_journey.gridBefore().at(cell), edits.changes[index].terrain); });
        }
        if (edits.movesGoals) {
            m_sharesGoal = whichShareGoals(m_journey.units());
        }
        const auto isVacant = [this](Cell cell) {
            return m_traffic == nullptr || !m_traffic->unitAt(m_layout.nodeAt(cell));
        };
        for (Member& member : m_members) {
            // One that has arrived may have another trial to come, or be pushed.
            if (!ofMap.cells.isEmpty()) {
                // The list is shared, and many units only need to know that it is not empty.
                member.news.cells =
                    member.news.cells.isEmpty() || m_members.size() > 1 ? ofMap.cells : member.news.cells + ofMap.cells;
                member.news.isCheaper = member.news.isCheaper || ofMap.isCheaper;
            }
            if ((isWalking(member) || (m_traffic != nullptr && !member.hasLeft)) && !m_task.stop.stop_requested()) {
                followGoal(member);
                const Cell aside = m_journey.asideFrom(member.walker.cell, m_journey.grid(), isVacant);
                member.news.isDisplaced = member.news.isDisplaced || aside != member.walker.cell;
                stand(member, aside);
            }
        }
        checkWays();
    }

    void followGoal(Member& member) {
        const Cell goal = m_journey.unit(member.walker.unit).goal;
        member.news.isNewGoal = member.news.isNewGoal || goal != member.walker.goal();
        member.walker.estimate = member.walker.estimate.aimedAt(goal);
    }

    /// Returns how many cells were not as the unit believed. Only a lone unit has a sensor.
    std::int64_t lookAround() {
        Member& member = m_members.front();
        return m_sensor ? m_sensor->look(member.walker.cell, member.news) : 0;
    }

    /// A learning unit would walk for ever towards a goal that it cannot reach.
    void checkWays() {
        const Stopwatch watch;
        Connections connections(m_journey.grid(), m_journey.task().scene.moves);
        for (Member& member : m_members) {
            if (isWalking(member)) {
                member.isCutOff = !connections.join(member.walker.cell, member.walker.goal());
                m_journey.setCutOff(member.walker.unit, member.isCutOff);
            }
        }
        m_uncounted += watch.elapsed();
    }

    bool beginAnotherTrial() {
        Member& member = m_members.front();
        const int mostTrials = m_journey.task().parameters[kTrials];
        if (mostTrials <= 1 || isWalking(member) || m_task.stop.stop_requested()) {
            return false;
        }
        const bool hasConverged = member.tally.endTrial(member.walker.effort, m_show.currentStep());
        const Cell start = m_journey.unit(0).start;
        followGoal(member);
        if ((hasConverged && member.news.isEmpty()) || member.tally.trialCount() == mostTrials ||
            2 * m_journey.tick() > m_mostTicks ||
            (m_journey.isEdited() &&
             !Connections(m_journey.grid(), m_journey.task().scene.moves).join(start, member.walker.goal()))) {
            return false;
        }
        m_journey.startOver();
        m_journey.beginTick();
        member.news.isDisplaced = true;
        member.tally.beginTrial(m_layout.nodeAt(start));
        stand(member, start);
        meetEdits([this] { m_show.trial(); });
        return true;
    }

    Outcome outcome() {
        Tally all;
        Work work;
        for (const Member& member : m_members) {
            all.add(member.tally);
            work.expanded += member.walker.effort.expanded;
            work.generated += member.walker.effort.generated;
        }
        work.own = all.counts();
        work.mostStored = all.mostStored();
        if (m_isFleet) {
            const Stopwatch watch;
            std::vector<Cost> costs;
            costs.reserve(m_members.size());
            for (const Member& member : m_members) {
                costs.push_back(member.tally.costUpTo(m_journey.arrivals()[member.walker.unit].tick));
            }
            std::ranges::copy(fleetCounts(m_task, m_journey, costs), std::back_inserter(work.own));
            m_uncounted += watch.elapsed();
        }
        Outcome outcome = m_journey.outcome(work, Tr::tr("the way opened where the unit could not see it"));
        outcome.uncounted = m_uncounted;
        m_members[m_watched].tally.report(outcome);
        m_members[m_watched].thinking->report(outcome);
        return outcome;
    }

    const Task& m_task;
    Journey m_journey;
    bool m_isFleet;
    Traffic* m_traffic;

    NodeLayout m_layout;
    Tick m_mostTicks;
    std::optional<Sensor> m_sensor;
    std::deque<Member> m_members;
    std::size_t m_watched;
    PartyShow m_show;
    std::vector<bool> m_sharesGoal;
    Tick m_lastMove = 0;
    Duration m_uncounted{};
};

} // namespace

Outcome walkThinking(const Task& task, const Company& company, Recorder* recorder, const ThinkingOf& thinkingOf) {
    return Party(task, company, recorder, thinkingOf).walk();
}

ParameterSpec trialsSpec() {
    return {.key = kTrials.key,
            .label = Tr::tr("Trials"),
            .help = Tr::tr("The unit walks again from the start with what it has learned, until a trial teaches it "
                           "nothing or there have been this many. The result is that of the last."),
            .kind = ParameterSpec::Kind::Integer,
            .initial = 1,
            .minimum = 1,
            .maximum = 10'000};
}

} // namespace polku
