#include "core/algorithms/algorithm.h"
#include "core/search/agents/learning_step.h"
#include "core/search/agents/walk_thinking.h"
#include "core/search/best_first.h"
#include "core/search/preparation.h"
#include "core/search/sectors/pieces.h"
#include "core/search/sectors/region_show.h"
#include "core/text.h"

#include <set>

namespace polku::d_lrtastar {
namespace {

constexpr Parameter<int> kBlockSide{"block"};

constexpr Verb kCut = LearningVerbs::kEnd;
constexpr Verb kTint = kCut + 1;
constexpr Verb kSpread = kCut + 2;
constexpr Verb kStoreSubgoal = kCut + 3;
constexpr Verb kLookUp = kCut + 4;
constexpr Verb kAimAtGoal = kCut + 5;
constexpr Verb kStopLookingUp = kCut + 6;

/// The column of the subgoal table that belongs to one goal's region. The others are never needed.
struct Subgoals {
    /// By region: the cell nearest to its middle.
    std::vector<Cell> representatives;
    /// By region: the first cell outside it on the way from there. Nowhere for the goal's, and without a way.
    std::vector<Cell> cells;
    std::int64_t expanded = 0;
};

std::vector<Cell> representativesOf(const Pieces& regions) {
    const auto forEachMember = [&](const auto& visit) {
        regions.map().box().forEachCell([&](Cell cell) {
            if (regions.map().isFree(cell)) {
                visit(indexOf(regions.at(cell)), cell);
            }
        });
    };
    std::vector<Cell> sums(regions.count());
    std::vector<int> sizes(regions.count());
    forEachMember([&](std::size_t region, Cell cell) {
        sums[region] = sums[region] + cell;
        ++sizes[region];
    });
    std::vector<Cell> nearest(regions.count());
    std::vector<std::int64_t> least(regions.count(), INT64_MAX);
    forEachMember([&](std::size_t region, Cell cell) {
        const Cell gap = (cell * sizes[region]) - sums[region];
        if (const auto distance = (std::int64_t{gap.x} * gap.x) + (std::int64_t{gap.y} * gap.y);
            distance < least[region]) {
            least[region] = distance;
            nearest[region] = cell;
        }
    });
    return nearest;
}

std::shared_ptr<const Subgoals> findSubgoals(const Task& task, const Pieces& regions, PieceId ofGoal) {
    Subgoals table{.representatives = representativesOf(regions), .cells = std::vector(regions.count(), kNowhere)};
    const NodeLayout& layout = task.grid().layout();
    const Node root = layout.nodeAt(table.representatives[indexOf(ofGoal)]);
    const auto cells =
        static_cast<std::size_t>(task.scene.grid.width()) * static_cast<std::size_t>(task.scene.grid.height());
    return withWaveQueue(task, [&](auto& queue) -> std::shared_ptr<const Subgoals> {
        Silent silent;
        auto wave = openFrontier<Rules{.charge = Charge::CellLeft}>(task, root, queue, ByG{}, silent);
        while (wave.hasOpen()) {
            if (wave.expanded() % 4096 == 0 && !task.goesOnPreparing(wave.expanded(), cells)) {
                return nullptr;
            }
            wave.expand(wave.closeBest(), kOpensAll);
        }
        for (std::size_t region = 0; region < regions.count(); ++region) {
            Node node = layout.nodeAt(table.representatives[region]);
            if (node != root && wave.table().isReached(node)) {
                while (indexOf(regions.at(layout.cellOf(node))) == region) {
                    node = wave.parentOf(node);
                }
                table.cells[region] = layout.cellOf(node);
            }
        }
        table.expanded = wave.expanded();
        return std::make_shared<const Subgoals>(std::move(table));
    });
}

/// Null if it was cancelled. Returns at once when the map and the goal's region are as they were.
const Subgoals* subgoalsFor(const Task& task) {
    auto& regions = task.workspace.kept<Pieces>();
    regions.update(task.scene.grid, task.parameters[kBlockSide]);
    const PieceId ofGoal = regions.at(task.scene.goal());
    return task.workspace.kept<Prepared<Subgoals>>().of(task.scene,
                                                        {1.0 * regions.sectors().side(), static_cast<double>(ofGoal)},
                                                        [&] { return findSubgoals(task, regions, ofGoal); });
}

void showRegions(const Task& task, auto& observer) {
    const auto& regions = task.workspace.kept<Pieces>();
    const int side = regions.sectors().side();
    for (const SectorId sector : regions.sectors().meeting(regions.map().box())) {
        const Box box = regions.sectors().boxOf(sector);
        // Like a chessboard, and the regions of one block in turn.
        const Cost first = (box.first.x / side % 2) + (2 * (box.first.y / side % 2));
        std::map<PieceId, Cost> tints;
        showAreas(box, task.grid().layout(), kTint, observer, [&](Cell cell) -> std::optional<Cost> {
            if (!regions.map().isFree(cell)) {
                return std::nullopt;
            }
            return tints.try_emplace(regions.at(cell), tints.empty() ? first : 3 + std::ssize(tints)).first->second;
        });
    }
}

template <class Observer>
class SubgoalSeeker : public Thinking {
public:
    SubgoalSeeker(Walker& walker, Observer& observer)
        : m_walker(walker),
          m_observer(observer),
          m_h(walker),
          m_table(subgoalsFor(walker.task)),
          m_prepared(m_table->expanded) {}

