#include "core/algorithms/algorithm.h"
#include "core/search/agents/climbing.h"
#include "core/search/agents/learning_step.h"
#include "core/search/agents/walk_thinking.h"
#include "core/search/preparation.h"
#include "core/search/walking/fleet.h"
#include "core/text.h"

namespace polku::knn_lrtastar {
namespace {

constexpr Parameter<int> kRecords{"records"};
constexpr Parameter<std::size_t> kCandidates{"candidates"};
constexpr Parameter<std::int64_t> kLongestClimb{"climb"};

constexpr Verb kBeginRecords = LearningVerbs::kEnd;
constexpr Verb kStoreRecord = kBeginRecords + 1;
constexpr Verb kDropRecords = kBeginRecords + 2;
constexpr Verb kCheckGoal = kBeginRecords + 3;
constexpr Verb kTryRecord = kBeginRecords + 4;
constexpr Verb kPass = kBeginRecords + 5;
constexpr Verb kFail = kBeginRecords + 6;
constexpr Verb kChoose = kBeginRecords + 7;
constexpr Verb kFallBack = kBeginRecords + 8;
constexpr Verb kEndLearning = kBeginRecords + 9;

/// Null if it was cancelled.
const Records* recordsFor(const Task& task) {
    const int count = task.parameters[kRecords];
    return task.workspace.kept<Prepared<Records>>().of(
        task.scene, {1.0 * count, 1.0 * task.scene.seed, 1.0 * task.scene.lowestCost()},
        [&] { return solveRecords(task, estimateOfWalk(task), count); });
}

template <class Observer>
class RecordFollower : public Thinking {
public:
    RecordFollower(Walker& walker, Observer& observer)
        : m_walker(walker),
          m_observer(observer),
          m_h(walker),
          m_climber(walker.grid(), walker.estimate),
          m_records(*walker.task.workspace.kept<Prepared<Records>>().shared()) {}

    Decision decide(const News& news) override {
        m_h.heed(news, m_observer);
        m_isMapEdited = m_isMapEdited || !news.cells.empty();
        m_failures = news.isEmpty() ? m_failures : 0;
        if (!news.isEmpty() || (m_chain.empty() && m_failures == 1 && m_leftToWalk <= 0)) {
            choose();
        }
        const Decision decision = m_chain.empty() ? learn() : climb();
        m_walker.effort.expanded += m_climber.takeWork();
        m_walker.effort.stored = m_h.size() + (m_walker.unit == 0 ? std::ssize(m_records.all) : 0);
        return decision;
    }

    void report(Outcome& outcome) override { outcome.work.own.push_back(m_records.expanded); }

private:
    bool passes(Cell from, Cell to) {
        const bool arrives = m_climber.arrives(from, to, m_longestClimb);
        m_observer.draw(Rank::Detail, arrives ? kPass : kFail, m_walker.layout().nodeAt(from), 0,
                        [&] { return centresOf(cornersOf(m_climber.pathOf(from, to, m_longestClimb))); });
        return arrives;
    }

    void choose() {
        const Cell goal = m_walker.goal();
        m_chain.clear();
        m_observer.note(kCheckGoal, m_walker.node(), m_walker.goalNode(), 0);
        m_observer.change(kDropRecords, {}, {}, 0);
        m_observer.change(kEndLearning, {}, m_walker.goalNode(), 0);
        dropPlan(m_observer);
        if (passes(m_walker.cell, goal)) {
            m_chain = {goal};
        } else if (const Record* record = nearestThatFits()) {
            m_chain = {goal};
            m_chain.insert(m_chain.end(), record->rbegin(), record->rend());
            if (passes(m_walker.cell, (*record)[1])) {
                m_chain.pop_back();
            }
            m_observer.draw(Rank::Step, kChoose, m_walker.node(), 0, [&] { return m_climber.lineOf(*record); });
        } else {
            ++m_failures;
            m_leftToWalk = 3 * m_walker.estimate(m_walker.cell);
            m_observer.note(kFallBack, m_walker.node(), m_walker.goalNode(), 0);
        }
        m_isLegNew = true;
    }

