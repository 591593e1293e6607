#include "core/algorithms/algorithm.h"
#include "core/search/agents/front_search.h"
#include "core/search/agents/itinerary.h"
#include "core/search/agents/walk_thinking.h"
#include "core/text.h"

namespace polku::modstar_lite {
namespace {

enum class Choice : std::uint8_t { Balanced, Shortest, Safest, WithinLimit };

constexpr Parameter<Choice> kChoice{"choice"};
constexpr Parameter<double> kRiskWeight{"risk-weight"};
constexpr Parameter<std::int64_t> kRiskLimit{"risk-limit"};

constexpr Verb kShowAlternative = FrontVerbs::kEnd;

template <class Observer>
class Weigher : public Thinking {
public:
    Weigher(Walker& walker, Observer& observer) : m_walker(walker), m_observer(observer) {}

    [[nodiscard]] bool provesFailure() const override { return true; }

    Decision decide(const News& news) override {
        if (news.isNewGoal) {
            m_search = std::make_unique<FrontSearch<Observer>>(m_walker, m_observer);
        } else if (beginRepair(news, m_observer) && !m_search->heed(news.cells)) {
            return kHasNoPath;
        }
        if (!news.isEmpty() && !m_search->repair()) {
            m_walker.givesUp =
                Tr::tr("there are over %1 trade-offs").arg(countText(FrontSearch<Observer>::kMostTradeOffs));
            return kHasNoPath;
        }
        if (!news.isEmpty()) {
            chooseRoute(m_search->front());
        }
        if (m_way.isEmpty()) {
            return kHasNoPath;
        }
        m_spent = m_spent + TradeOff{m_walker.grid().costOfMove(m_walker.node(), m_way.next()),
                                     m_walker.task.scene.riskAt(m_walker.cell + offsetOf(m_way.next()))};
        return m_way.takeNext();
    }

    void report(Outcome& outcome) override {
        outcome.work.own.insert(outcome.work.own.end(), {m_spent.risk, m_firstFrontSize});
        if (!m_walker.task.scene.threats.isEmpty()) {
            const Parameters& parameters = m_walker.task.parameters;
            const bool isOver = parameters[kChoice] == Choice::WithinLimit && m_spent.risk > parameters[kRiskLimit];
            outcome.remark =
                (isOver ? Tr::tr("risk %1, over the limit") : Tr::tr("risk %1")).arg(countText(m_spent.risk));
            outcome.plots = std::move(m_plots);
        }
    }

private:
    void chooseRoute(const std::vector<TradeOff>& front) {
        m_way = {};
        if (front.empty()) {
            showResult(m_walker, kInfinite, m_observer, [] { return Path(); });
            return;
        }
        const std::size_t chosen = choiceAmong(front);
        const Path route = m_search->routeOf(front[chosen]);
        m_way = Itinerary(route, m_walker.grid());
        m_firstFrontSize = m_firstFrontSize > 0 ? m_firstFrontSize : std::ssize(front);
        showResult(m_walker, front[chosen].length, m_observer, [&]() -> const Path& { return route; });
        m_observer.change(FrontVerbs::kNoteRisk, m_walker.node(), m_walker.node(), front[chosen].risk * kStraight);
        if (!m_walker.task.scene.threats.isEmpty()) {
            showAlternatives(front, chosen);
        }
    }

    /// The front runs from the shortest to the safest.
    [[nodiscard]] std::size_t choiceAmong(const std::vector<TradeOff>& front) const {
        const Parameters& parameters = m_walker.task.parameters;
        switch (parameters[kChoice]) {
        case Choice::Shortest: return 0;
        case Choice::Safest: return front.size() - 1;
        case Choice::WithinLimit:
            return std::find_if(front.begin(), front.end() - 1,
                                [&](TradeOff one) { return m_spent.risk + one.risk <= parameters[kRiskLimit]; }) -
                   front.begin();
        case Choice::Balanced: break;
        }
        return std::ranges::min_element(front, {},
                                        [weight = parameters[kRiskWeight]](TradeOff one) {
                                            return inCells(one.length) + (weight * static_cast<double>(one.risk));
                                        }) -
               front.begin();
    }

    void showAlternatives(const std::vector<TradeOff>& front, std::size_t chosen) {
        constexpr std::size_t kMostDrawn = 24;
        Plot plot{.id = "trade_offs",
                  .title = m_plots.empty() ? Tr::tr("Trade-offs: click one to take it")
                                           : Tr::tr("Trade-offs after a change"),
                  .xTitle = Tr::tr("Cost"),
                  .yTitle = Tr::tr("Risk"),
                  .form = Plot::Form::Dots,
                  .chosen = chosen,
                  .firstStep = m_observer.currentStep()};
        for (std::size_t index = 0; index < front.size(); ++index) {
            const TradeOff whole = m_spent + front[index];
            plot.dots.push_back({inCells(whole.length), static_cast<double>(whole.risk), plot.firstStep});
            // A limit holds from the start, so it could not be sure of leading to a later choice.
            if (m_plots.empty()) {
                Parameters& picking = plot.dots.back().pickedBy.emplace(m_walker.task.parameters);
                picking.set(kChoice.key, static_cast<double>(Choice::WithinLimit));
                picking.set(kRiskLimit.key, static_cast<double>(whole.risk));
            }
            if (index != chosen &&
                ((front.size() - 1 - index) % ((front.size() / kMostDrawn) + 1) == 0 || index == 0)) {
                m_observer.draw(Rank::Change, kShowAlternative, {}, 0,
                                [&] { return centresOf(cornersOf(m_search->routeOf(front[index]))); });
            }
        }
        m_plots.push_back(std::move(plot));
    }