    Decision decide(const News& news) override {
        if (news.changesMapOrGoal() && !renewTable()) {
            return kHasNoPath;
        }

        if (!news.isEmpty()) {
            m_asked.clear();
        }
        if (!news.isEmpty() || m_walker.cell == m_h.target()) {
            chooseTarget(news);
        }
        const Decision decision = learnAndStep(m_walker, m_h, m_observer);
        m_walker.effort.stored = m_h.size() + std::ssize(m_table->cells);
        return decision;
    }

    void report(Outcome& outcome) override { outcome.work.own.push_back(m_prepared); }

private:
    bool renewTable() {
        const auto before = m_walker.task.workspace.template kept<Prepared<Subgoals>>().shared();
        m_table = subgoalsFor(m_walker.task);
        if (m_table != nullptr && m_table != before.get()) {
            m_prepared += m_table->expanded;
            m_observer.note(kCut, {}, {}, std::ssize(m_table->cells) * kStraight);
            if constexpr (Observer::kIsWatching) {
                showRegions(m_walker.task, m_observer);
            }
        }
        return m_table != nullptr;
    }

    void chooseTarget(const News& news) {
        const PieceId region = m_walker.task.workspace.template kept<Pieces>().at(m_walker.cell);
        const Cell subgoal = m_table->cells[indexOf(region)];
        // Subgoals could lead round in a ring, since the unit does not walk through the representatives.
        const bool isSecondTime = !m_asked.insert(region).second;
        const bool aimsAtGoal = subgoal == kNowhere || isSecondTime;
        const Cell target = aimsAtGoal ? m_walker.goal() : subgoal;
        const Verb ofGoal = isSecondTime ? kStopLookingUp : kAimAtGoal;
        m_observer.note(aimsAtGoal ? ofGoal : kLookUp, m_walker.node(), m_walker.layout().nodeAt(target), 0);
        if (target != m_h.target() || news.isNewGoal || news.isCheaper) {
            m_h.startOver(target, m_observer);
        }
        dropPlan(m_observer);
        showSubgoal(m_walker, target, m_observer);
    }

