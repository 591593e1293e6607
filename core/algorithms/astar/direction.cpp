#include "core/algorithms/algorithm.h"
#include "core/search/best_first.h"
#include "core/search/best_first_script.h"
#include "core/text.h"

namespace polku::direction {
namespace {

enum class Order : std::uint8_t { ByF, ByG };

constexpr Parameter<Order> kOrder{"priority"};
constexpr Parameter<bool> kFallsBack{"fallback"};

constexpr Verb kAim = kAfterGoalVerbs;
constexpr Verb kPutOff = kAim + 1;
constexpr Verb kReserve = kAim + 2;
constexpr Verb kRelease = kAim + 3;

Estimate estimateOf(const Task& task) {
    return estimateTo(task.scene.goal(), task, task.parameters[kOrder] == Order::ByF ? 1 : 0);
}

Outcome search(const Task& task, auto& observer) {
    const SearchGrid& grid = task.grid();
    const Node goal = task.goal();
    const ByF priority{estimateOf(task)};
    const bool fallsBack = task.parameters[kFallsBack];
    auto frontier = openFrontier(task, task.start(), emptyHeap(task), priority, observer);
    HeapQueue& reserve = emptyHeap(task, 1);
    std::int64_t released = 0;

    const auto isForward = [&](Node node, Direction direction) {
        return dot(centreOf(offsetOf(direction)), centreOf(task.scene.goal() - grid.layout().cellOf(node))) > 0;
    };
    const auto expandForwards = [&](Node node) {
        const Cost g = frontier.table().g(node);
        frontier.announce(node);
        observer.change(kAim, goal, node, 0);
        openWhere(frontier, grid, node, [&](Direction direction, Node next) {
            if (!isForward(node, direction) && !frontier.table().isReached(next)) {
                observer.detail(kPutOff, next, node, 0);
            }
            return isForward(node, direction);
        });
        if (fallsBack) {
            reserve.push(node, priority(grid.layout().cellOf(node), g), g);
            observer.change(kReserve, node, frontier.parentOf(node), g);
        }
    };
    const auto release = [&](Node node) {
        reserve.pop();
        ++released;
        observer.step(kRelease, node, node, frontier.table().g(node));
        openWhere(frontier, grid, node,
                  [&](Direction direction, Node /*next*/) { return !isForward(node, direction); });
    };

    Outcome outcome{.status = fallsBack ? Status::Unreachable : Status::GaveUp};
    while (frontier.hasOpen() || reserve.hasLive([](Node /*node*/) { return false; })) {
        if (task.isCancelledAt(frontier.expanded() + released)) {
            return {.status = Status::Cancelled};
        }
        if (!frontier.hasOpen()) {
            release(reserve.top());
        } else if (const Node node = frontier.closeBest(); node != goal) {
            expandForwards(node);
        } else {
            observer.step(kTakeGoal, goal, frontier.parentOf(goal), frontier.table().g(goal));
            GridSuccessors::writePath(frontier, goal, outcome);
            outcome.status = Status::Found;
            break;
        }
        observer.plot(kOpenListSize, frontier.openCount());
    }
    outcome.work = {.expanded = frontier.expanded() + released, .generated = frontier.generated(), .own = {released}};
    if (outcome.status == Status::GaveUp) {
        outcome.reason = Tr::tr("no forward move is left");
    }
    return outcome;
}

Script script(const Task& task) {
    constexpr std::size_t kOfReserve = 1;
    constexpr std::size_t kOfPutOff = 2;
    const bool isByF = task.parameters[kOrder] == Order::ByF;
    Script script = scriptOfSearch(
        task, sheetOfAStar(task, estimateOf(task)),
        {.takeLine = isByF ? Tr::tr("take the one with lowest f") : Tr::tr("take the one with lowest g"),
         .eachLine = Tr::tr("for each forward neighbour"),
         .take = Tr::tr("Take {cell}, with f = {f}. Only the moves that lead towards the goal are tried now.")});
    Sheet reserve = script.sheets.front();
    reserve.queue = queueBy(columnF(estimateOf(task)), Ties::LargerG, Tr::tr("Reserve"));
    script.sheets.push_back(reserve);
    script.sheets.push_back({.liesBeneath = true});
    script.labels = {{Role::CutOff, Tr::tr("Put off")}, {Role::Plan, Tr::tr("To the goal")}};
    script.verbs[kAim] = {Effect::Line, 0, Role::Plan};
    script.verbs[kPutOff] = {Effect::Mark, kOfPutOff, Role::CutOff, lineOfSuccessors(task),
                             Tr::tr("The move to {cell} does not lead towards the goal, so it is put off.")};
    if (task.parameters[kFallsBack]) {
        const int line = script.insertLine(1, Tr::tr("if none is, release a reserve"));
        script.verbs[kReserve] = {Effect::Mark, kOfReserve, Role::Reserve};
        script.verbs[kRelease] = {Effect::Mark, kOfReserve, Role::None, line,
                                  Tr::tr("No cell is open, so release the best one in reserve, {cell}, and try the "
                                         "moves that it put off.")};
    }
    script.verbs[Verb::GaveUp].sentence =
        Tr::tr("No forward move is left. There is a path, but it leads away from the goal at first.");
    return script;
}

} // namespace

Algorithm describe() {
    return {
        .id = "direction",
        .name = Tr::tr("Direction-based A*"),
        .family = Family::AStar,
        .summary = Tr::tr("Tries only the moves that lead towards the goal, and the others when those run out. It "
                          "opens fewer cells than A*, and can miss the cheapest path."),
        .origin = "Mathew 2015",
        .interpretation = Tr::tr("The test for a forward move, the order and the reserve are designed here."),
        .uses = {Use::SavesResources},
        .saves = {Resource::Memory},
        .guarantees = {},
        .parameters =
            {{.key = kOrder.key,
              .label = Tr::tr("Priority"),
              .help = Tr::tr("With g alone, direction wholly replaces the estimate, and the search floods the ground "
                             "between the ends."),
              .options = {{"f", Tr::tr("g + h")}, {"g", Tr::tr("g alone")}}},
             {.key = kFallsBack.key,
              .label = Tr::tr("Fallback"),
              .help = Tr::tr(
                  "Keeps the moves that were put off in reserve. Without it, the first dead end can stop the search."),
              .kind = ParameterSpec::Kind::Switch,
              .initial = 1}},
        .ownCounters = {{"released", Tr::tr("Released"),
                         Tr::tr("Cells taken from the reserve, which count as expanded again")}},
        .search = Procedure([](const Task& task, auto& observer) { return search(task, observer); }),
        .script = script};
}

} // namespace polku::direction
