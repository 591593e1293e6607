#include "core/search/agents/learning.h"

#include "core/search/best_first_script.h"
#include "core/text.h"

namespace polku {
namespace {

Column columnLearnedH(const EstimateOfEntry& learned) {
    Column column = columnH(learned);
    column.help = Tr::tr("The estimated cost of the rest of the way, as the unit has learned it");
    return column;
}

/// For a sheet whose first companion has the learned values.
EstimateOfEntry learnedEstimate(const Task& task) {
    return [first = estimateOfWalk(task)](const Entry& entry) {
        return first.aimedAt(entry.aim)(entry.cell) + entry.companions[0].value_or(0);
    };
}

Script scriptOfLearner(const Task& task, Sheet search) {
    search.companions = {WalkerSheets::kLearned};
    Script script = scriptOfWalker(task, std::move(search));
    script.sheets[WalkerSheets::kLearned].columns = {columnLearnedH([first = estimateOfWalk(task)](const Entry& entry) {
        return first.aimedAt(entry.aim)(entry.cell) + entry.value;
    })};
    script.verbs[WalkerVerbs::kArrive] = {Effect::Clear, WalkerSheets::kSearch};
    script.verbs[LearningVerbs::kForget] = {Effect::Clear, WalkerSheets::kLearned};
    script.verbs[LearningVerbs::kLearn] = {Effect::Mark, WalkerSheets::kLearned, Role::Learned};
    script.verbs[LearningVerbs::kLearnNothing] = {
        Effect::Mark, WalkerSheets::kSearch, Role::None, 0,
        Tr::tr("The first estimate of {cell}, {h}, holds so far, so there is nothing to store.")};
    return script;
}

} // namespace

ParameterSpec lookaheadSpec(int initial) {
    return {.key = kLookahead.key,
            .label = Tr::tr("Lookahead"),
            .help = Tr::tr("The most cells that one search expands. More of them learn faster, and make the move that "
                           "waits for them slower."),
            .kind = ParameterSpec::Kind::Integer,
            .initial = 1.0 * initial,
            .minimum = 1,
            .maximum = 1'000'000};
}

Script scriptOfStepper(const Task& task) {
    const EstimateOfEntry h = learnedEstimate(task);
    Column score = columnF(h);
    score.label = Tr::tr("c + h");
    score.help = Tr::tr("The neighbour's score: the move, and the estimate from there");
    const auto keyOf = [h](const Entry& entry) {
        return QueueSpec::Key{entry.value + h(entry), h(entry),
                              static_cast<int>(directionOf(entry.cell - entry.target))};
    };
    Script script = scriptOfLearner(
        task, {.columns = {{"c", Tr::tr("c"), Tr::tr("The cost of the move")}, columnLearnedH(h), score},
               .mainColumn = 2,
               .queue = QueueSpec{Tr::tr("Neighbours"), keyOf}});
    script.labels[Role::Open] = Tr::tr("Neighbour");
    return script;
}

int tellStepping(Script& script, int depth) {
    const int score = script.addLine(depth, Tr::tr("score each neighbour: c + h"));
    const int learn = script.addLine(depth, Tr::tr("raise h here to the lowest"));
    script.verbs[LearningVerbs::kLookAround] = {
        Effect::Clear, WalkerSheets::kSearch, Role::None, score,
        Tr::tr("The unit scores the neighbours of {cell}. No way from here can cost less than the lowest score, so its "
               "own h is raised to that.")};
    script.verbs[LearningVerbs::kScore] = {
        Effect::Mark, WalkerSheets::kSearch, Role::Open, score,
        Tr::tr("{cell} scores {f}: {c} for the move, and an estimated {h} from there.")};
    script.verbs[LearningVerbs::kLearn].sentence =
        Tr::tr("The h of {cell} is now {h}, which is {value} above its first estimate.");
    script.verbs[LearningVerbs::kLearn].line = script.verbs[LearningVerbs::kLearnNothing].line = learn;
    return script.addLine(depth, Tr::tr("move to that neighbour"));
}

Script scriptOfLookahead(const Task& task) {
    const EstimateOfEntry h = learnedEstimate(task);
    Script script = scriptOfLearner(task, {.columns = {columnG(), columnLearnedH(h), columnF(h)},
                                           .mainColumn = 2,
                                           .arrows = Arrows::Parents,
                                           .queue = queueBy(columnF(h), Ties::LargerG),
                                           .neighbours = neighboursOf(task, kWalkersSearch)});
    script.labels[Role::Subgoal] = Tr::tr("Best open cell");
    return script;
}

void tellLookahead(Script& script, int depth, const QString& takeLine, const QString& take) {
    const int begin = script.addLine(depth, Tr::tr("open the unit's cell"));
    const int taking = script.addLine(depth, takeLine);
    const int open = script.addLine(depth + 1, Tr::tr("open its neighbours"));
    script.verbs[LearningVerbs::kLookAhead] = {
        Effect::Clear, WalkerSheets::kSearch, Role::None, begin,
        Tr::tr("The unit begins a small search from {cell}, by the estimates that it has learned.")};
    tellWalkersSearch(script, {begin, taking, open}, take);
    script.verbs[WalkerVerbs::kPlan].sentence =
        Tr::tr("The unit plans its way to the best open cell, through the search's tree. That way costs {value}.");
}

int tellAdapting(Script& script, int depth) {
    tellLookahead(script, depth, Tr::tr("a few times: take lowest f"));
    script.addLine(depth, Tr::tr("F = f of the best open cell"));
    const int learn = script.addLine(depth, Tr::tr("closed cells: h = F − g"));
    script.verbs[LearningVerbs::kAdapt] = {
        .line = learn,
        .sentence = Tr::tr("The best open cell is {cell}, with f = {value}. No path costs less, so each closed cell's "
                           "h becomes that, less its own g.")};
    script.verbs[LearningVerbs::kLearn].sentence =
        Tr::tr("The h of {cell} is now {h}, which is {value} above its first estimate.");
    script.verbs[LearningVerbs::kLearn].line = script.verbs[LearningVerbs::kLearnNothing].line = learn;
    return script.verbs[WalkerVerbs::kPlan].line = script.addLine(depth, Tr::tr("walk to the best open cell"));
}

} // namespace polku
