#pragma once

#include "core/search/best_first.h"
#include "core/trace/silent.h"

namespace polku {

/// The part of the map that a search must stay in: a box, or a region of any shape.
struct Confinement {
    Box box{};
    /// In place of the box. By node: the moves that stay in the cell's own region.
    const DirectionSet* moves = nullptr;

    [[nodiscard]] DirectionSet at(Node node, const NodeLayout& layout) const {
        return moves != nullptr ? moves[indexOf(node)] : movesWithin(box, layout.cellOf(node));
    }
};

/// Goes on until the target is the best open cell, and calls `onClosed` with each other that it takes. Returns whether
/// it got there. Without a target it takes all that it can reach.
bool searchWithin(const Confinement& confinement, const Task& task, auto& frontier, Node target, const auto& onClosed) {
    const NodeLayout layout = task.grid().layout();
    while (frontier.hasOpen() && frontier.best() != target) {
        if (task.isCancelledAt(frontier.expanded() + 1)) {
            return false;
        }
        const Node node = frontier.closeBest();
        frontier.expand(node, kOpensAll, confinement.at(node, layout));
        onClosed(node);
    }
    return frontier.hasOpen();
}

/// The costs from a cell to the others of its part, or with `Charge::CellLeft` from them to it. They last until the
/// next search under the same rules' number.
class CostsWithin {
public:
    template <Rules kRules>
    static CostsWithin of(const Confinement& confinement, const Task& task, Cell root, Work& work) {
        return withQuickestQueue(task, true, [&](const auto& queueOf) {
            Silent silent;
            auto frontier = openFrontier<kRules>(task, task.grid().layout().nodeAt(root), queueOf(0), ByG{}, silent);
            searchWithin(confinement, task, frontier, Node{}, [](Node /*closed*/) {});
            work.expanded += frontier.expanded();
            work.generated += frontier.generated();
            return CostsWithin(frontier.table(), task.grid().layout());
        });
    }

    /// Infinite for a cell that it does not reach.
    [[nodiscard]] Cost at(Cell cell) const {
        const Node node = m_layout.nodeAt(cell);
        return m_table.isReached(node) ? m_table.g(node) : kInfinite;
    }

private:
    CostsWithin(const NodeTable& table, const NodeLayout& layout) : m_table(table), m_layout(layout) {}

    NodeTable m_table;
    NodeLayout m_layout;
};

} // namespace polku
