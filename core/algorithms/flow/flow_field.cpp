#include "core/algorithms/algorithm.h"
#include "core/search/best_first.h"
#include "core/search/best_first_script.h"
#include "core/text.h"

namespace polku::flow_field {
namespace {

enum class ArrowRule : std::uint8_t { Cheapest, Lowest };

constexpr Parameter<ArrowRule> kArrowRule{"arrows"};
constexpr Rules kFromGoal{.charge = Charge::CellLeft};
constexpr Verb kPoint = FrontierVerbs::of(1).begin;

Direction lowestWay(Node node, const NodeTable& field, const SearchGrid& grid, const Visiting& visiting) {
    const auto valueOf = [&](Direction direction) { return field.g(grid.layout().neighbour(node, direction)); };
    auto pending = visiting.all(grid.movesFrom(node));
    Direction lowest = visiting.takeFirst(pending);
    while (!pending.isEmpty()) {
        lowest = std::ranges::min(lowest, visiting.takeFirst(pending), {}, valueOf);
    }
    return lowest;
}

[[gnu::flatten]] Outcome buildField(const Task& task, auto& queue, auto& observer) {
    const SearchGrid& grid = task.grid();
    const NodeLayout layout = grid.layout();
    const Node goal = task.goal();

    // The wave goes on past the start, since the field must serve units anywhere.
    auto wave = openFrontier<kFromGoal>(task, goal, queue, ByG{}, observer);
    while (wave.hasOpen()) {
        if (task.isCancelledAt(wave.expanded())) {
            return {.status = Status::Cancelled};
        }
        wave.expand(wave.closeBest(), kOpensAll);
        observer.plot(kOpenListSize, wave.openCount());
    }

    // A cell's arrow is the wave's arrival reversed. That is already the cheapest way, so only the other rule moves it.
    observer.phase();
    NodeTable field = wave.table();
    const bool isCheapest = task.parameters[kArrowRule] == ArrowRule::Cheapest;
    const Visiting& visiting = visitingOf(task, kFromGoal);
    for (int y = 0; y < task.scene.grid.height(); ++y) {
        if (task.stop.stop_requested()) {
            return {.status = Status::Cancelled};
        }
        for (int x = 0, width = task.scene.grid.width(); x < width; ++x) {
            if (const Node node = layout.nodeAt({x, y}); field.isReached(node) && node != goal) {
                if (!isCheapest) {
                    field.redirect(node, opposite(lowestWay(node, field, grid, visiting)));
                }
                const Node next = wave.parentOf(node);
                observer.step(kPoint, node, next, field.g(next));
            }
        }
    }

    if (!field.isReached(task.start())) {
        return {.status = Status::Unreachable, .work = wave.work()};
    }
    return {.status = Status::Found, .path = wave.pathToRoot(task.start()), .work = wave.work()};
}

Outcome search(const Task& task, auto& observer) {
    return withWaveQueue(task, [&](auto& queue) { return buildField(task, queue, observer); });
}

Script script(const Task& task) {
    const bool isCheapest = task.parameters[kArrowRule] == ArrowRule::Cheapest;
    const Column d{.key = "d", .label = Tr::tr("D"), .help = Tr::tr("The cost from the cell to the goal")};

    Script script;
    script.sheets = {
        {.columns = {d}, .queue = queueBy(d, task.parameters[kTies]), .neighbours = neighboursOf(task, kFromGoal)},
        {.arrows = Arrows::Flow}};
    const int begin = script.addLine(0, Tr::tr("open the goal with D = 0"));
    script.addLine(0, Tr::tr("while cells are open"));
    const int take = script.addLine(1, Tr::tr("settle the one with lowest D"));
    script.addLine(1, Tr::tr("for each neighbour"));
    const int test = script.addLine(2, Tr::tr("if this way is cheaper"));
    const int open = script.addLine(3, Tr::tr("set its D and open it"));
    script.addLine(0, Tr::tr("for each settled cell"));
    const int point =
        script.addLine(1, isCheapest ? Tr::tr("point to the lowest move + D") : Tr::tr("point to the lowest D"));
    const int follow = script.addLine(0, Tr::tr("follow the arrows"));

    tellFrontier(
        script, 0,
        {.begin = {begin, Tr::tr("The wave begins at the goal, {cell}, whose cost to the goal, D, is 0.")},
         .take = {take,
                  Tr::tr("Settle {cell}: no open cell has a lower D, so its cheapest way to the goal costs {d}.")},
         .open = {open,
                  Tr::tr("The wave reaches {cell}. Open it with D = {d}, the cost to the goal by way of {target}.")},
         .improve = {open, Tr::tr("The way through {target} is cheaper: the D of {cell} falls from {was} to {d}.")},
         .keepOpen =
             {test,
              Tr::tr("{cell} already has D = {d}. The way through {target} would cost {offer}, which is no better.")},
         .keepClosed = {test, Tr::tr("{cell} is already settled, so it is left alone.")},
         .closedRole = Role::Settled,
         .phase = Tr::tr("Cost wave")});
    script.verbs[kPoint] = {
        .effect = Effect::Mark,
        .sheet = 1,
        .role = Role::Flow,
        .line = point,
        .sentence =
            isCheapest
                ? Tr::tr("Point {cell} {towards}: the move to {target} plus its D of {value} is the cheapest way on.")
                : Tr::tr("Point {cell} {towards}: no neighbour has a lower D than {target}, at {value}."),
        .phase = Tr::tr("Arrows")};
    tellEndings(
        script,
        {follow,
         Tr::tr(
             "Follow the arrows from the start. The path costs {value}, and any other unit can use the same arrows.")},
        {follow, Tr::tr("The wave never reached the start, so it has no arrow and there is no path.")});
    return script;
}

} // namespace

Algorithm describe() {
    return {.id = "flow-field",
            .name = Tr::tr("Flow field"),
            .family = Family::Flow,
            .summary = Tr::tr("Spreads costs from the goal over the whole map, then gives every cell an arrow. One "
                              "field serves any number of units."),
            .origin = "Dijkstra 1959; Emerson 2013",
            .uses = {Use::ManyUnits},
            .guarantees = {.optimal = true},
            .parameters = {{.key = kArrowRule.key,
                            .label = Tr::tr("Arrows"),
                            .help = Tr::tr("Games often point to the lowest neighbour. That ignores what the move "
                                           "there costs, so the path may not be the cheapest."),
                            .options = {{"cheapest", Tr::tr("to the cheapest way")},
                                        {"lowest", Tr::tr("to the lowest neighbour")}}},
                           neighbourOrderSpec(),
                           tiesSpec()},
            .search = Procedure([](const Task& task, auto& observer) { return search(task, observer); }),
            .script = script};
}

} // namespace polku::flow_field
