#include "core/search/agents/lookahead.h"

#include "core/search/best_first_script.h"
#include "core/text.h"

namespace polku {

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

Script scriptOfLookahead(const Task& task) {
    const Column h = columnOfLearnedH(task);
    Script script = scriptOfLearner(task, {.columns = {columnG(), h, columnF(h.valueOf)},
                                           .mainColumn = 2,
                                           .arrows = Arrows::Parents,
                                           .queue = queueBy(columnF(h.valueOf), Ties::LargerG),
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
        Tr::tr("The unit plans its way through the search's tree, as far as that sees. That much costs {value}.");
}

int tellAdapting(Script& script, int depth) {
    tellLookahead(script, depth, Tr::tr("a few times: take lowest f"));
    script.addLine(depth, Tr::tr("F = f of the best open cell"));
    const int learn = script.addLine(depth, Tr::tr("closed cells: h = F − g"));
    script.verbs[LearningVerbs::kAdapt] = {
        .line = learn,
        .sentence = Tr::tr("The best open cell is {cell}, with f = {value}. No path costs less, so each closed cell's "
                           "h becomes that, less its own g.")};
    setLineOfLearning(script, learn);
    return script.verbs[WalkerVerbs::kPlan].line = script.addLine(depth, Tr::tr("walk to the best open cell"));
}

} // namespace polku
