#pragma once

#include "core/search/task.h"
#include "core/zeroed_array.h"

namespace polku {

/// The parents of a search in which they need not be neighbours. The start is its own.
class FarParents {
public:
    explicit FarParents(const Task& task)
        : m_parents(task.workspace.kept<ZeroedArray<Node>>()), m_layout(task.grid().layout()) {
        if (m_parents.size() != m_layout.nodeCount()) {
            m_parents = ZeroedArray<Node>(m_layout.nodeCount());
        }
        set(task.start(), task.start());
    }

    /// Only for a node that this search has reached.
    [[nodiscard]] Node of(Node node) const { return m_parents[indexOf(node)]; }
    void set(Node node, Node parent) { m_parents[indexOf(node)] = parent; }

    /// The start, and each cell from there to this one.
    [[nodiscard]] std::vector<Cell> chainTo(Node node) const {
        std::vector chain{m_layout.cellOf(node)};
        for (; of(node) != node; node = of(node)) {
            chain.push_back(m_layout.cellOf(of(node)));
        }
        std::ranges::reverse(chain);
        return chain;
    }

private:
    ZeroedArray<Node>& m_parents;
    NodeLayout m_layout;
};

} // namespace polku