    Walker& m_walker;
    Observer& m_observer;
    std::unique_ptr<FrontSearch<Observer>> m_search;
    Itinerary m_way;
    TradeOff m_spent;
    std::int64_t m_firstFrontSize = 0;
    std::vector<Plot> m_plots;
};

Script script(const Task& task) {
    constexpr std::size_t kOfLengths = WalkerSheets::kEnd;
    constexpr std::size_t kOfRisks = WalkerSheets::kEnd + 1;
    Script script = scriptOfWalker(
        task,
        {.columns = {{"size", Tr::tr("Trade-offs"),
                      Tr::tr("The ways to the goal that no other beats in both cost and risk"), Column::Kind::Count}}});
    script.sheets.push_back({.companions = {kOfRisks}});
    script.sheets.emplace_back();
    script.sheets[WalkerSheets::kPlan].companions = {kOfRisks};
    script.labels.insert({{Role::Open, Tr::tr("g ≠ rhs")}, {Role::Closed, Tr::tr("g = rhs")}});
    const int begin = script.addLine(0, Tr::tr("the goal has (cost 0, risk 0)"));
    script.addLine(0, Tr::tr("take the lowest trade-off"));
    script.addLine(1, Tr::tr("park it if it cannot win"));
    const int add = script.addLine(1, Tr::tr("if it is new, add it to g"));
    const int remove = script.addLine(1, Tr::tr("if it is gone, remove it"));
    script.addLine(1, Tr::tr("refresh rhs next door"));
    const int move = script.addLine(0, Tr::tr("choose one, and walk it"));
    const int edit = script.addLine(1, Tr::tr("on edits, refresh rhs there"));

    script.verbs[FrontVerbs::kAdd] = {
        Effect::Mark, kOfLengths, Role::Noted, add,
        Tr::tr("{cell} has a way to the goal with cost {value} and risk {companion}. None of "
               "its others is as good in both, so it is kept.")};
    script.verbs[FrontVerbs::kRemove] = {Effect::Mark, kOfLengths, Role::Noted, remove,
                                         Tr::tr("The way from {cell} with cost {value} and risk {companion} is gone or "
                                                "beaten, so it is dropped.")};
    script.verbs[FrontVerbs::kNoteRisk] = {Effect::Mark, kOfRisks, Role::Noted};
    script.verbs[FrontVerbs::kShowQueued] = {Effect::Mark, WalkerSheets::kSearch, Role::Open};
    script.verbs[FrontVerbs::kShowSettled] = {Effect::Mark, WalkerSheets::kSearch, Role::Closed};
    script.verbs[FrontVerbs::kShowEmpty] = {Effect::Mark, WalkerSheets::kSearch};
    script.verbs[kShowAlternative] = {Effect::Draw, WalkerSheets::kPlan, Role::Alternative};
    tellReplanning(script, task, {begin, move, edit},
                   Tr::tr("Queue what was parked, and work out the trade-offs around the change again."));
    script.verbs[WalkerVerbs::kPlan].sentence = Tr::tr("All the trade-offs from {cell} are known. The one that the "
                                                       "unit chooses has cost {value} and risk {companion}.");
    return script;
}

} // namespace

Algorithm describe() {
    return {.id = "modstar-lite",
            .name = Tr::tr("MOD* Lite"),
            .family = Family::Replanning,
            .summary = Tr::tr("D* Lite with two aims, cost and the risk of threat zones. It finds every route that no "
                              "other beats in both, and walks the one that is chosen."),
            .origin = "Oral & Polat 2012",
            .interpretation = Tr::tr("Its queue holds single trade-offs, where the original queues whole cells."),
            .uses = {Use::ChangingTerrain, Use::OtherAims},
            .guarantees = {.optimal = true},
            .motion = Motion::WalksFirstUnit,
            .parameters = {{.key = kChoice.key,
                            .label = Tr::tr("Route"),
                            .help = Tr::tr("Which of the trade-offs is walked. A click in their chart picks one too."),
                            .options = {{"balanced", Tr::tr("balanced")},
                                        {"shortest", Tr::tr("shortest")},
                                        {"safest", Tr::tr("safest")},
                                        {"limit", Tr::tr("within a limit")}},
                            .optionsSayAll = true},
                           {.key = kRiskWeight.key,
                            .label = Tr::tr("Weight of risk"),
                            .help = Tr::tr("The balanced route has the lowest cost plus this many times its risk."),
                            .kind = ParameterSpec::Kind::Real,
                            .initial = 1,
                            .maximum = 100},
                           {.key = kRiskLimit.key,
                            .label = Tr::tr("Risk limit"),
                            .help = Tr::tr(
                                "The route within a limit is the shortest with at most this risk, or else the safest."),
                            .kind = ParameterSpec::Kind::Integer,
                            .maximum = 1e12},
                           sensorSpec()},
            .ownCounters = walkerCounters(
                true, {{"risk", Tr::tr("Risk"), Tr::tr("Summed over the moves into threat zones")},
                       {"front_size", Tr::tr("Trade-offs"),
                        Tr::tr("The routes that there were to choose from at first"), CounterSpec::Kind::Count, true}}),
            .search = Procedure([](const Task& task, auto& observer) { return walkFirst<Weigher>(task, observer); }),
            .script = script};
}

} // namespace polku::modstar_lite
