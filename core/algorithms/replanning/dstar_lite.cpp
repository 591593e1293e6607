#include "core/algorithms/algorithm.h"
#include "core/search/agents/replanning.h"
#include "core/search/agents/walk_thinking.h"
#include "core/text.h"

namespace polku::dstar_lite {
namespace {

constexpr Verb kQueueLower = ReplanningVerbs::kEnd;
constexpr Verb kQueueRaise = kQueueLower + 1;
constexpr Verb kAgree = kQueueLower + 2;
constexpr Verb kForgetCell = kQueueLower + 3;
constexpr Verb kNoteG = kQueueLower + 4;
constexpr Verb kNoteKey = kQueueLower + 5;
constexpr Verb kSettle = kQueueLower + 6;
constexpr Verb kUnsettle = kQueueLower + 7;
constexpr Verb kUpdateKey = kQueueLower + 8;

constexpr std::size_t kOfG = WalkerSheets::kEnd;
constexpr std::size_t kOfKeys = WalkerSheets::kEnd + 1;

struct State {
    /// The cost to the goal, as it was when the cell was last expanded.
    Cost g = kInfinite;
    /// The same, by the neighbours' present g.
    Cost rhs = kInfinite;
    /// The first part of the key that it is queued with.
    Cost key = 0;
    /// Towards the neighbour that gives rhs.
    Direction onwards{};

    [[nodiscard]] Cost least() const { return std::min(g, rhs); }
};

template <class Observer>
class Repairer : public Thinking {
public:
    Repairer(Walker& walker, Observer& observer) : m_walker(walker), m_observer(observer) {}

    [[nodiscard]] bool provesFailure() const override { return true; }

    Decision decide(const News& news) override {
        if (news.isNewGoal) {
            begin();
        } else if (beginRepair(news, m_observer, m_keyOffset + m_toUnit(m_walker.cell))) {
            // The keys in the queue measure to where the unit was. Adding this to new ones spares redoing them all.
            m_keyOffset += m_toUnit(m_walker.cell);
            m_toUnit = m_toUnit.aimedAt(m_walker.cell);
            if (!forEachCellAround(news.cells, m_walker, [this](Node node) { refresh(node); })) {
                return kHasNoPath;
            }
        }
        const State& own = m_states[m_walker.node()];
        if (!news.isEmpty() && !repair(own)) {
            return kHasNoPath;
        }
        return own.g < kInfinite ? Decision{.direction = own.onwards} : kHasNoPath;
    }

private:
    void begin() {
        const Node goal = m_walker.goalNode();
        m_states = CellStates<State>(m_walker.task.workspace);
        m_queue.reset(Ties::LargerG);
        m_keyOffset = 0;
        m_toUnit = m_toUnit.aimedAt(m_walker.cell);
        m_observer.step(ReplanningVerbs::kBegin, goal, goal, 0);
        m_states[goal].rhs = 0;
        requeue(goal, m_states[goal]);
    }

    /// Returns false if it was cancelled.
    bool repair(const State& own) {
        const auto isStale = [this](Node node) {
            const State& state = m_states[node];
            return state.g == state.rhs || !m_queue.topHas(state.key, kInfinite - state.least());
        };
        while (m_queue.hasLive(isStale)) {
            const Node node = m_queue.top();
            State& top = m_states[node];
            if (own.g == own.rhs && std::pair(top.key, top.least()) >= std::pair(plus(own.g, m_keyOffset), own.g)) {
                break;
            }
            m_queue.pop();
            if (top.key < keyOf(node, top)) {
                m_observer.note(kUpdateKey, node, node, top.rhs);
                requeue(node, top);
            } else if (m_walker.task.isCancelledAt(++m_walker.effort.expanded)) {
                return false;
            } else if (top.g > top.rhs) {
                settle(node, top);
            } else {
                unsettle(node, top);
            }
        }
        m_walker.effort.stored = m_states.used();
        showResult(m_walker, own.g, m_observer,
                   [this] { return pathByPointers(m_walker, [this](Node node) { return m_states[node].onwards; }); });
        return true;
    }

