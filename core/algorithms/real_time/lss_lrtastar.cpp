#include "core/algorithms/algorithm.h"
#include "core/search/agents/itinerary.h"
#include "core/search/agents/lookahead.h"
#include "core/search/agents/shortfall.h"
#include "core/search/agents/walk_thinking.h"
#include "core/text.h"

#include <queue>

namespace polku::lss_lrtastar {
namespace {

enum class Commitment : std::uint8_t { WholePath, SingleStep };

constexpr Parameter<Commitment> kCommitment{"commit"};
constexpr Parameter<bool> kDebiases{"debias"};

constexpr Verb kBeginLearning = LearningVerbs::kEnd;
constexpr Verb kNoteShortfall = kBeginLearning + 1;
constexpr Verb kExpectShortfall = kBeginLearning + 2;

constexpr int kOfLearning = 2;

/// An open list by f plus the expected shortfall, then by f, and then as usual.
template <class Observer>
class CorrectedQueue {
public:
    CorrectedQueue(const Shortfall& shortfall, Observer& observer) : m_shortfall(shortfall), m_observer(observer) {}

    void push(Node node, Cost f, Cost g) {
        const Cost correction = m_shortfall.at(node);
        m_entries.emplace(f + correction, f, -g, node);
        m_observer.change(kNoteShortfall, node, node, correction);
    }

    bool hasLive(const auto& isStale) {
        while (!m_entries.empty() && isStale(top())) {
            pop();
        }
        return !m_entries.empty();
    }

    [[nodiscard]] Node top() const { return std::get<Node>(m_entries.top()); }
    void pop() { m_entries.pop(); }

private:
    using Key = std::tuple<Cost, Cost, Cost, Node>;

    const Shortfall& m_shortfall;
    Observer& m_observer;
    std::priority_queue<Key, std::vector<Key>, std::greater<>> m_entries;
};

template <class Observer>
class Sweeper : public Thinking {
public:
    Sweeper(Walker& walker, Observer& observer) : m_walker(walker), m_observer(observer), m_h(walker) {}

    Decision decide(const News& news) override {
        if (m_h.heed(news, m_observer)) {
            m_shortfall.forget();
        }
        m_way.heed(news, m_walker.grid());
        if (m_way.isEmpty() && m_debiases) {
            m_shortfall.beginSearch();
            m_observer.note(kExpectShortfall, {}, {}, m_shortfall.costError());
            CorrectedQueue queue(m_shortfall, m_observer);
            plan(queue);
        } else if (m_way.isEmpty()) {
            plan(emptyHeap(m_walker.task));
        }
        return m_way.isEmpty() ? kHasNoPath : m_way.takeNext();
    }

private:
    void plan(auto& queue) {
        auto frontier = beginLookahead(m_walker, m_h, queue, m_observer);
        m_opened.clear();
        const std::optional<Node> best = lookAhead(m_walker, frontier, m_lookahead, [&](Node node) {
            if (m_debiases) {
                m_shortfall.sample(node, frontier.parentOf(node));
            }
            frontier.expand(node, [this](Node opened) {
                m_opened.push_back(opened);
                return false;
            });
        });
        if (best) {
            learn(frontier.table());
            m_way = Itinerary(planWayTo(*best, m_walker, frontier, m_observer), m_walker.grid(), m_mostMoves);
        }
    }

    /// Dijkstra from the open cells inwards, over the closed ones.
    void learn(const NodeTable& searched) {
        const SearchGrid& grid = m_walker.grid();
        NodeTable values(m_walker.task.workspace.template kept<NodeTable::Storage>(kOfLearning), grid.layout());
        HeapQueue& queue = emptyHeap(m_walker.task, kOfLearning);
        const auto offer = [&](Node node, Cost h, Direction onwards) {
            if (values.isImprovedBy(node, h)) {
                values.reach(node, h, onwards);
                queue.push(node, h, 0);
            }
        };
        m_observer.note(kBeginLearning, {}, {}, 0);
        for (const Node node : m_opened) {
            if (!searched.isClosed(node)) {
                offer(node, m_h(node), {});
            }
        }
        while (queue.hasLive([&](Node node) { return values.isClosed(node); })) {
            const Node node = queue.top();
            values.close(node);
            if (searched.isClosed(node)) {
                m_h.raise(node, values.g(node), Rank::Step, m_observer);
            }
            if (searched.isClosed(node) && m_debiases) {
                m_shortfall.inherit(node, grid.layout().neighbour(node, values.arrival(node)));
            }
            grid.forEachMove(node, [&](Direction direction, Node inner) {
                if (searched.isReached(inner) && searched.isClosed(inner)) {
                    offer(inner, values.g(node) + (lengthOf(direction) * grid.costAt(node)), opposite(direction));
                }
            });
        }
    }

