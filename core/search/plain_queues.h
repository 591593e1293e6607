#pragma once

#include "core/scene/moves.h"
#include "core/scene/node.h"

#include <vector>

namespace polku {

/// An open list that serves the oldest entry. No node may be pushed twice.
class FifoQueue {
public:
    void reset() {
        m_nodes.clear();
        m_served = 0;
    }
    void push(Node node, Cost /*priority*/, Cost /*g*/) { m_nodes.push_back(node); }
    [[nodiscard]] bool hasLive(const auto& /*isStale*/) const { return m_served < m_nodes.size(); }
    [[nodiscard]] Node top() const { return m_nodes[m_served]; }
    void pop() { ++m_served; }

private:
    std::vector<Node> m_nodes;
    std::size_t m_served = 0;
};

/// An open list that serves the newest entry.
class StackQueue {
public:
    void reset() { m_nodes.clear(); }
    void push(Node node, Cost /*priority*/, Cost /*g*/) { m_nodes.push_back(node); }
    bool hasLive(const auto& isStale) {
        while (!m_nodes.empty() && isStale(top())) {
            pop();
        }
        return !m_nodes.empty();
    }
    [[nodiscard]] Node top() const { return m_nodes.back(); }
    void pop() { m_nodes.pop_back(); }

private:
    std::vector<Node> m_nodes;
};

} // namespace polku