    const Record* nearestThatFits() {
        const Estimate toUnit = m_walker.estimate.aimedAt(m_walker.cell);
        std::vector<std::pair<Cost, const Record*>> ranked;
        ranked.reserve(m_records.all.size());
        for (const Record& record : m_records.all) {
            ranked.emplace_back(std::max(toUnit(record.front()), m_walker.estimate(record.back())), &record);
        }
        const auto best = std::span(ranked).first(std::min(ranked.size(), m_walker.task.parameters[kCandidates]));
        std::partial_sort(ranked.begin(), ranked.begin() + std::ssize(best), ranked.end());
        for (const auto& [distance, record] : best) {
            m_observer.draw(Rank::Step, kTryRecord, m_walker.layout().nodeAt(record->front()), distance,
                            [this, &own = *record] { return m_climber.lineOf(own); });
            if (passes(m_walker.cell, record->front()) && passes(record->back(), m_walker.goal()) && holds(*record)) {
                return record;
            }
        }
        return nullptr;
    }

    /// The records are of the map as it was at first.
    bool holds(const Record& record) {
        return !m_isMapEdited || std::ranges::adjacent_find(record, [this](Cell from, Cell to) {
                                     return !m_climber.arrives(from, to);
                                 }) == record.end();
    }

    Decision climb() {
        while (m_walker.cell == m_chain.back()) {
            m_chain.pop_back();
            m_isLegNew = true;
        }
        // From the record's last cell but one, its end can often be left out.
        if (m_isLegNew && m_chain.size() == 2 && m_climber.arrives(m_walker.cell, m_walker.goal(), m_longestClimb)) {
            m_chain.pop_back();
        }
        if (std::exchange(m_isLegNew, false)) {
            dropPlan(m_observer);
            showPlan(m_walker, Rank::Step, 0, m_observer,
                     [&] { return m_climber.pathOf(m_walker.cell, m_chain.back()); });
            showSubgoal(m_walker, m_chain.back(), m_observer);
        }
        ++m_walker.effort.expanded;
        const std::optional<Direction> step = m_climber.stepOf(m_walker.cell, m_chain.back());
        return step ? Decision{.direction = *step} : kHasNoPath;
    }

    Decision learn() {
        const Decision decision = learnAndStep(m_walker, m_h, m_observer);
        m_leftToWalk -= m_walker.grid().costOfMove(m_walker.node(), decision.direction);
        return decision;
    }

