#include "core/search/agents/learned_values.h"

#include "core/search/best_first_script.h"
#include "core/text.h"

namespace polku {
namespace {

/// `raisedOf(entry)` is by how much.
Column columnOfRaised(const Task& task, const auto& raisedOf) {
    Column column = columnH([first = estimateOfWalk(task), raisedOf](const Entry& entry) {
        return first.aimedAt(entry.aim)(entry.cell) + raisedOf(entry);
    });
    column.help = Tr::tr("The estimated cost of the rest of the way, as the unit has learned it");
    return column;
}

} // namespace

Column columnOfLearnedH(const Task& task) {
    return columnOfRaised(task, [](const Entry& entry) { return entry.companions[0].value_or(0); });
}

Script scriptOfLearner(const Task& task, Sheet search) {
    search.companions = {WalkerSheets::kLearned};
    Script script = scriptOfWalker(task, std::move(search));
    script.sheets[WalkerSheets::kLearned].columns = {
        columnOfRaised(task, [](const Entry& entry) { return entry.value; })};
    script.verbs[WalkerVerbs::kArrive] = {Effect::Clear, WalkerSheets::kSearch};
    script.verbs[LearningVerbs::kForget] = {Effect::Clear, WalkerSheets::kLearned};
    script.verbs[LearningVerbs::kLearn] = {
        Effect::Mark, WalkerSheets::kLearned, Role::Learned, 0,
        Tr::tr("The h of {cell} is now {h}, which is {value} above its first estimate.")};
    script.verbs[LearningVerbs::kLearnNothing] = {
        Effect::Mark, WalkerSheets::kSearch, Role::None, 0,
        Tr::tr("The first estimate of {cell}, {h}, holds so far, so there is nothing to store.")};
    return script;
}

void setLineOfLearning(Script& script, int line) {
    script.verbs[LearningVerbs::kLearn].line = script.verbs[LearningVerbs::kLearnNothing].line = line;
}

} // namespace polku
