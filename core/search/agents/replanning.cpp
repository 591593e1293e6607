#include "core/search/agents/replanning.h"

#include "core/text.h"

namespace polku {

void tellReplanning(Script& script, const Task& task, const ReplanningLines& lines, const QString& repair) {
    script.verbs[ReplanningVerbs::kBegin] = {
        Effect::Clear,
        WalkerSheets::kSearch,
        Role::None,
        lines.begin,
        Tr::tr(
            "The search runs backwards from the goal, {cell}, so that what it finds stays true while the unit moves."),
        Tr::tr("Plan")};
    script.verbs[ReplanningVerbs::kRepair] = {.line = lines.edit, .sentence = repair, .phase = Tr::tr("Repair")};
    script.verbs[ReplanningVerbs::kFindNoPath] = {
        .line = lines.move,
        .sentence =
            Tr::tr("The search has run out of cells: on the unit's map, no path leads from {cell} to the goal.")};
    script.verbs[WalkerVerbs::kPlan].line = lines.move;
    script.verbs[WalkerVerbs::kPlan].sentence =
        Tr::tr("Nothing that is left in the queue can change the unit's way. From {cell} it costs {value}.");
    tellWalker(script, task, {.setOut = lines.begin, .move = lines.move, .edit = lines.edit});
}

} // namespace polku
