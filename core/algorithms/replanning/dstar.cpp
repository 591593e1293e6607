#include "core/algorithms/algorithm.h"
#include "core/search/agents/replanning.h"
#include "core/search/agents/walk_thinking.h"
#include "core/text.h"

namespace polku::dstar {
namespace {

constexpr Verb kQueueLower = ReplanningVerbs::kEnd;
constexpr Verb kQueueRaise = kQueueLower + 1;
constexpr Verb kNoteKey = kQueueLower + 2;
constexpr Verb kTakeLower = kQueueLower + 3;
constexpr Verb kTakeRaise = kQueueLower + 4;
constexpr Verb kRescue = kQueueLower + 5;
constexpr Verb kQueueBlocked = kQueueLower + 6;

enum class Tag : std::uint8_t { New, Open, Closed };

struct State {
    /// The cost to the goal.
    Cost h = kInfinite;
    /// The lowest that h has been since the cell was queued.
    Cost key = kInfinite;
    Node next{};
    Tag tag = Tag::New;
};

template <class Observer>
class Repairer : public Thinking {
public:
    Repairer(Walker& walker, Observer& observer) : m_walker(walker), m_observer(observer) {}

    [[nodiscard]] bool provesFailure() const override { return true; }

    Decision decide(const News& news) override {
        if (news.isNewGoal) {
            begin();
        } else if (beginRepair(news, m_observer)) {
            const auto reopen = [this](Node node) {
                if (m_states.peek(node).tag == Tag::Closed) {
                    queue(node, m_states[node].h);
                }
            };
            if (!forEachCellAround(news.cells, m_walker, reopen)) {
                return kHasNoPath;
            }
        }
        const State& own = m_states[m_walker.node()];
        if (!news.isEmpty() && !repair(own)) {
            return kHasNoPath;
        }
        return own.h < kInfinite ? Decision{.direction = onwardsFrom(m_walker.node())} : kHasNoPath;
    }

private:
    void begin() {
        const Node goal = m_walker.goalNode();
        m_states = CellStates<State>(m_walker.task.workspace);
        m_queue.reset(Ties::LargerG);
        m_observer.step(ReplanningVerbs::kBegin, goal, goal, 0);
        m_states[goal].next = goal;
        queue(goal, 0);
    }

    /// Returns false if it was cancelled.
    bool repair(const State& own) {
        const auto isStale = [this](Node node) {
            return m_states[node].tag != Tag::Open || !m_queue.topHas(m_states[node].key, 0);
        };
        while (m_queue.hasLive(isStale) && m_states[m_queue.top()].key < own.h) {
            if (m_walker.task.isCancelledAt(++m_walker.effort.expanded)) {
                return false;
            }
            process(m_queue.top());
        }
        m_walker.effort.stored = m_states.used();
        showResult(m_walker, own.h, m_observer,
                   [this] { return pathByPointers(m_walker, [this](Node node) { return onwardsFrom(node); }); });
        return true;
    }

    void queue(Node node, Cost h) {
        State& state = m_states[node];
        m_walker.effort.generated += int{state.tag != Tag::Open};
        state.key = std::min(state.tag == Tag::Open ? state.key : state.h, h);
        state.h = h;
        state.tag = Tag::Open;
        m_queue.push(node, state.key, 0);
        const Verb ifLower = h < kInfinite ? kQueueLower : kQueueBlocked;
        m_observer.detail(state.key < h ? kQueueRaise : ifLower, node, state.next, h);
        m_observer.change(kNoteKey, node, node, state.key);
    }

    void process(Node x) {
        State& own = m_states[x];
        const Cost key = own.key;
        m_queue.pop();
        own.tag = Tag::Closed;
        m_observer.note(key < own.h ? kTakeRaise : kTakeLower, x, own.next, own.h);
        if (key < own.h) {
            m_walker.grid().forEachMove(x, [&](Direction direction, Node y) {
                if (const Cost h = plus(m_states[y].h, costOf(x, direction)); m_states[y].h <= key && h < own.h) {
                    own.next = y;
                    own.h = h;
                    m_observer.detail(kRescue, x, y, h);
                }
            });
        }
        const bool isLowered = own.h == key;
        forEachNeighbour(x, [&](Direction direction, Node y) {
            State& other = m_states[y];
            const Cost throughX = plus(own.h, costOf(y, opposite(direction)));
            if (other.tag == Tag::New || (other.next == x ? other.h != throughX : isLowered && throughX < other.h)) {
                other.next = x;
                queue(y, throughX);
            } else if (other.next != x && throughX < other.h) {
                queue(x, own.h);
            } else if (other.next != x && !isLowered && other.tag == Tag::Closed && other.h > key &&
                       plus(other.h, costOf(x, direction)) < own.h) {
                queue(y, other.h);
            }
        });
    }

