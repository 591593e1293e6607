#include "core/search/sectors/abstract_graph.h"

namespace polku {

void AbstractGraph::assemble(std::span<const Part> parts, const std::function<std::size_t(Cell)>& partAt) {
    m_firstPortals = {0};
    for (const Part& part : parts) {
        m_firstPortals.push_back(m_firstPortals.back() + static_cast<std::uint32_t>(part.entries.size()));
    }
    const auto portalAt = [&](Crossing crossing) {
        const std::size_t part = partAt(crossing.entered);
        const std::vector<Crossing>& entries = parts[part].entries;
        return static_cast<Node>(m_firstPortals[part] + (std::ranges::find(entries, crossing) - entries.begin()));
    };
    m_portals.clear();
    m_edges.clear();
    m_dearestEdge = 0;
    for (const Part& part : parts) {
        const std::size_t first = m_portals.size();
        for (const auto& [entered, heading] : part.entries) {
            m_portals.push_back({.reverse = portalAt(Crossing{entered, heading}.reversed()),
                                 .x = static_cast<std::int16_t>(entered.x),
                                 .y = static_cast<std::int16_t>(entered.y),
                                 .heading = heading});
        }
        auto edge = part.edges.begin();
        for (std::uint32_t from = 0; from < part.entries.size(); ++from) {
            m_portals[first + from].firstEdge = static_cast<std::uint32_t>(m_edges.size());
            for (; edge != part.edges.end() && edge->from == from; ++edge) {
                m_dearestEdge = std::max(m_dearestEdge,
                                         m_edges.emplace_back(m_portals[first + edge->to].reverse, edge->cost).cost());
            }
        }
    }
    m_portals.push_back({.firstEdge = static_cast<std::uint32_t>(m_edges.size())});
}

} // namespace polku
