#include "core/search/agents/replanning.h"

#include "core/text.h"

namespace polku {

bool forEachCellAround(const QList<RowRun>& changed, const Walker& walker, const std::function<void(Node)>& visit) {
    std::vector<std::pair<Node, Node>> spans;
    for (const RowRun& run : changed) {
        const Box block = run.box().grown(1).within(walker.task.scene.grid.box());
        for (int y = block.first.y; y <= block.last.y; ++y) {
            spans.emplace_back(walker.layout().nodeAt({block.first.x, y}), walker.layout().nodeAt({block.last.x, y}));
        }
    }
    std::ranges::sort(spans);
    std::size_t next = 0;
    for (const auto& [first, last] : spans) {
        for (next = std::max(next, indexOf(first)); next <= indexOf(last) && !walker.task.stop.stop_requested();
             ++next) {
            visit(static_cast<Node>(next));
        }
    }
    return !walker.task.stop.stop_requested();
}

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
