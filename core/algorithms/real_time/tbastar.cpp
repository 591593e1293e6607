#include "core/algorithms/algorithm.h"
#include "core/search/agents/walk_thinking.h"
#include "core/search/agents/walker_script.h"
#include "core/search/best_first.h"
#include "core/search/best_first_script.h"
#include "core/text.h"

namespace polku::tbastar {
namespace {

constexpr Parameter<std::int64_t> kExpansions{"expansions"};
constexpr Parameter<std::int64_t> kTraceSteps{"trace-steps"};

constexpr Verb kBeginSearch = WalkerVerbs::kEnd;
constexpr Verb kSelectGoal = kBeginSearch + 1;
constexpr Verb kTrace = kBeginSearch + 2;
constexpr Verb kFollowParent = kBeginSearch + 3;
constexpr Verb kDropTrace = kBeginSearch + 4;

/// A way back through the search's tree from its tip. Each cell on it has the direction towards the tip.
struct Thread {
    Thread(const Walker& walker, int storage, Node from)
        : cells(walker.task.workspace.kept<NodeTable::Storage>(storage), walker.layout()),
          number(storage),
          tip(from),
          end(from) {
        cells.reach(tip, 0, {});
    }

    [[nodiscard]] bool leadsOnFrom(Node node) const { return node != tip && cells.isReached(node); }

    NodeTable cells;
    /// Of its storage: the route and the trace under way take turns with two.
    int number;
    Node tip;
    Node end;
};

template <class Observer>
class TimeSlicer : public Thinking {
public:
    TimeSlicer(Walker& walker, Observer& observer) : m_walker(walker), m_observer(observer) {}

    Decision decide(const News& news) override {
        if (!news.isEmpty()) {
            startOver();
        }
        // The first slice is so short that its trace can finish.
        if (!search(news.isEmpty() ? m_expansions : std::min(m_expansions, m_traceSteps))) {
            return kHasNoPath;
        }
        if (!m_isRouteFinal) {
            trace();
        }
        const Node here = m_walker.node();
        if (m_route && m_route->leadsOnFrom(here)) {
            return {.direction = m_route->cells.arrival(here)};
        }
        if (here == m_root) {
            return {.kind = Decision::Kind::Wait};
        }
        return {.kind = Decision::Kind::Retreat, .direction = opposite(frontier().table().arrival(here))};
    }

private:
    using Search = Frontier<kWalkersSearch, HeapQueue, ByF, Observer>;

    Search& frontier() { return *m_frontier; }

    void startOver() {
        m_root = m_walker.node();
        m_observer.step(kBeginSearch, m_root, m_walker.goalNode(), 0);
        dropPlan(m_observer);
        m_observer.change(kDropTrace, {}, {}, 0);
        m_frontier = std::make_unique<Search>(m_walker.task, m_root, emptyHeap(m_walker.task), ByF{m_walker.estimate},
                                              m_observer);
        m_route.reset();
        m_trace.reset();
        m_hasGoal = m_isRouteFinal = false;
    }

    /// Returns whether there may be a path.
    bool search(std::int64_t budget) {
        const Work before = frontier().work();
        for (; budget > 0 && !m_hasGoal && frontier().hasOpen(); --budget) {
            const Node node = frontier().closeBest();
            m_hasGoal = node == m_walker.goalNode();
            if (m_hasGoal) {
                m_observer.step(kSelectGoal, node, frontier().parentOf(node), frontier().table().g(node));
            } else {
                frontier().expand(node, kOpensAll);
            }
        }
        m_walker.effort.expanded += frontier().expanded() - before.expanded;
        m_walker.effort.generated += frontier().generated() - before.generated;
        m_walker.effort.stored = frontier().generated();
        return m_hasGoal || frontier().hasOpen();
    }

    void trace() {
        Thread& thread = m_trace ? *m_trace
                                 : m_trace.emplace(m_walker, m_route && m_route->number == 2 ? 3 : 2,
                                                   m_hasGoal ? m_walker.goalNode() : frontier().best());
        const auto isFinished = [&] { return thread.end == m_root || thread.end == m_walker.node(); };
        m_observer.note(kTrace, thread.end, thread.tip, 0);
        for (std::int64_t steps = 0; steps < m_traceSteps && !isFinished(); ++steps) {
            const Node child = std::exchange(thread.end, frontier().parentOf(thread.end));
            thread.cells.reach(thread.end, 0, frontier().table().arrival(child));
            m_observer.change(kFollowParent, thread.end, child, 0);
        }
        if (isFinished()) {
            m_isRouteFinal = m_hasGoal && thread.tip == m_walker.goalNode();
            showRoute(thread);
            m_route = std::exchange(m_trace, std::nullopt);
        }
    }

