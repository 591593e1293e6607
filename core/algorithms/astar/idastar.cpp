#include "core/algorithms/algorithm.h"
#include "core/search/best_first_script.h"
#include "core/text.h"

namespace polku::idastar {
namespace {

constexpr Parameter<bool> kRemember{"remember"};
constexpr Parameter<std::int64_t> kBudget{"budget"};

constexpr Verb kBeginRound = Verb::FirstOwn;
constexpr Verb kForgetCutOffs = kBeginRound + 1;
constexpr Verb kEnter = kBeginRound + 2;
constexpr Verb kEnterGoal = kBeginRound + 3;
constexpr Verb kSkipVisited = kBeginRound + 4;
constexpr Verb kCutOff = kBeginRound + 5;
constexpr Verb kBackUp = kBeginRound + 6;

/// A cell on the stack.
struct Visit {
    Node node;
    Cell cell;
    Cost g;
    Visiting::Pending untried;
};

template <class Observer>
class Search {
public:
    Search(const Task& task, Observer& observer)
        : m_task(task),
          m_grid(task.grid()),
          m_goal(task.goal()),
          m_h(estimateTo(task.scene.goal(), task)),
          m_visiting(visitingOf(task, {})),
          m_remembers(task.parameters[kRemember]),
          m_budget(task.parameters[kBudget]),
          m_observer(observer) {}

    Outcome run() {
        Status status = Status::Unreachable;
        std::int64_t rounds = 0;
        for (Cost bound = m_h(m_task.scene.start()); status == Status::Unreachable && bound < kInfinite;
             bound = m_nextBound) {
            ++rounds;
            status = searchWithin(bound);
        }
        Outcome outcome{
            .status = status,
            .work = {.expanded = m_expanded, .generated = m_generated, .own = {rounds}, .mostStored = m_mostStored}};
        if (status == Status::Found) {
            std::ranges::transform(m_stack, std::back_inserter(outcome.path), &Visit::cell);
        } else if (status == Status::GaveUp) {
            outcome.reason = Tr::tr("the budget of %1 expansions ran out").arg(countText(m_budget));
        }
        return outcome;
    }

private:
    /// One round: a depth-first search that goes no further than f = bound.
    Status searchWithin(Cost bound) {
        NodeTable visited(m_task.workspace.kept<NodeTable::Storage>(), m_grid.layout());
        m_nextBound = kInfinite;
        m_reachedInRound = 0;
        if (m_expanded >= m_budget) {
            return Status::GaveUp;
        }
        m_observer.phase();
        m_observer.step(kBeginRound, m_task.start(), m_task.start(), bound);
        m_observer.change(kForgetCutOffs, m_task.start(), m_task.start(), 0);
        ++m_generated;
        enter(m_task.start(), m_task.scene.start(), 0, visited);

        while (!m_stack.empty() && m_stack.back().node != m_goal) {
            Visit& top = m_stack.back();
            if (top.untried.isEmpty()) {
                backUp(visited);
                continue;
            }
            const Direction direction = m_visiting.takeFirst(top.untried);
            const Node next = m_grid.layout().neighbour(top.node, direction);
            const Cell cell = top.cell + offsetOf(direction);
            const Cost g = top.g + (lengthOf(direction) * m_grid.costAt(next));
            if (!visited.isImprovedBy(next, g)) {
                m_observer.detail(kSkipVisited, next, top.node, g);
                continue;
            }
            ++m_generated;
            if (const Cost f = g + m_h(cell); f > bound) {
                m_nextBound = std::min(m_nextBound, f);
                m_observer.detail(kCutOff, next, top.node, g);
            } else if (m_expanded >= m_budget) {
                return Status::GaveUp;
            } else if (m_task.isCancelledAt(m_expanded)) {
                return Status::Cancelled;
            } else {
                enter(next, cell, g, visited);
            }
        }
        return m_stack.empty() ? Status::Unreachable : Status::Found;
    }

    void enter(Node node, Cell cell, Cost g, NodeTable& visited) {
        m_observer.step(node == m_goal ? kEnterGoal : kEnter, node, m_stack.empty() ? node : m_stack.back().node, g);
        ++m_expanded;
        m_reachedInRound += int{!visited.isReached(node)};
        m_mostStored = std::max<std::int64_t>(m_mostStored, m_remembers ? m_reachedInRound : std::ssize(m_stack) + 1);
        visited.reach(node, g, Direction{});
        m_stack.push_back({.node = node, .cell = cell, .g = g, .untried = m_visiting.all(m_grid.movesFrom(node))});
        m_observer.plot(kOpenListSize, std::ssize(m_stack));
    }

    void backUp(NodeTable& visited) {
        const Visit done = m_stack.back();
        m_stack.pop_back();
        if (!m_remembers) {
            visited.reach(done.node, kInfinite, Direction{});
        }
        m_observer.step(kBackUp, done.node, m_stack.empty() ? done.node : m_stack.back().node, done.g);
        m_observer.plot(kOpenListSize, std::ssize(m_stack));
    }