    Walker& m_walker;
    Observer& m_observer;
    LearnedValues m_h;
    Shortfall m_shortfall{m_walker, m_h};
    std::int64_t m_lookahead = m_walker.task.parameters[kLookahead];
    std::size_t m_mostMoves = m_walker.task.parameters[kCommitment] == Commitment::SingleStep ? 1 : SIZE_MAX;
    bool m_debiases = m_walker.task.parameters[kDebiases];
    std::vector<Node> m_opened;
    Itinerary m_way;
};

void tellDebiasing(Script& script) {
    script.sheets.emplace_back();
    Sheet& sheet = script.sheets[WalkerSheets::kSearch];
    const auto f = sheet.columns.back().valueOf;
    const auto corrected = [f](const Entry& entry) { return f(entry) + entry.companions[1].value_or(0); };
    sheet.companions.push_back(WalkerSheets::kEnd);
    sheet.columns.front() = sheet.columns.back();
    sheet.columns.back() = {.key = "corrected",
                            .label = Tr::tr("f̂"),
                            .help = Tr::tr("f, plus what h is expected to fall short by"),
                            .valueOf = corrected};
    sheet.queue = {Tr::tr("Open list"),
                   [=](const Entry& entry) { return QueueSpec::Key{corrected(entry), f(entry), -entry.value}; }};
    script.verbs[kNoteShortfall] = {Effect::Mark, WalkerSheets::kEnd, Role::Noted};
    script.verbs[kExpectShortfall] = {.line = script.addLine(1, Tr::tr("take h's last mean error")),
                                      .sentence = Tr::tr("This search expects h to fall short by {value} a move: the "
                                                         "mean error of the search before it, if there was one.")};
    tellLookahead(script, 1, Tr::tr("a few times: take lowest f̂"),
                  Tr::tr("Take {cell}: no open cell has a lower f̂. Its f is {f}, and the expected shortfall makes f̂ = "
                         "{corrected}."));
    for (auto& [verb, meaning] : script.verbs) {
        meaning.sentence.replace("{g}", "{value}");
    }
}

Script script(const Task& task) {
    Script script = scriptOfLookahead(task);
    script.addLine(0, Tr::tr("again and again"));
    if (task.parameters[kDebiases]) {
        tellDebiasing(script);
    } else {
        tellLookahead(script, 1, Tr::tr("a few times: take lowest f"));
    }
    script.verbs[kBeginLearning] = {
        .line = script.addLine(1, Tr::tr("from the open cells inwards")),
        .sentence = Tr::tr("Every way out passes an open cell. So each closed cell can learn its h from those, the "
                           "lowest first.")};
    setLineOfLearning(script, script.addLine(2, Tr::tr("h = lowest c + h next door")));
    script.verbs[LearningVerbs::kLearn].sentence =
        Tr::tr("{cell} takes its h from its best neighbour: {h}, which is {value} above its first estimate.");
    const int move = script.addLine(1, task.parameters[kCommitment] == Commitment::SingleStep
                                           ? Tr::tr("one move to the best open cell")
                                           : Tr::tr("walk to the best open cell"));
    script.verbs[WalkerVerbs::kPlan].line = move;
    tellWalker(script, task, {.move = move, .edit = script.addLine(2, Tr::tr("stop if the way gets dearer"))});
    return script;
}

} // namespace

Algorithm describe() {
    return {.id = "lss-lrtastar",
            .name = Tr::tr("LSS-LRTA*"),
            .family = Family::RealTime,
            .summary = Tr::tr("Runs a small A*, learns the best estimates that it allows by a sweep from the open "
                              "cells inwards, and walks to the best open cell."),
            .origin = "Koenig & Sun 2009; Burns, Kiesel & Ruml 2013",
            .uses = {Use::RealTime},
            .saves = {Resource::Memory},
            .guarantees = {},
            .motion = Motion::WalksFirstUnit,
            .parameters =
                {lookaheadSpec(16),
                 {.key = kCommitment.key,
                  .label = Tr::tr("Commit to"),
                  .help = Tr::tr(
                      "After a single step the unit searches again, which costs more work and often saves walking."),
                  .options = {{"path", Tr::tr("whole path")}, {"step", Tr::tr("single step")}},
                  .optionsSayAll = true},
                 {.key = kDebiases.key,
                  .label = Tr::tr("De-bias"),
                  .help = Tr::tr("Orders the search by f̂, which adds what h is expected to fall short by. It grows "
                                 "greedier after obstacles."),
                  .kind = ParameterSpec::Kind::Switch},
                 trialsSpec(),
                 sensorSpec()},
            .ownCounters = walkerCounters(false),
            .search = Procedure([](const Task& task, auto& observer) { return walkFirst<Sweeper>(task, observer); }),
            .script = script};
}

} // namespace polku::lss_lrtastar
