#include "core/search/agents/learning_step.h"

#include "core/search/best_first_script.h"
#include "core/text.h"

namespace polku {

Script scriptOfStepper(const Task& task) {
    const Column h = columnOfLearnedH(task);
    Column score = columnF(h.valueOf);
    score.label = Tr::tr("c + h");
    score.help = Tr::tr("The neighbour's score: the move, and the estimate from there");
    const auto keyOf = [hOf = h.valueOf](const Entry& entry) {
        return QueueSpec::Key{entry.value + hOf(entry), hOf(entry),
                              static_cast<int>(directionOf(entry.cell - entry.target))};
    };
    Script script = scriptOfLearner(task, {.columns = {{"c", Tr::tr("c"), Tr::tr("The cost of the move")}, h, score},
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
        Tr::tr(
            "The best neighbour of {cell} scores {value}. That is what its own h says, so there is nothing to learn.")};
    script.verbs[LearningVerbs::kLookAndLearn] = {
        Effect::Clear, WalkerSheets::kSearch, Role::None, learn,
        Tr::tr("Even the best neighbour of {cell} scores {value}. Its own h was too low, and is raised to that.")};
    script.verbs[LearningVerbs::kScore] = {
        Effect::Mark, WalkerSheets::kSearch, Role::Open, score,
        Tr::tr("{cell} scores {f}: {c} for the move, and an estimated {h} from there.")};
    setLineOfLearning(script, learn);
    return script.addLine(depth, Tr::tr("move to that neighbour"));
}

} // namespace polku