    const Task& m_task;
    const SearchGrid& m_grid;
    Node m_goal;
    Estimate m_h;
    const Visiting& m_visiting;
    bool m_remembers;
    std::int64_t m_budget;
    Observer& m_observer;
    std::vector<Visit> m_stack;
    Cost m_nextBound = kInfinite;
    std::int64_t m_expanded = 0;
    std::int64_t m_generated = 0;
    std::int64_t m_reachedInRound = 0;
    std::int64_t m_mostStored = 0;
};

Script script(const Task& task) {
    constexpr std::size_t kCutOffs = 0;
    constexpr std::size_t kVisits = 1;
    const bool remembers = task.parameters[kRemember];
    const Estimate h = estimateTo(task.scene.goal(), task);
    const std::vector columns{columnG(), columnH(h), columnF(h)};

    Script script;
    script.sheets = {
        {.columns = columns, .mainColumn = 2, .liesBeneath = true},
        {.columns = columns, .mainColumn = 2, .arrows = Arrows::Parents, .queue = queueOfNewestFirst(Tr::tr("Stack"))}};
    script.series = {Tr::tr("Open list size")};
    script.addLine(0, Tr::tr("bound = h of the start"));
    const int round = script.addLine(0, Tr::tr("in each round, from the start"));
    const int enter = script.addLine(1, Tr::tr("enter a cell"));
    const int goal = script.addLine(1, Tr::tr("if it is the goal, stop"));
    script.addLine(1, Tr::tr("for each neighbour"));
    const int skip =
        script.addLine(2, remembers ? Tr::tr("skip it if seen as cheaply") : Tr::tr("skip it if on the stack"));
    const int cut = script.addLine(2, Tr::tr("cut it off if f > bound"));
    script.addLine(2, Tr::tr("else go on from it"));
    const int backUp = script.addLine(1, Tr::tr("back up"));
    const int raise = script.addLine(0, Tr::tr("bound = lowest f cut off"));

    script.verbs = {
        {kBeginRound,
         {Effect::Clear, kVisits, Role::None, round,
          Tr::tr("Begin a round from nothing. It enters only cells whose f is at most {value}."),
          Tr::tr("Bound {value}")}},
        {kForgetCutOffs, {Effect::Clear, kCutOffs}},
        {kEnter,
         {Effect::Mark, kVisits, Role::Branch, enter,
          Tr::tr("Enter {cell}: {g} walked plus an estimated {h} make f = {f}, within the bound of {phase}.")}},
        {kEnterGoal,
         {Effect::Mark, kVisits, Role::Branch, goal, Tr::tr("Enter {cell}. It is the goal, so the search stops.")}},
        {kSkipVisited,
         {Effect::Say, kVisits, Role::None, skip,
          remembers ? Tr::tr("This round has already been to {cell} for no more than {g}, so skip it.")
                    : Tr::tr("{cell} is on the stack, and going there would make a loop, so skip it.")}},
        {kCutOff,
         {Effect::Mark, kCutOffs, Role::CutOff, cut,
          Tr::tr("Going on to {cell} would give f = {f}, over the bound of {phase}. Leave it for a later round.")}},
        {kBackUp,
         {Effect::Mark, kVisits, Role::Closed, backUp, Tr::tr("{cell} has no neighbour left to try, so back up.")}}};
    tellEndings(script, {goal, Tr::tr("The stack is the path from the start to the goal. It costs {value}.")},
                {raise, Tr::tr("No bound is high enough: walls cut the goal off, so there is no path.")});
    return script;
}

} // namespace

Algorithm describe() {
    return {.id = "idastar",
            .name = Tr::tr("IDA*"),
            .family = Family::AStar,
            .summary = Tr::tr("Searches depth-first up to a bound on f, then raises the bound and starts again. Its "
                              "only open list is a short stack, and it pays for that by repeating its work."),
            .origin = "Korf 1985",
            .uses = {Use::SavesResources},
            .saves = {Resource::Memory},
            .guarantees = {.complete = false, .optimal = true},
            .parameters = {heuristicSpec(),
                           neighbourOrderSpec(),
                           {.key = kRemember.key,
                            .label = Tr::tr("Remember g"),
                            .help = Tr::tr("Keeps each cell's best g for the round. Without it every route is tried "
                                           "separately, and the work explodes."),
                            .kind = ParameterSpec::Kind::Switch,
                            .initial = 1},
                           {.key = kBudget.key,
                            .label = Tr::tr("Budget"),
                            .help = Tr::tr("The number of expansions after which it gives up."),
                            .kind = ParameterSpec::Kind::Integer,
                            .initial = 1'000'000,
                            .minimum = 1,
                            .maximum = 1'000'000'000}},
            .ownCounters = {{"rounds", Tr::tr("Rounds"), Tr::tr("Searches from the start, one for each bound")}},
            .search = Procedure([](const Task& task, auto& observer) { return Search(task, observer).run(); }),
            .script = script};
}

} // namespace polku::idastar
