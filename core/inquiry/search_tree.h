#pragma once

#include "core/trace/trace.h"

#include <stop_token>

namespace polku {

/// All that a run ever queues, under what it was reached from, laid out once so that nothing moves as it grows. A cell
/// that gets another parent has another branch.
class SearchTree {
public:
    using Index = std::uint32_t;
    static constexpr Index kNever = UINT32_MAX;

    struct Branch {
        Index parent = kNever;
        Index depth = 0;
        /// The events at which it appears, is expanded, and gives way to another of its cell.
        Index born = 0;
        Index expanded = kNever;
        Index replaced = kNever;
        /// From 0 to the tree's width: the middle of its leaves.
        float across = 0;
    };

    enum class State : std::uint8_t { Unborn, Open, Expanded, Replaced };

    /// It means nothing once it has been stopped.
    explicit SearchTree(std::shared_ptr<const Trace> trace, const std::stop_token& stop = {});

    [[nodiscard]] const std::shared_ptr<const Trace>& trace() const { return m_trace; }
    /// By their birth.
    [[nodiscard]] const std::vector<Branch>& branches() const { return m_branches; }
    /// By depth, and each from left to right.
    [[nodiscard]] const std::vector<std::vector<Index>>& levels() const { return m_levels; }
    /// In leaves.
    [[nodiscard]] double width() const { return m_width; }

    [[nodiscard]] Cell cellOf(Index branch) const;
    /// Once so many events have happened.
    [[nodiscard]] State stateOf(Index branch, std::size_t events) const;
    /// The cell's latest by then. Only for nodes that are cells.
    [[nodiscard]] std::optional<Index> branchAt(Cell cell, std::size_t events) const;

private:
    void grow(const std::stop_token& stop);
    void layOut();

    std::shared_ptr<const Trace> m_trace;
    std::vector<Branch> m_branches;
    std::vector<std::vector<Index>> m_levels;
    /// Those of cells, by their node and then by their birth.
    std::vector<std::pair<Node, Index>> m_byNode;
    double m_width = 0;
};

} // namespace polku