    Walker& m_walker;
    Observer& m_observer;
    LearnedValues m_h;
    const Subgoals* m_table;
    std::int64_t m_prepared;
    std::set<PieceId> m_asked;
};

void showPreprocessing(const Task& task, Recorder& recorder) {
    const Subgoals& table = *subgoalsFor(task);
    const NodeLayout& layout = task.grid().layout();
    recorder.note(kCut, {}, {}, std::ssize(table.cells) * kStraight);
    showRegions(task, recorder);
    if (!task.parameters[kShowsPreparing]) {
        return;
    }
    const Node root =
        layout.nodeAt(table.representatives[indexOf(task.workspace.kept<Pieces>().at(task.scene.goal()))]);
    recorder.note(kSpread, root, root, table.expanded * kStraight);
    for (std::size_t region = 0; region < table.cells.size(); ++region) {
        if (table.cells[region] != kNowhere) {
            recorder.note(kStoreSubgoal, layout.nodeAt(table.cells[region]),
                          layout.nodeAt(table.representatives[region]), 0);
        }
    }
}

template <class Observer>
Outcome search(const Task& task, Observer& observer) {
    if constexpr (Observer::kIsWatching) {
        showPreprocessing(task, observer);
    }
    return walkFirst<SubgoalSeeker>(task, observer);
}

Script script(const Task& task) {
    constexpr std::size_t kRegions = WalkerSheets::kEnd;
    Script script = scriptOfStepper(task);
    script.sheets.push_back({.liesBeneath = true});
    const int cut = script.addLine(0, Tr::tr("cut the map into regions"));
    const int spread = script.addLine(0, Tr::tr("search back from the goal's"));
    const int store = script.addLine(0, Tr::tr("give each region a subgoal"));
    const int tick = script.addLine(0, Tr::tr("each tick"));
    const int lookUp = script.addLine(1, Tr::tr("at a subgoal, look up the next"));
    const int move = tellStepping(script, 1);
    script.verbs[kCut] = {
        Effect::Clear,
        kRegions,
        Role::None,
        cut,
        Tr::tr("Cut the map into blocks. The cells that are joined within one make a region. Regions: {value}."),
        Tr::tr("Preprocessing")};
    script.verbs[kTint] = {Effect::Area, kRegions, Role::Region};
    script.verbs[kSpread] = {.line = spread,
                             .sentence = Tr::tr("Run Dijkstra backwards from {cell}, the middle of the goal's region. "
                                                "Cells expanded: {value}.")};
    script.verbs[kStoreSubgoal] = {Effect::Link, kRegions, Role::GraphEdge, store,
                                   Tr::tr("The best way from {target}, the middle of a region, leaves it for {cell}. "
                                          "That is the region's subgoal.")};
    script.verbs[kLookUp] = {.line = lookUp,
                             .sentence = Tr::tr("The region of {cell} has {target} as its subgoal. The unit heads "
                                                "there, with fresh estimates.")};
    script.verbs[kAimAtGoal] = {
        .line = lookUp, .sentence = Tr::tr("{cell} is in the goal's region, so the unit heads for the goal itself.")};
    script.verbs[kStopLookingUp] = {.line = lookUp,
                                    .sentence = Tr::tr("The subgoals have led back to a region that the unit has been "
                                                       "in. From now on it heads for the goal itself.")};
    script.labels[Role::GraphEdge] = Tr::tr("Middle to subgoal");
    tellWalker(script, task,
               {.setOut = tick, .move = move, .edit = script.addLine(1, Tr::tr("on edits, preprocess again"))});
    return script;
}

} // namespace

Algorithm describe() {
    return {.id = "d-lrtastar",
            .name = Tr::tr("D LRTA*"),
            .family = Family::RealTime,
            .summary = Tr::tr("LRTA* that heads for nearby subgoals from a table, where its estimate seldom misleads "
                              "it. The table is made before the walk."),
            .origin = "Bulitko et al. 2008",
            .interpretation = Tr::tr("Regions are cut from square blocks, the lookahead is one move, and the table is "
                                     "made for the goal's region alone."),
            .uses = {Use::RealTime},
            .guarantees = {},
            .motion = Motion::WalksFirstUnit,
            .parameters =
                {{.key = kBlockSide.key,
                  .label = Tr::tr("Block"),
                  .help = Tr::tr(
                      "The side of a block, in cells. Small ones leave less to learn, and make the table larger."),
                  .kind = ParameterSpec::Kind::Integer,
                  .initial = 8,
                  .minimum = Sectors::kShortestSide,
                  .maximum = Sectors::kLongestSectorSide},
                 showsPreparingSpec()},
            .ownCounters = walkerCounters(false, {preparingCounter()}),
            .prepare = subgoalsFor,
            .search = Procedure([](const Task& task, auto& observer) { return search(task, observer); }),
            .script = script};
}

} // namespace polku::d_lrtastar