    void showRoute(const Thread& thread) {
        m_observer.change(kDropTrace, {}, {}, 0);
        dropPlan(m_observer);
        showPlan(m_walker, Rank::Detail, frontier().table().g(thread.tip), m_observer, [&] {
            Path path{m_walker.layout().cellOf(thread.end)};
            for (Node node = thread.end; node != thread.tip; node = m_walker.layout().nodeAt(path.back())) {
                path.push_back(path.back() + offsetOf(thread.cells.arrival(node)));
            }
            return path;
        });
    }

    Walker& m_walker;
    Observer& m_observer;
    std::int64_t m_expansions = m_walker.task.parameters[kExpansions];
    std::int64_t m_traceSteps = m_walker.task.parameters[kTraceSteps];
    Node m_root{};
    std::unique_ptr<Search> m_frontier;
    std::optional<Thread> m_route;
    std::optional<Thread> m_trace;
    bool m_hasGoal = false;
    bool m_isRouteFinal = false;
};

Script script(const Task& task) {
    const auto h = [first = estimateOfWalk(task)](const Entry& entry) { return first.aimedAt(entry.aim)(entry.cell); };
    Script script = scriptOfWalker(task, {.columns = {columnG(), columnH(h), columnF(h)},
                                          .mainColumn = 2,
                                          .arrows = Arrows::Parents,
                                          .queue = queueBy(columnF(h), Ties::LargerG),
                                          .neighbours = neighboursOf(task, kWalkersSearch)});
    script.sheets.emplace_back();
    const int begin = script.addLine(0, Tr::tr("open the unit's cell"));
    script.addLine(0, Tr::tr("each tick"));
    const int take = script.addLine(1, Tr::tr("a few times: take lowest f"));
    const int open = script.addLine(2, Tr::tr("open its neighbours"));
    const int trace = script.addLine(1, Tr::tr("trace back from the best cell"));
    const int route = script.addLine(1, Tr::tr("a finished trace is the route"));
    const int move = script.addLine(1, Tr::tr("move along it, or back up"));
    const int edit = script.addLine(1, Tr::tr("on edits, start afresh"));

    tellWalkersSearch(script, {begin, take, open});
    script.verbs[kBeginSearch] = {Effect::Clear, WalkerSheets::kSearch, Role::None, begin,
                                  Tr::tr("A fresh A* begins at {cell}, in place of any earlier one. It goes on a "
                                         "little each tick, while the unit walks.")};
    script.verbs[kSelectGoal] = {
        Effect::Mark, WalkerSheets::kSearch, Role::Closed, take,
        Tr::tr("Take {cell}. It is the goal, so the search is over, and the next trace is the last.")};
    script.verbs[kTrace] = {.line = trace,
                            .sentence = Tr::tr("The route should lead to {target}. Trace it back by a few more "
                                               "parents, until it meets the unit or the start.")};
    script.verbs[kFollowParent] = {Effect::Link, WalkerSheets::kEnd, Role::Tracing};
    script.verbs[kDropTrace] = {Effect::Clear, WalkerSheets::kEnd};
    script.verbs[WalkerVerbs::kPlan].line = route;
    script.verbs[WalkerVerbs::kPlan].sentence =
        Tr::tr("The trace is finished, and becomes the route. From the start to its end it costs {value}.");
    tellWalker(script, task, {.move = move, .edit = edit});
    script.unitRoles.push_back(Role::Retreating);
    return script;
}

} // namespace

Algorithm describe() {
    return {.id = "tbastar",
            .name = Tr::tr("TBA*"),
            .family = Family::RealTime,
            .summary = Tr::tr("Spreads one A* search over many ticks. Meanwhile the unit heads for the best open cell, "
                              "and backs up when that turns out wrong."),
            .origin = "Björnsson, Bulitko & Sturtevant 2009",
            .uses = {Use::RealTime},
            .guarantees = {},
            .motion = Motion::WalksFirstUnit,
            .parameters = {{.key = kExpansions.key,
                            .label = Tr::tr("Expansions"),
                            .help = Tr::tr("The most cells that the search expands in one tick."),
                            .kind = ParameterSpec::Kind::Integer,
                            .initial = 9,
                            .minimum = 1,
                            .maximum = 1'000'000},
                           {.key = kTraceSteps.key,
                            .label = Tr::tr("Trace steps"),
                            .help = Tr::tr("The most parents that are followed in one tick, to find the route."),
                            .kind = ParameterSpec::Kind::Integer,
                            .initial = 10,
                            .minimum = 2,
                            .maximum = 1'000'000},
                           sensorSpec()},
            .ownCounters = walkerCounters(false),
            .search = Procedure([](const Task& task, auto& observer) { return walkFirst<TimeSlicer>(task, observer); }),
            .script = script};
}

} // namespace polku::tbastar
