#include "core/algorithms/algorithm.h"
#include "core/search/best_first.h"
#include "core/search/best_first_script.h"
#include "core/text.h"

namespace polku::bidirectional_astar {
namespace {

constexpr Rules kForward{};
constexpr Rules kBackward{.charge = Charge::CellLeft, .number = 1};

/// One for each side.
constexpr Verb kMeet = FrontierVerbs::of(2).begin;

[[gnu::flatten]] Outcome searchBothWays(const Task& task, const auto& queueOf, auto& observer) {
    const ByF toGoal{estimateTo(task.scene.goal(), task)};
    const ByF toStart{estimateTo(task.scene.start(), task)};
    const Cost firstF = toGoal(task.scene.start(), 0);
    auto forward = openFrontier<kForward>(task, task.start(), queueOf(firstF, 0), toGoal, observer);
    auto backward = openFrontier<kBackward>(task, task.goal(), queueOf(firstF, 1), toStart, observer);

    Node meeting = task.start();
    Cost best = task.start() == task.goal() ? 0 : kInfinite;
    const auto advance = [&](auto& side, const auto& other, Verb meet) {
        side.expand(side.closeBest(), [&](Node opened) {
            if (other.table().isReached(opened) && side.table().g(opened) + other.table().g(opened) < best) {
                meeting = opened;
                best = side.table().g(opened) + other.table().g(opened);
                observer.detail(meet, opened, opened, best);
            }
            return false;
        });
    };

    // First contact is not the answer: a cheaper path may remain until one side's lowest f has caught up with it.
    for (std::int64_t turn = 0; forward.hasOpen() && backward.hasOpen(); ++turn) {
        if (best < kInfinite && best <= std::max(forward.bestPriority(), backward.bestPriority())) {
            break;
        }
        if (task.isCancelledAt(turn)) {
            return {.status = Status::Cancelled};
        }
        if (turn % 2 == 0) {
            advance(forward, backward, kMeet);
        } else {
            advance(backward, forward, kMeet + 1);
        }
        observer.plot(kOpenListSize, forward.openCount() + backward.openCount());
    }

    const Work work{.expanded = forward.expanded() + backward.expanded(),
                    .generated = forward.generated() + backward.generated()};
    if (best == kInfinite) {
        return {.status = Status::Unreachable, .work = work};
    }
    Path path = forward.pathToRoot(meeting);
    std::ranges::reverse(path);
    const Path rest = backward.pathToRoot(meeting);
    path.insert(path.end(), rest.begin() + 1, rest.end());
    return {.status = Status::Found, .path = std::move(path), .work = work};
}

Outcome search(const Task& task, auto& observer) {
    return withQuickestQueue(task, estimateTo(task.scene.goal(), task).isConsistent(),
                             [&](const auto& queueOf) { return searchBothWays(task, queueOf, observer); });
}

Sheet sheetTowards(Cell target, const Task& task, Rules rules, const QString& title) {
    const Estimate h = estimateTo(target, task);
    Sheet sheet = sheetOfAStar(task, h, rules);
    sheet.queue = queueBy(columnF(h), task.parameters[kTies], title);
    return sheet;
}

Script script(const Task& task) {
    Script script;
    script.sheets = {sheetTowards(task.scene.goal(), task, kForward, Tr::tr("Open list from the start")),
                     sheetTowards(task.scene.start(), task, kBackward, Tr::tr("Open list from the goal"))};
    const int begin = script.addLine(0, Tr::tr("open the start and the goal"));
    script.addLine(0, Tr::tr("while a cheaper path may exist"));
    const int take = script.addLine(1, Tr::tr("in turn, take a side's lowest f"));
    script.addLine(1, Tr::tr("for each neighbour"));
    const int test = script.addLine(2, Tr::tr("if not closed, and cheaper"));
    const int improve = script.addLine(3, Tr::tr("set its g and parent"));
    const int open = script.addLine(3, Tr::tr("open it"));
    const int meet = script.addLine(3, Tr::tr("keep the best meeting"));
    const int end = script.addLine(0, Tr::tr("join the two halves, if any"));

    FrontierTelling telling{
        .begin = {begin, Tr::tr("Open the start, {cell}, and the goal. A search sets out from each.")},
        .take = {take, Tr::tr("The start's side takes {cell}, its lowest f. That is {f}: {g} from the start plus an "
                              "estimated {h} to the goal.")},
        .open = {open},
        .improve = {improve},
        .keepOpen = {test},
        .keepClosed = {test}};
    tellFrontier(script, kForward.number, telling);
    telling.begin.sentence = Tr::tr("Open the goal, {cell}, for a second search that heads for the start.");
    telling.take.sentence = Tr::tr("The goal's side takes {cell}, its lowest f. That is {f}: {g} to the goal plus an "
                                   "estimated {h} from the start.");
    telling.openRole = Role::OpenFromGoal;
    telling.closedRole = Role::ClosedFromGoal;
    tellFrontier(script, kBackward.number, telling);

    for (const int side : {kForward.number, kBackward.number}) {
        script.verbs[kMeet + side] = {.sheet = static_cast<std::size_t>(side),
                                      .line = meet,
                                      .sentence = Tr::tr("Both sides have reached {cell}. A path through it costs "
                                                         "{value}, the best so far, but a cheaper one may remain.")};
    }
    tellEndings(script,
                {end, Tr::tr("One side has nothing left that promises less than the best meeting. Join the two halves "
                             "there: the path costs {value}.")},
                {end, Tr::tr("One side has run out of open cells without meeting the other, so there is no path.")});
    return script;
}

} // namespace

Algorithm describe() {
    return {.id = "bidirectional-astar",
            .name = Tr::tr("Bidirectional A*"),
            .family = Family::AStar,
            .summary = Tr::tr("Runs A* from both ends in turn. It goes on after they meet, until no cheaper path can "
                              "remain."),
            .origin = "Pohl 1971",
            .uses = {Use::SavesResources},
            .guarantees = {.optimal = true},
            .parameters = {heuristicSpec(), neighbourOrderSpec(), tiesSpec()},
            .search = Procedure([](const Task& task, auto& observer) { return search(task, observer); }),
            .script = script};
}

} // namespace polku::bidirectional_astar
