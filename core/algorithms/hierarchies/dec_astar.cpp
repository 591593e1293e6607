#include "core/algorithms/algorithm.h"
#include "core/search/best_first_script.h"
#include "core/search/hierarchy/block_estimate.h"
#include "core/text.h"

#include <ranges>
#include <set>

namespace polku::dec_astar {
namespace {

enum class Version : std::uint8_t { First, Second };

constexpr Parameter<Version> kVersion{"version"};
constexpr Parameter<int> kBlockSide{"block"};
constexpr Parameter<double> kSlack{"slack"};

constexpr Verb kCut = Verb::FirstOwn;
constexpr Verb kOutline = kCut + 1;
constexpr Verb kRank = kCut + 2;
constexpr Verb kShowRank = kCut + 3;
constexpr Verb kBegin = kCut + 4;
constexpr Verb kRound = kCut + 5;
constexpr Verb kWork = kCut + 6;
constexpr Verb kTake = kCut + 7;
constexpr Verb kReachGoal = kCut + 8;
constexpr Verb kOpen = kCut + 9;
constexpr Verb kNoteEstimate = kCut + 10;
constexpr Verb kSend = kCut + 11;
constexpr Verb kRuleOut = kCut + 12;

template <class Observer>
class Blocks {
public:
    Blocks(const Task& task, Observer& observer)
        : m_task(task),
          m_grid(task.grid()),
          m_layout(m_grid.layout()),
          m_blocks(task.scene.grid, task.parameters[kBlockSide]),
          m_estimate(task, m_blocks),
          m_table(task.workspace.kept<NodeTable::Storage>(), m_layout),
          m_observer(observer) {}

    Outcome run() {
        showBlocks();
        if (m_task.parameters[kVersion] == Version::Second) {
            m_observer.phase();
            m_work.expanded += m_estimate.rankExits([this](Node node, Cost distance) {
                m_observer.step(kRank, node, node, distance);
                m_observer.change(kShowRank, node, node, distance);
            });
        }
        m_observer.phase();
        m_observer.note(kBegin, m_task.start(), m_task.start(), 0);
        deliver({m_task.start(), 0, {}});

        const Cost slack = inUnits(m_task.parameters[kSlack]);
        std::int64_t rounds = 0;
        for (; !m_turns.empty() && m_turns.begin()->first < m_best && !m_task.stop.stop_requested(); ++rounds) {
            playRound(std::min(m_turns.begin()->first + slack, m_best - 1));
        }

        m_work.own = {rounds, m_messagesSent};
        Outcome outcome{.status = m_task.stop.stop_requested() ? Status::Cancelled : Status::Unreachable,
                        .work = m_work};
        if (m_best < kInfinite && outcome.status != Status::Cancelled) {
            outcome.status = Status::Found;
            outcome.path = m_table.pathBack(m_task.goal(), m_task.start(), m_layout);
            std::ranges::reverse(outcome.path);
        }
        return outcome;
    }

private:
    struct Message {
        Node node;
        Cost g;
        Direction arrival;
    };

    struct Owner {
        HeapQueue open;
        /// The f of its best cell, as `m_turns` has it.
        Cost listed = kInfinite;
    };

    /// Every block whose best f is within the limit expands one cell, and then the messages arrive.
    void playRound(Cost limit) {
        m_working.clear();
        for (auto turn = m_turns.begin(); turn != m_turns.end() && turn->first <= limit; ++turn) {
            m_working.push_back(turn->second);
        }
        m_observer.note(kRound, {}, {}, std::ssize(m_working) * kStraight);
        const Cost bestBefore = m_best;
        std::ranges::for_each(m_working, [this](SectorId block) { work(block); });
        std::ranges::for_each(m_messages, [this](const Message& message) { deliver(message); });
        m_messagesSent += std::ssize(m_messages);
        m_messages.clear();
        if constexpr (Observer::kIsWatching) {
            showRuledOut(bestBefore != m_best);
        }
        m_observer.plot(kOpenListSize, std::ssize(m_working));
    }

    void work(SectorId block) {
        Owner& owner = m_owners[block];
        const Box box = m_blocks.boxOf(block);
        const Node node = owner.open.top();
        const Cell cell = m_layout.cellOf(node);
        const Cost g = m_table.g(node);
        m_table.close(node);
        ++m_work.expanded;
        m_observer.detail(node == m_task.goal() ? kReachGoal : kTake, node, parentOf(node), g);
        showBox(kWork, box);
        if (node == m_task.goal()) {
            m_best = g;
        } else {
            m_grid.forEachMove(node, [&](Direction direction, Node next) {
                const Message message{next, g + (lengthOf(direction) * m_grid.costAt(next)), direction};
                if (box.contains(cell + offsetOf(direction))) {
                    relax(message, owner);
                } else {
                    m_observer.detail(kSend, next, node, message.g);
                    m_messages.push_back(message);
                }
            });
        }
        list(block, owner);
    }