    void settle(Node node, State& state) {
        state.g = state.rhs;
        m_observer.note(kSettle, node, nextOf(node, state), state.rhs);
        m_observer.change(kNoteG, node, node, state.g);
        const Cost ground = m_walker.grid().costAt(node);
        m_walker.grid().forEachMove(node, [&](Direction direction, Node near) {
            if (State& other = m_states[near]; state.g + (lengthOf(direction) * ground) < other.rhs) {
                other.rhs = state.g + (lengthOf(direction) * ground);
                other.onwards = opposite(direction);
                requeue(near, other);
            }
        });
    }

    void unsettle(Node node, State& state) {
        m_observer.note(kUnsettle, node, node, state.g);
        state.g = kInfinite;
        requeue(node, state);
        m_walker.grid().forEachMove(node, [&](Direction direction, Node near) {
            if (m_states[near].onwards == opposite(direction)) {
                refresh(near);
            }
        });
    }

    void refresh(Node node) {
        if (node == m_walker.goalNode()) {
            return;
        }
        const State& before = m_states.peek(node);
        State fresh{.g = before.g, .key = before.key};
        m_walker.grid().forEachMove(node, [&](Direction direction, Node next) {
            if (const Cost rhs = m_states.peek(next).g + (lengthOf(direction) * m_walker.grid().costAt(next));
                rhs < fresh.rhs) {
                fresh.rhs = rhs;
                fresh.onwards = direction;
            }
        });
        if (fresh.rhs != before.rhs || (fresh.rhs < kInfinite && fresh.onwards != before.onwards)) {
            requeue(node, m_states[node] = fresh);
        }
    }

    /// The queue holds just the cells whose g and rhs differ.
    void requeue(Node node, State& state) {
        if (state.g == state.rhs) {
            m_observer.detail(state.g < kInfinite ? kAgree : kForgetCell, node, nextOf(node, state), state.rhs);
        } else {
            ++m_walker.effort.generated;
            state.key = keyOf(node, state);
            m_queue.push(node, state.key, kInfinite - state.least());
            m_observer.detail(state.g > state.rhs ? kQueueLower : kQueueRaise, node, nextOf(node, state), state.rhs);
            m_observer.change(kNoteKey, node, node, state.key);
        }
        m_observer.change(kNoteG, node, node, state.g);
    }

    [[nodiscard]] Cost keyOf(Node node, const State& state) const {
        return plus(state.least(), m_toUnit(m_walker.layout().cellOf(node)) + m_keyOffset);
    }

    [[nodiscard]] Node nextOf(Node node, const State& state) const {
        return state.rhs == 0 || state.rhs == kInfinite ? node : m_walker.layout().neighbour(node, state.onwards);
    }

