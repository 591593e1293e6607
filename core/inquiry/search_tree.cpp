#include "core/inquiry/search_tree.h"

#include "core/zeroed_array.h"

namespace polku {

namespace {

bool touchesTree(const Meaning& meaning) {
    return meaning.effect == Effect::Mark && (isQueued(meaning.role) || isExamined(meaning.role));
}

SearchTree::Index depthUnder(SearchTree::Index parent, const std::vector<SearchTree::Branch>& branches) {
    return parent == SearchTree::kNever ? 0 : branches[parent].depth + 1;
}

/// When its cell is queued under this parent.
bool givesWay(const SearchTree::Branch& branch, SearchTree::Index parent) {
    return branch.parent != parent || branch.expanded != SearchTree::kNever;
}

} // namespace

SearchTree::SearchTree(std::shared_ptr<const Trace> trace, const std::stop_token& stop) : m_trace(std::move(trace)) {
    grow(stop);
    if (!stop.stop_requested()) {
        layOut();
    }
}

void SearchTree::grow(const std::stop_token& stop) {
    struct SheetState {
        /// By node: one more than its latest branch.
        ZeroedArray<Index> latest;
        /// Earlier ones have been cleared.
        Index firstBranch = 0;

        [[nodiscard]] Index branchOf(Node node) const {
            return latest[indexOf(node)] > firstBranch ? latest[indexOf(node)] - 1 : kNever;
        }
    };

    const Script& script = m_trace->script();
    std::vector<SheetState> sheets;
    std::ranges::transform(script.sheets, std::back_inserter(sheets), [this](const Sheet& sheet) {
        return SheetState{ZeroedArray<Index>(sheet.sites ? sheet.sites->count : m_trace->layout().nodeCount())};
    });
    for (Index index = 0; index < m_trace->eventCount() && !stop.stop_requested(); ++index) {
        const Event& event = m_trace->event(index);
        const Meaning& meaning = m_trace->meaningOf(event);
        SheetState& sheet = sheets[meaning.sheet];
        const auto next = static_cast<Index>(m_branches.size());
        sheet.firstBranch = meaning.effect == Effect::Clear ? next : sheet.firstBranch;
        if (!touchesTree(meaning)) {
            continue;
        }
        const Index own = sheet.branchOf(event.node());
        const Index parent = event.target() == event.node() ? kNever : sheet.branchOf(event.target());
        const bool expands = isExamined(meaning.role) || meaning.role == Role::Reserve;
        const bool isRequeued = own != kNever && !expands && givesWay(m_branches[own], parent);
        if (own == kNever || isRequeued) {
            m_branches.push_back({.parent = parent, .depth = depthUnder(parent, m_branches), .born = index});
            sheet.latest[indexOf(event.node())] = next + 1;
            if (!script.sheets[meaning.sheet].sites) {
                m_byNode.emplace_back(event.node(), next);
            }
        }
        if (isRequeued) {
            m_branches[own].replaced = index;
        }
        Index& expanded = m_branches[sheet.branchOf(event.node())].expanded;
        expanded = expands ? std::min(expanded, index) : expanded;
    }
}

/// A parent is always born before its children, so two passes do what would otherwise take recursion.
void SearchTree::layOut() {
    std::vector<Index> leaves(m_branches.size());
    for (std::size_t index = m_branches.size(); index-- > 0;) {
        leaves[index] = std::max<Index>(leaves[index], 1);
        if (const Index parent = m_branches[index].parent; parent != kNever) {
            leaves[parent] += leaves[index];
        }
    }
    std::vector<Index> nextLeaf(m_branches.size());
    Index afterRoots = 0;
    for (Index index = 0; index < m_branches.size(); ++index) {
        Branch& branch = m_branches[index];
        Index& room = branch.parent == kNever ? afterRoots : nextLeaf[branch.parent];
        nextLeaf[index] = std::exchange(room, room + leaves[index]);
        branch.across = static_cast<float>(nextLeaf[index] + (leaves[index] / 2.0));
        m_levels.resize(std::max<std::size_t>(m_levels.size(), branch.depth + 1));
        m_levels[branch.depth].push_back(index);
    }
    m_width = afterRoots;
    for (std::vector<Index>& level : m_levels) {
        std::ranges::sort(level, {}, [this](Index index) { return m_branches[index].across; });
    }
    std::ranges::sort(m_byNode);
}

Cell SearchTree::cellOf(Index branch) const {
    const Event& birth = m_trace->event(m_branches[branch].born);
    return cellAt(m_trace->placeOf(m_trace->meaningOf(birth).sheet, birth.node()));
}

SearchTree::State SearchTree::stateOf(Index branch, std::size_t events) const {
    const Branch& own = m_branches[branch];
    if (own.born >= events || own.expanded < events) {
        return own.born >= events ? State::Unborn : State::Expanded;
    }
    return own.replaced < events ? State::Replaced : State::Open;
}

std::optional<SearchTree::Index> SearchTree::branchAt(Cell cell, std::size_t events) const {
    const auto own =
        std::ranges::equal_range(m_byNode, m_trace->layout().nodeAt(cell), {}, &std::pair<Node, Index>::first);
    const auto later =
        std::ranges::partition_point(own, [&](const auto& entry) { return m_branches[entry.second].born < events; });
    return later == own.begin() ? std::nullopt : std::optional(std::prev(later)->second);
}

} // namespace polku