    void deliver(const Message& message) {
        const SectorId block = m_blocks.at(m_layout.cellOf(message.node));
        if (Owner& owner = m_owners[block]; relax(message, owner)) {
            list(block, owner);
        }
    }

    /// A cheaper way reopens a closed cell: blocks run ahead of each other.
    bool relax(const Message& way, Owner& owner) {
        if (m_table.isReached(way.node) && m_table.g(way.node) <= way.g) {
            return false;
        }
        const Cost h = m_estimate(way.node, m_layout.cellOf(way.node));
        if (h >= kInfinite) {
            return false;
        }
        m_work.generated += int{!m_table.isReached(way.node)};
        m_table.reach(way.node, way.g, way.arrival);
        owner.open.push(way.node, way.g + h, way.g);
        m_observer.detail(kOpen, way.node, parentOf(way.node), way.g);
        m_observer.change(kNoteEstimate, way.node, way.node, h);
        return true;
    }

    void list(SectorId block, Owner& owner) {
        Cost f = kInfinite;
        if (owner.open.hasLive([this](Node node) { return m_table.isClosed(node); })) {
            f = m_table.g(owner.open.top()) + m_estimate(owner.open.top(), m_layout.cellOf(owner.open.top()));
        }
        if (f != owner.listed) {
            m_turns.erase({std::exchange(owner.listed, f), block});
            if (f < kInfinite) {
                m_turns.emplace(f, block);
            }
        }
    }

    [[nodiscard]] Node parentOf(Node node) const {
        return node == m_task.start() ? node : m_layout.neighbour(node, opposite(m_table.arrival(node)));
    }

    void showBox(Verb verb, const Box& box) {
        m_observer.change(verb, m_layout.nodeAt(box.first), m_layout.nodeAt(box.last), 0);
    }

    void showBlocks() {
        m_observer.note(kCut, {}, {}, static_cast<Cost>(m_blocks.count()) * kStraight);
        for (std::size_t index = 0; Observer::kIsWatching && index < m_blocks.count(); ++index) {
            showBox(kOutline, m_blocks.boxOf(static_cast<SectorId>(index)));
        }
    }

    /// Of all the blocks when the bound has fallen, and otherwise of those that have just worked.
    void showRuledOut(bool hasBoundFallen) {
        if (hasBoundFallen) {
            m_working.clear();
            std::ranges::copy(std::views::values(m_turns), std::back_inserter(m_working));
        }
        for (const SectorId block : m_working) {
            if (m_best < kInfinite && m_owners[block].listed >= m_best) {
                showBox(kRuleOut, m_blocks.boxOf(block));
            }
        }
    }

