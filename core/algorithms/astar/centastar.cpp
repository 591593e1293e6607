#include "core/algorithms/algorithm.h"
#include "core/search/best_first.h"
#include "core/search/best_first_script.h"
#include "core/text.h"

namespace polku::centastar {
namespace {

constexpr Parameter<bool> kSeals{"seal"};

constexpr Verb kShowFootprints = kAfterGoalVerbs;
constexpr Verb kOutline = kShowFootprints + 1;
constexpr Verb kChoosePair = kShowFootprints + 2;
constexpr Verb kOverlap = kShowFootprints + 3;
constexpr Verb kConnect = kShowFootprints + 4;

/// A cell and its legal neighbours, row by row.
std::vector<Cell> footprintAt(Cell centre, const SearchGrid& grid) {
    std::vector cells{centre};
    grid.forEachMove(grid.layout().nodeAt(centre),
                     [&](Direction direction, Node /*next*/) { cells.push_back(centre + offsetOf(direction)); });
    std::ranges::sort(cells, {}, [&](Cell cell) { return grid.layout().nodeAt(cell); });
    return cells;
}

struct Ends {
    /// Both of them.
    std::vector<Cell> footprints;
    /// The nearest cells of the two, unless they overlap: then the start and the goal themselves.
    Unit pair;
    bool overlap = false;
};

Ends endsOf(const Task& task) {
    const Estimate toStart = estimateTo(task.scene.start(), task);
    const Estimate toGoal = estimateTo(task.scene.goal(), task);
    const std::vector<Cell> ofGoal = footprintAt(task.scene.goal(), task.grid());
    Ends ends{.footprints = footprintAt(task.scene.start(), task.grid()), .pair = {}};
    std::pair<int, Cost> least{INT_MAX, 0};
    for (const Cell from : ends.footprints) {
        for (const Cell to : ofGoal) {
            if (const std::pair gap(squaredDistance(from, to), toStart(from) + toGoal(to)); gap < least) {
                least = gap;
                ends.pair = {.start = from, .goal = to};
            }
        }
    }
    ends.footprints.insert(ends.footprints.end(), ofGoal.begin(), ofGoal.end());
    ends.overlap = least.first == 0;
    if (ends.overlap) {
        ends.pair = {.start = task.scene.start(), .goal = task.scene.goal()};
    }
    return ends;
}

Estimate estimateOf(const Task& task, const Ends& ends) {
    return {ends.pair.goal, ends.overlap ? Heuristic::Exact : Heuristic::Euclidean, task.scene.moves,
            task.scene.grid.lowestCost()};
}

void showEnds(const Ends& ends, const NodeLayout& layout, auto& observer) {
    observer.note(kShowFootprints, {}, {}, 0);
    for (const Cell cell : ends.footprints) {
        observer.draw(Rank::Change, kOutline, {}, 0, [cell] { return outlineOf({cell, cell}, 0.06); });
    }
    observer.note(ends.overlap ? kOverlap : kChoosePair, layout.nodeAt(ends.pair.start), layout.nodeAt(ends.pair.goal),
                  0);
    observer.phase();
}

Outcome search(const Task& task, auto& observer) {
    const NodeLayout& layout = task.grid().layout();
    const Ends ends = endsOf(task);
    showEnds(ends, layout, observer);

    Scene between = task.scene;
    between.units = {ends.pair};
    const Task inner = task.on(between);
    const ByF priority{estimateOf(task, ends)};
    const bool seals = task.parameters[kSeals] && !ends.overlap;
    const auto isSealed = [&](Node node) {
        return node != inner.goal() && std::ranges::count(ends.footprints, layout.cellOf(node)) > 0;
    };
    Outcome outcome = seals ? searchToGoal(inner, emptyHeap(task), priority, observer, Avoiding(task.grid(), isSealed))
                            : searchToGoal(inner, emptyHeap(task), priority, observer);

    if (outcome.status == Status::Unreachable && seals) {
        outcome.status = Status::GaveUp;
        outcome.reason = Tr::tr("the sealed footprints are in the way");
    }
    if (outcome.status == Status::Found && inner.start() != task.start()) {
        outcome.path.insert(outcome.path.begin(), task.scene.start());
        observer.change(kConnect, inner.start(), task.start(), 0);
    }
    if (outcome.status == Status::Found && inner.goal() != task.goal()) {
        outcome.path.push_back(task.scene.goal());
        observer.change(kConnect, task.goal(), inner.goal(), 0);
    }
    return outcome;
}

Script script(const Task& task) {
    Script script = scriptOfSearch(task, sheetOfAStar(task, estimateOf(task, endsOf(task))),
                                   {.takeLine = Tr::tr("take the one with lowest f"),
                                    .begin = Tr::tr("Open {cell}, the search's own start, with g = 0.")});
    script.prependLine(Tr::tr("take their two nearest cells"));
    script.prependLine(Tr::tr("find the ends' footprints"));
    script.labels[Role::Funnel] = Tr::tr("Nearest pair");
    script.verbs[kShowFootprints] = {.line = 1,
                                     .sentence = Tr::tr("A character covers more than one cell. The footprint of each "
                                                        "end is its own cell and its neighbours."),
                                     .phase = Tr::tr("Footprints")};
    script.verbs[kOutline] = {Effect::Draw, 0, Role::Footprint};
    script.verbs[kChoosePair] = {Effect::Line, 0, Role::Funnel, 2,
                                 Tr::tr("{cell} and {target} are the nearest pair as the crow flies. A* will search "
                                        "between those, whatever walls there are.")};
    script.verbs[kOverlap] = {.line = 2,
                              .sentence = Tr::tr("The footprints overlap, so plain A* runs from {cell} to {target}.")};
    script.verbs[kConnect] = {Effect::Link, 0, Role::Connector};
    script.verbs[kTakeGoal].sentence = Tr::tr("Take {cell}. It is the search's own goal, so the search stops.");
    script.verbs[Verb::Found].sentence =
        Tr::tr("Follow the parents back, and add the moves that connect the real ends. The whole path costs {value}.");
    script.verbs[Verb::GaveUp].sentence =
        Tr::tr("No cell is left open. There is a path, but it crosses a sealed footprint.");
    return script;
}

} // namespace

Algorithm describe() {
    return {.id = "centastar",
            .name = Tr::tr("CentA*"),
            .family = Family::AStar,
            .summary = Tr::tr("Searches between the nearest cells of the two ends' footprints, not between their "
                              "centres. It can step into a dead end first."),
            .origin = "Akshya et al. 2023",
            .interpretation = Tr::tr(
                "A footprint is a cell and its neighbours, and the moves that connect the real ends are counted."),
            .uses = {Use::SavesResources},
            .guarantees = {},
            .parameters = {{.key = kSeals.key,
                            .label = Tr::tr("Seal"),
                            .help = Tr::tr(
                                "Bars the footprints' other cells from the search, which can then miss every path."),
                            .kind = ParameterSpec::Kind::Switch}},
            .search = Procedure([](const Task& task, auto& observer) { return search(task, observer); }),
            .script = script};
}

} // namespace polku::centastar
