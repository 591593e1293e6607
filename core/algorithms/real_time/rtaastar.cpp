#include "core/algorithms/algorithm.h"
#include "core/search/agents/itinerary.h"
#include "core/search/agents/lookahead.h"
#include "core/search/agents/walk_thinking.h"
#include "core/text.h"

namespace polku::rtaastar {
namespace {

constexpr Parameter<std::size_t> kMostMoves{"moves"};

template <class Observer>
class Adapter : public Thinking {
public:
    Adapter(Walker& walker, Observer& observer) : m_walker(walker), m_observer(observer), m_h(walker) {}

    Decision decide(const News& news) override {
        m_h.heed(news, m_observer);
        m_way.heed(news, m_walker.grid());
        if (m_way.isEmpty()) {
            const std::optional<Path> path =
                adaptAndPlan(m_walker, m_h, m_lookahead, m_observer,
                             [](auto& frontier, Node node) { frontier.expand(node, kOpensAll); });
            if (!path) {
                return kHasNoPath;
            }
            m_way = Itinerary(*path, m_walker.grid(), m_mostMoves > 0 ? m_mostMoves : SIZE_MAX);
        }
        return m_way.takeNext();
    }

private:
    Walker& m_walker;
    Observer& m_observer;
    LearnedValues m_h;
    std::int64_t m_lookahead = m_walker.task.parameters[kLookahead];
    std::size_t m_mostMoves = m_walker.task.parameters[kMostMoves];
    Itinerary m_way;
};

Script script(const Task& task) {
    Script script = scriptOfLookahead(task);
    script.addLine(0, Tr::tr("again and again"));
    const int move = tellAdapting(script, 1);
    tellWalker(script, task, {.move = move, .edit = script.addLine(2, Tr::tr("stop if the way gets dearer"))});
    return script;
}

} // namespace

Algorithm describe() {
    return {.id = "rtaastar",
            .name = Tr::tr("RTAA*"),
            .family = Family::RealTime,
            .summary = Tr::tr("Runs a small A*, raises all of its closed cells' estimates in one sweep, and walks to "
                              "the best open cell. Its learning is cheap, and weaker than LSS-LRTA*'s."),
            .origin = "Koenig & Likhachev 2006",
            .uses = {Use::RealTime},
            .saves = {Resource::Time},
            .guarantees = {},
            .motion = Motion::WalksFirstUnit,
            .parameters =
                {lookaheadSpec(16),
                 {.key = kMostMoves.key,
                  .label = Tr::tr("Moves"),
                  .help = Tr::tr(
                      "The most moves after one search. With 0 the unit walks all the way to the best open cell."),
                  .kind = ParameterSpec::Kind::Integer,
                  .maximum = 1000},
                 trialsSpec(),
                 sensorSpec()},
            .ownCounters = walkerCounters(false),
            .search = Procedure([](const Task& task, auto& observer) { return walkFirst<Adapter>(task, observer); }),
            .script = script};
}

} // namespace polku::rtaastar