    Walker& m_walker;
    Observer& m_observer;
    CellStates<State> m_states{m_walker.task.workspace};
    HeapQueue& m_queue = emptyHeap(m_walker.task);
    Estimate m_toUnit = m_walker.estimate;
    Cost m_keyOffset = 0;
};

Sheet sheetOfSearch() {
    const auto g = [](const Entry& entry) { return entry.companions[0].value_or(kInfinite); };
    const auto key = [](const Entry& entry) { return entry.companions[1].value_or(0); };
    const auto keyOf = [=](const Entry& entry) { return QueueSpec::Key{key(entry), std::min(g(entry), entry.value)}; };
    return {.columns = {{.key = "g",
                         .label = Tr::tr("g"),
                         .help = Tr::tr("The cost to the goal, as it was when the cell was last expanded"),
                         .valueOf = g},
                        {"rhs", Tr::tr("rhs"), Tr::tr("The cost to the goal through the best neighbour"),
                         Column::Kind::Estimate},
                        {.key = "key",
                         .label = Tr::tr("Key"),
                         .help = Tr::tr("The lower of g and rhs, plus the estimate to the unit and the offset"),
                         .valueOf = key}},
            .mainColumn = 1,
            .companions = {kOfG, kOfKeys},
            .arrows = Arrows::Parents,
            .queue = QueueSpec{Tr::tr("Queue"), keyOf}};
}

Script script(const Task& task) {
    Script script = scriptOfWalker(task, sheetOfSearch());
    script.sheets.resize(kOfKeys + 1);
    script.labels.insert(
        {{Role::Open, Tr::tr("g > rhs")}, {Role::Raise, Tr::tr("g < rhs")}, {Role::Closed, Tr::tr("g = rhs")}});
    const int begin = script.addLine(0, Tr::tr("queue the goal with rhs = 0"));
    script.addLine(0, Tr::tr("while the lowest key matters"));
    const int update = script.addLine(1, Tr::tr("if it is outdated, update it"));
    const int settle = script.addLine(1, Tr::tr("else if g > rhs, g = rhs"));
    const int unsettle = script.addLine(1, Tr::tr("else g = ∞"));
    const int refresh = script.addLine(1, Tr::tr("refresh rhs next door"));
    const int move = script.addLine(0, Tr::tr("move to the lowest c + g"));
    const int edit = script.addLine(1, Tr::tr("on edits, refresh rhs there"));

    const auto define = [&](Verb verb, Role role, int line, const QString& sentence) {
        script.verbs[verb] = {Effect::Mark, WalkerSheets::kSearch, role, line, sentence};
    };
    define(kSettle, Role::Closed, settle,
           Tr::tr("Take {cell}, whose key of {key} is the lowest. It has a better way than it knew of, so its g falls "
                  "to its rhs, {rhs}."));
    define(kQueueLower, Role::Open, refresh,
           Tr::tr("The rhs of {cell} is {rhs}, below its g of {g}. Queue it with the key {key}."));
    define(kQueueRaise, Role::Raise, refresh,
           Tr::tr("The rhs of {cell} is {rhs}, above its g of {g}. Queue it with the key {key}."));
    define(kAgree, Role::Closed, refresh, Tr::tr("The rhs of {cell} is {rhs}, like its g, so it need not be queued."));
    define(kForgetCell, Role::None, refresh,
           Tr::tr("{cell} has no known way to the goal, so it is as if never reached."));
    script.verbs[kUnsettle] = {.sheet = WalkerSheets::kSearch,
                               .line = unsettle,
                               .sentence = Tr::tr("Take {cell}. The way that gave it g = {value} is gone, so its g "
                                                  "becomes ∞, and the cells that relied on it look for another.")};
    script.verbs[kUpdateKey] = {.sheet = WalkerSheets::kSearch,
                                .line = update,
                                .sentence = Tr::tr("The key of {cell} dates from where the unit was before. Queue it "
                                                   "again with a new one.")};
    script.verbs[kNoteG] = {Effect::Mark, kOfG, Role::Noted};
    script.verbs[kNoteKey] = {Effect::Mark, kOfKeys, Role::Noted};
    tellReplanning(script, task, {begin, move, edit},
                   Tr::tr("Work out rhs again around the change, and keep the rest of the search. New keys get an "
                          "offset of {value}, for how far the unit has come."));
    return script;
}

} // namespace

Algorithm describe() {
    return {.id = "dstar-lite",
            .name = Tr::tr("D* Lite"),
            .family = Family::Replanning,
            .summary = Tr::tr("A* from the goal that keeps its search. When the map changes, it redoes only the cells "
                              "whose cost has changed and that matter to the unit."),
            .origin = "Koenig & Likhachev 2002",
            .uses = {Use::ChangingTerrain},
            .saves = {Resource::Time},
            .guarantees = {.optimal = true},
            .motion = Motion::WalksFirstUnit,
            .parameters = {sensorSpec()},
            .ownCounters = walkerCounters(true),
            .search = Procedure([](const Task& task, auto& observer) { return walkFirst<Repairer>(task, observer); }),
            .script = script};
}

} // namespace polku::dstar_lite