    Walker& m_walker;
    Observer& m_observer;
    LearnedValues m_h;
    Climber m_climber;
    const Records& m_records;
    std::int64_t m_longestClimb = m_walker.task.parameters[kLongestClimb];
    /// The cells that are left to climb to, the goal first. Empty while it walks by LRTA*.
    std::vector<Cell> m_chain;
    bool m_isLegNew = false;
    bool m_isMapEdited = false;
    int m_failures = 0;
    /// Before it tries the records once more.
    Cost m_leftToWalk = 0;
};

void showPreprocessing(const Task& task, Recorder& recorder) {
    const Records& records = *recordsFor(task);
    const Climber climber(task.grid(), estimateOfWalk(task));
    recorder.note(kBeginRecords, {}, {}, std::ssize(records.all) * kStraight);
    for (const Record& record : records.all) {
        recorder.draw(Rank::Step, kStoreRecord, task.grid().layout().nodeAt(record.front()),
                      std::ssize(record) * kStraight, [&] { return climber.lineOf(record); });
    }
}

template <class Observer>
Outcome search(const Task& task, Observer& observer) {
    if constexpr (Observer::kIsWatching) {
        if (task.parameters[kShowsPreparing]) {
            showPreprocessing(task, observer);
        }
    }
    return walkAll<RecordFollower>(task, {.isFleet = true}, observer);
}

Script script(const Task& task) {
    constexpr std::size_t kOfRecords = WalkerSheets::kEnd;
    Script script = scriptOfStepper(task);
    script.sheets.emplace_back();
    const int solve = script.addLine(0, Tr::tr("store random paths as records"));
    const int direct = script.addLine(0, Tr::tr("if the goal can be climbed to, go"));
    const int rank = script.addLine(0, Tr::tr("else try the nearest records"));
    const int climb = script.addLine(1, Tr::tr("climb through one that fits"));
    const int fallBack = script.addLine(0, Tr::tr("if none does, for a while"));
    tellStepping(script, 1);

    const auto define = [&](Verb verb, Effect effect, Role role, int line, const QString& sentence) {
        script.verbs[verb] = {effect, kOfRecords, role, line, sentence, Tr::tr("Preprocessing")};
    };
    define(kBeginRecords, Effect::Say, Role::None, solve,
           Tr::tr("Before anybody walks, A* solves {value} random queries. They serve every unit on this map."));
    define(kStoreRecord, Effect::Draw, Role::GraphEdge, solve,
           Tr::tr("Of the path from {cell}, keep {value} cells: each can be reached from the one before by climbing, "
                  "with no search."));
    define(kDropRecords, Effect::Clear, Role::None, 0, {});
    define(kCheckGoal, Effect::Say, Role::None, direct,
           Tr::tr("Check whether moves that each lower the estimate lead from {cell} to the goal."));
    define(kTryRecord, Effect::Flash, Role::PortalRoute, rank,
           Tr::tr("Try the record from {cell}, whose ends are within {value} of the unit and the goal. Both gaps must "
                  "be climbed."));
    define(kPass, Effect::Flash, Role::ClearLine, rank, Tr::tr("The climb from {cell} arrives."));
    define(kFail, Effect::Flash, Role::BlockedLine, rank,
           Tr::tr("The climb from {cell} gets stuck, or takes too long."));
    define(kChoose, Effect::Draw, Role::PortalRoute, climb,
           Tr::tr("That record fits. Its cells become the unit's subgoals."));
    define(kFallBack, Effect::Say, Role::None, fallBack,
           Tr::tr("No record fits, so the unit walks by LRTA* from {cell}."));
    script.verbs[kEndLearning] = {Effect::Clear, WalkerSheets::kSearch};
    script.verbs[WalkerVerbs::kPlan].line = climb;
    script.verbs[WalkerVerbs::kPlan].sentence =
        Tr::tr("The unit climbs from {cell} to its next subgoal, with no search.");
    script.labels.insert({{Role::GraphEdge, Tr::tr("Records")},
                          {Role::PortalRoute, Tr::tr("Record tried")},
                          {Role::ClearLine, Tr::tr("Climb passes")},
                          {Role::BlockedLine, Tr::tr("Climb fails")}});
    tellWalker(script, task, {.setOut = direct, .move = climb, .edit = direct},
               task.scene.units.size() > 1 ? Tr::tr("The units move, and pass through each other. Arrived: {value}.")
                                           : QString());
    return script;
}

std::vector<CounterSpec> counters() {
    std::vector<CounterSpec> all = walkerCounters(false, fleetCounters(true));
    all.push_back(preparingCounter());
    return all;
}

} // namespace

Algorithm describe() {
    return {.id = "knn-lrtastar",
            .name = Tr::tr("kNN LRTA*"),
            .family = Family::RealTime,
            .summary = Tr::tr("Follows the stored path that is most like its own query, by hill climbing alone. Many "
                              "units share the one database, and pass through each other."),
            .origin = "Bulitko, Björnsson & Lawrence 2010",
            .uses = {Use::RealTime, Use::ManyUnits},
            .saves = {Resource::Time, Resource::Memory},
            .guarantees = {},
            .motion = Motion::WalksAllUnits,
            .parameters = {{.key = kRecords.key,
                            .label = Tr::tr("Records"),
                            .help = Tr::tr("How many random paths are stored, though at most one for every four cells. "
                                           "The scene's seed chooses them."),
                            .kind = ParameterSpec::Kind::Integer,
                            .initial = 1000,
                            .maximum = 100'000},
                           {.key = kCandidates.key,
                            .label = Tr::tr("Candidates"),
                            .help = Tr::tr("How many of the nearest records are tried."),
                            .kind = ParameterSpec::Kind::Integer,
                            .initial = 10,
                            .minimum = 1,
                            .maximum = 1000},
                           {.key = kLongestClimb.key,
                            .label = Tr::tr("Longest climb"),
                            .help = Tr::tr("A check fails after this many moves."),
                            .kind = ParameterSpec::Kind::Integer,
                            .initial = 250,
                            .minimum = 1,
                            .maximum = 10'000},
                           showsPreparingSpec(),
                           watchedUnitSpec()},
            .ownCounters = counters(),
            .prepare = recordsFor,
            .search = Procedure([](const Task& task, auto& observer) { return search(task, observer); }),
            .script = script};
}

} // namespace polku::knn_lrtastar
