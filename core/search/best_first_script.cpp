#include "core/search/best_first_script.h"

#include "core/text.h"

namespace polku {
namespace {

QString orElse(const QString& text, const QString& usual) {
    return text.isEmpty() ? usual : text;
}

bool testsOnGenerating(const Task& task) {
    return task.parameters[kGoalTest] == GoalTest::WhenGenerated;
}

} // namespace

Column columnG() {
    return {.key = "g", .label = Tr::tr("g"), .help = Tr::tr("The cost of the best way found to the cell")};
}

Column columnMoves() {
    return {.key = "moves",
            .label = Tr::tr("Moves"),
            .help = Tr::tr("The number of moves from the start"),
            .kind = Column::Kind::Count};
}

Column columnH(const EstimateOfEntry& estimate) {
    return {.key = "h",
            .label = Tr::tr("h"),
            .help = Tr::tr("The estimated cost of the rest of the way"),
            .kind = Column::Kind::Estimate,
            .valueOf = estimate};
}

Column columnF(const EstimateOfEntry& estimate) {
    return {.key = "f",
            .label = Tr::tr("f"),
            .help = Tr::tr("g + h: the estimated cost of a whole path through the cell"),
            .valueOf = [estimate](const Entry& entry) { return entry.value + estimate(entry); }};
}

Column columnH(const Estimate& estimate) {
    return columnH([estimate](const Entry& entry) { return estimate(entry.cell); });
}

Column columnF(const Estimate& estimate) {
    return columnF(columnH(estimate).valueOf);
}

QueueSpec queueBy(const Column& priority, Ties ties, const QString& title) {
    return {.title = orElse(title, Tr::tr("Open list")),
            .keyOf = [priorityOf = priority.valueOf, ties](const Entry& entry) {
                const std::array tieBreakers{-entry.value, entry.order, -entry.order};
                return QueueSpec::Key{priorityOf(entry), tieBreakers.at(static_cast<std::size_t>(ties))};
            }};
}

QueueSpec queueOfOldestFirst(const QString& title) {
    return {.title = title, .keyOf = [](const Entry& entry) { return QueueSpec::Key{entry.order}; }};
}

QueueSpec queueOfNewestFirst(const QString& title) {
    return {.title = title, .keyOf = [](const Entry& entry) { return QueueSpec::Key{-entry.order}; }};
}

NeighbourSpec neighboursOf(const Task& task, Rules rules) {
    return {.order = visitingOf(task, rules).order(),
            .keepsQueued = FrontierVerbs::of(rules.number).keepOpen,
            .keepsClosed = FrontierVerbs::of(rules.number).keepClosed,
            .costOfMove = [grid = task.scene.grid, rules](Cell from, Direction direction) {
                const Cell charged = rules.charge == Charge::CellLeft ? from : from + offsetOf(direction);
                return rules.charge == Charge::OnePerMove ? kStraight : lengthOf(direction) * costOf(grid.at(charged));
            }};
}

Sheet sheetOfAStar(const Task& task, const Estimate& estimate, Rules rules) {
    return {.columns = {columnG(), columnH(estimate), columnF(estimate)},
            .mainColumn = 2,
            .arrows = Arrows::Parents,
            .queue = queueBy(columnF(estimate), task.parameters[kTies]),
            .neighbours = neighboursOf(task, rules)};
}

void tellFrontier(Script& script, int number, const FrontierTelling& telling) {
    const FrontierVerbs verbs = FrontierVerbs::of(number);
    const auto define = [&](Verb verb, Role role, const Telling& told, const QString& usual) {
        script.verbs[verb] = {.effect = role == Role::None ? Effect::Say : Effect::Mark,
                              .sheet = static_cast<std::size_t>(number),
                              .role = role,
                              .line = told.line,
                              .sentence = orElse(told.sentence, usual)};
    };
    define(verbs.begin, telling.openRole, telling.begin,
           Tr::tr("Open the start, {cell}. Nothing has been walked yet, so its g is 0."));
    define(verbs.take, telling.closedRole, telling.take,
           Tr::tr("Take {cell} from the open list: no open cell has a lower f. Its f is {f}: {g} walked plus an "
                  "estimated {h} to go."));
    define(verbs.open, telling.openRole, telling.open,
           Tr::tr("{cell} has not been reached before. Open it with g = {g} and {target} as its parent."));
    define(verbs.improve, telling.openRole, telling.improve,
           Tr::tr("The way through {target} is cheaper: the g of {cell} falls from {was} to {g}, and {target} becomes "
                  "its parent."));
    define(
        verbs.keepOpen, Role::None, telling.keepOpen,
        Tr::tr(
            "{cell} is already open with g = {g}. The way through {target} would cost {offer}, which is no better."));
    define(verbs.keepClosed, Role::None, telling.keepClosed, Tr::tr("{cell} is already closed, so it is left alone."));
    script.verbs[verbs.begin].phase = orElse(telling.phase, Tr::tr("Search"));
    script.series = {Tr::tr("Open list size")};
}

void tellEndings(Script& script, const Telling& found, const Telling& unreachable) {
    script.verbs[Verb::Found] = {
        .effect = Effect::Draw,
        .role = Role::Route,
        .line = found.line,
        .sentence = orElse(found.sentence,
                           Tr::tr("Follow the parents back from the goal to the start. The path costs {value}.")),
        .phase = Tr::tr("Path")};
    script.verbs[Verb::Unreachable] = {
        .line = unreachable.line,
        .sentence = orElse(unreachable.sentence,
                           Tr::tr("No cell is left open and the goal was never reached, so there is no path.")),
        .phase = Tr::tr("No path")};
    script.verbs[Verb::GaveUp] = {.line = unreachable.line,
                                  .sentence =
                                      Tr::tr("The budget has run out. A path exists, but it has not been found."),
                                  .phase = Tr::tr("Gave up")};
}

int lineOfSuccessors(const Task& task) {
    return testsOnGenerating(task) ? 4 : 5;
}

Script scriptOfSearch(const Task& task, Sheet sheet, const SearchWording& wording) {
    Script script;
    script.sheets = {std::move(sheet)};
    const QString goalLine = Tr::tr("if it is the goal, stop");
    const int begin = script.addLine(0, Tr::tr("open the start"));
    script.addLine(0, Tr::tr("while cells are open"));
    const int take = script.addLine(1, wording.takeLine);
    for (const QString& line : wording.takenLines) {
        script.addLine(1, line);
    }
    int goalTest = testsOnGenerating(task) ? 0 : script.addLine(1, goalLine);
    script.addLine(1, orElse(wording.eachLine, Tr::tr("for each neighbour")));
    for (const QString& line : wording.neighbourLines) {
        script.addLine(2, line);
    }
    const int test = script.addLine(2, orElse(wording.testLine, Tr::tr("if not closed, and cheaper")));
    const int setParent = script.addLine(3, orElse(wording.parentLine, Tr::tr("set its g and parent")));
    const int open = script.addLine(3, orElse(wording.openLine, Tr::tr("open it")));
    if (testsOnGenerating(task)) {
        goalTest = script.addLine(3, goalLine);
    }
    const int end = script.addLine(0, Tr::tr("return the path, if any"));

    tellFrontier(script, 0,
                 {.begin = {begin, wording.begin},
                  .take = {take, wording.take},
                  .open = {open, wording.open},
                  .improve = {setParent, wording.improve},
                  .keepOpen = {test, wording.keepOpen},
                  .keepClosed = {test}});
    script.verbs[kTakeGoal] = {.effect = Effect::Mark,
                               .role = Role::Closed,
                               .line = goalTest,
                               .sentence = Tr::tr("Take {cell}. It is the goal, so the search stops.")};
    script.verbs[kMeetGoal] = {.line = goalTest,
                               .sentence = Tr::tr("{cell} is the goal, so the search stops as soon as it is opened."),
                               .endsStep = true};
    const QString afterIgnoringCosts = Tr::tr("Follow the parents back from the goal. This search takes no notice of "
                                              "costly ground; on the real map its path costs {value}.");
    tellEndings(script,
                {end, wording.ignoresCosts && task.scene.grid.highestCost() > 1 ? afterIgnoringCosts : QString()},
                {end});
    return script;
}

} // namespace polku