    const Task& m_task;
    const SearchGrid& m_grid;
    NodeLayout m_layout;
    Sectors m_blocks;
    BlockEstimate m_estimate;
    NodeTable m_table;
    Observer& m_observer;
    std::unordered_map<SectorId, Owner> m_owners;
    /// The blocks that have open cells, by their best f.
    std::set<std::pair<Cost, SectorId>> m_turns;
    std::vector<SectorId> m_working;
    std::vector<Message> m_messages;
    /// The cost of the best path so far.
    Cost m_best = kInfinite;
    Work m_work;
    std::int64_t m_messagesSent = 0;
};

Outcome search(const Task& task, auto& observer) {
    return Blocks(task, observer).run();
}

Script script(const Task& task) {
    enum : std::uint8_t { Search, Outlines, RuledOut, Ranks, Estimates };
    const EstimateOfEntry h = [](const Entry& entry) { return entry.companions[0].value_or(0); };
    Script script;
    script.sheets = {
        {.columns = {columnG(), columnH(h), columnF(h)},
         .mainColumn = 2,
         .companions = {Estimates},
         .arrows = Arrows::Parents,
         .queue = queueBy(columnF(h), Ties::LargerG, Tr::tr("All open lists"))},
        {.liesBeneath = true, .outlinesAreas = true},
        {.liesBeneath = true},
        {.columns = {{"rank", Tr::tr("G"), Tr::tr("The least that the way from this border cell can cost")}},
         .liesBeneath = true},
        {}};
    script.series = {Tr::tr("Blocks at work")};
    script.labels = {{Role::Sector, Tr::tr("Block")},
                     {Role::Footprint, Tr::tr("At work")},
                     {Role::Funnel, Tr::tr("Message")},
                     {Role::ShadowEdge, Tr::tr("Ruled out")},
                     {Role::Settled, Tr::tr("Rank of exit")}};
    const int cut = script.addLine(0, Tr::tr("cut the map into blocks"));
    if (task.parameters[kVersion] == Version::Second) {
        script.verbs[kRank] = {
            Effect::Say,
            Ranks,
            Role::None,
            script.addLine(0, Tr::tr("rank the exits from the goal")),
            Tr::tr("If no block had a wall inside it, the way from {cell} to the goal would cost {value}."),
            Tr::tr("Ranking")};
        script.verbs[kShowRank] = {Effect::Mark, Ranks, Role::Settled};
    }
    const int begin = script.addLine(0, Tr::tr("open the start in its block"));
    const int round = script.addLine(0, Tr::tr("while some f beats the best path"));
    const int take = script.addLine(1, Tr::tr("each block near the lowest f"));
    const int open = script.addLine(2, Tr::tr("expands its best cell"));
    const int send = script.addLine(2, Tr::tr("sends what crosses its border"));
    const int end = script.addLine(0, Tr::tr("return the path, if any"));
    script.verbs.insert(
        {{kCut,
          {Effect::Say, Search, Role::None, cut,
           Tr::tr(
               "Cut the map into {value} blocks. Each has an owner, who knows only its cells and the moves out of it."),
           Tr::tr("Blocks")}},
         {kOutline, {Effect::Area, Outlines, Role::Sector}},
         {kBegin,
          {Effect::Say, Search, Role::None, begin,
           Tr::tr("The start's block begins. The others wait for their first message."), Tr::tr("Rounds")}},
         {kRound,
          {Effect::Say, Search, Role::None, round,
           Tr::tr("A round: each block whose best f is near the lowest expands one cell, all at once. Blocks at work: "
                  "{value}.")}},
         {kWork, {Effect::Outline, Search, Role::Footprint}},
         {kTake,
          {Effect::Mark, Search, Role::Closed, take, Tr::tr("A block takes its best cell, {cell}, with f = {f}.")}},
         {kReachGoal,
          {Effect::Mark, Search, Role::Closed, take,
           Tr::tr("The goal's block takes the goal: a path costs {g}. The blocks that might beat that go on.")}},
         {kOpen,
          {Effect::Mark, Search, Role::Open, open,
           Tr::tr("Open {cell} with g = {g}. By its block's best exit, h = {h}.")}},
         {kNoteEstimate, {Effect::Mark, Estimates, Role::Noted}},
         {kSend,
          {Effect::Line, Search, Role::Funnel, send,
           Tr::tr("{cell} is in another block, so send its owner a message: a way through {target} costs {value}.")}},
         {kRuleOut, {Effect::Area, RuledOut, Role::ShadowEdge}}});
    tellEndings(
        script,
        {end, Tr::tr("No block can beat the best path. Follow its parents back across the blocks: it costs {value}.")},
        {end});
    return script;
}

} // namespace

Algorithm describe() {
    return {.id = "dec-astar",
            .name = Tr::tr("DEC-A*"),
            .family = Family::Hierarchies,
            .summary = Tr::tr("Gives each block of the map a searcher of its own, and they work side by side and pass "
                              "messages. It expands more than A*, in fewer rounds."),
            .origin = "El Falou, Bouzid & Mouaddib 2012",
            .interpretation =
                Tr::tr("The rounds and both versions' heuristics are designed here. One thread plays all the blocks."),
            .uses = {Use::SavesResources},
            .guarantees = {.optimal = true},
            .parameters = {{.key = kVersion.key,
                            .label = Tr::tr("Version"),
                            .help = Tr::tr("The first estimates the way from an exit as the crow flies. The second "
                                           "ranks all the exits first, by a search from the goal."),
                            .options = {{"1", Tr::tr("1")}, {"2", Tr::tr("2")}}},
                           {.key = kBlockSide.key,
                            .label = Tr::tr("Block"),
                            .help = Tr::tr("The side of a block, in cells."),
                            .kind = ParameterSpec::Kind::Integer,
                            .initial = 10,
                            .minimum = Sectors::kShortestSide,
                            .maximum = Sectors::kLongestSectorSide},
                           {.key = kSlack.key,
                            .label = Tr::tr("Slack"),
                            .help = Tr::tr("A block works in a round if its best f is within this of the lowest. With "
                                           "0 they nearly take turns."),
                            .kind = ParameterSpec::Kind::Real,
                            .initial = 10,
                            .maximum = 100'000}},
            .ownCounters = {{"rounds", Tr::tr("Rounds"),
                             Tr::tr("The time that it would take if each block had a processor, in expansions")},
                            {"messages", Tr::tr("Messages"), Tr::tr("Ways that one block told another of")}},
            .search = Procedure([](const Task& task, auto& observer) { return search(task, observer); }),
            .script = script};
}

} // namespace polku::dec_astar