    /// Walls too, over edges of infinite cost: otherwise a rise would never get past a new one.
    void forEachNeighbour(Node node, const auto& visit) {
        const Cell cell = m_walker.layout().cellOf(node);
        for (const Direction direction :
             std::span(kDirections).first(m_walker.task.scene.moves == Moves::Four ? 4 : 8)) {
            if (m_map.contains(cell + offsetOf(direction))) {
                visit(direction, m_walker.layout().neighbour(node, direction));
            }
        }
    }

    [[nodiscard]] Cost costOf(Node from, Direction direction) const {
        return m_walker.grid().costOfMove(from, direction);
    }

    Direction onwardsFrom(Node node) {
        return directionOf(m_walker.layout().cellOf(m_states[node].next) - m_walker.layout().cellOf(node));
    }

    Walker& m_walker;
    Observer& m_observer;
    Box m_map = m_walker.task.scene.grid.box();
    CellStates<State> m_states{m_walker.task.workspace};
    HeapQueue& m_queue = emptyHeap(m_walker.task);
};

Script script(const Task& task) {
    const auto keyOf = [](const Entry& entry) { return entry.companions[0].value_or(0); };
    Script script = scriptOfWalker(
        task, {.columns = {{"h", Tr::tr("h"), Tr::tr("The cost from the cell to the goal"), Column::Kind::Estimate},
                           {.key = "k",
                            .label = Tr::tr("k"),
                            .help = Tr::tr("The key: the lowest that h has been since the cell was queued"),
                            .valueOf = keyOf}},
               .companions = {WalkerSheets::kEnd},
               .arrows = Arrows::Parents,
               .queue = QueueSpec{Tr::tr("Open list"),
                                  [keyOf](const Entry& entry) { return QueueSpec::Key{keyOf(entry)}; }}});
    script.sheets.emplace_back();
    script.labels[Role::Open] = Tr::tr("Lower");
    const int begin = script.addLine(0, Tr::tr("queue the goal with h = 0"));
    script.addLine(0, Tr::tr("while lowest k < the unit's h"));
    const int take = script.addLine(1, Tr::tr("close the cell with lowest k"));
    const int rescue = script.addLine(1, Tr::tr("if raised, seek a better way"));
    const int spread = script.addLine(1, Tr::tr("queue neighbours it changes"));
    const int move = script.addLine(0, Tr::tr("follow the pointers"));
    const int edit = script.addLine(1, Tr::tr("on edits, queue the cells there"));

    const auto define = [&](Verb verb, Role role, int line, const QString& sentence) {
        script.verbs[verb] = {Effect::Mark, WalkerSheets::kSearch, role, line, sentence};
    };
    define(kTakeLower, Role::Closed, take,
           Tr::tr("Take {cell}, a LOWER cell: its h of {h} is the best there is. Its neighbours may gain by it."));
    define(kTakeRaise, Role::Closed, take,
           Tr::tr("Take {cell}, a RAISE cell: its h has gone up from {k} to {h}. The cells that point at it must hear "
                  "of that."));
    define(kRescue, Role::Closed, rescue,
           Tr::tr("{target} is not touched by the rise, so {cell} points there instead, and its h falls to {h}."));
    define(kQueueLower, Role::Open, spread, Tr::tr("Queue {cell} as a LOWER cell, with h = {h}."));
    define(
        kQueueBlocked, Role::Open, spread,
        Tr::tr(
            "No move leads on from {cell}. It is queued with h = ∞ all the same, so that an edit there is noticed."));
    define(kQueueRaise, Role::Raise, spread,
           Tr::tr("Queue {cell} as a RAISE cell: its way through {target} now costs {h}, up from {k}."));
    script.verbs[kNoteKey] = {Effect::Mark, WalkerSheets::kEnd, Role::Noted};
    tellReplanning(
        script, task, {begin, move, edit},
        Tr::tr("Queue the closed cells around the change again, each with its own h. The rest of the search is kept."));
    return script;
}

} // namespace

Algorithm describe() {
    return {.id = "dstar",
            .name = Tr::tr("D*"),
            .family = Family::Replanning,
            .summary = Tr::tr("Searches from the goal, and repairs that search when the map changes: a RAISE wave "
                              "spreads the bad news, and a LOWER wave mends behind it."),
            .origin = "Stentz 1994",
            .uses = {Use::ChangingTerrain},
            .guarantees = {.optimal = true},
            .motion = Motion::WalksFirstUnit,
            .parameters = {sensorSpec()},
            .ownCounters = walkerCounters(true),
            .search = Procedure([](const Task& task, auto& observer) { return walkFirst<Repairer>(task, observer); }),
            .script = script};
}

} // namespace polku::dstar
