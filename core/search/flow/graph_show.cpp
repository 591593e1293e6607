#include "core/search/flow/graph_show.h"

#include "core/search/flow/field.h"

namespace polku {
namespace {

/// A window is shown at just one of its two portals.
Crossing shownCrossingOf(Crossing crossing) {
    return crossing.heading == Direction::East || crossing.heading == Direction::South ? crossing : crossing.reversed();
}

void showBox(Rank rank, Verb verb, const Box& box, std::size_t count, const PortalGraph& graph, auto& observer) {
    const NodeLayout& layout = graph.grid().layout();
    if (rank == Rank::Step) {
        observer.note(verb, layout.nodeAt(box.first), layout.nodeAt(box.last), static_cast<Cost>(count) * kStraight);
    } else {
        observer.change(verb, layout.nodeAt(box.first), layout.nodeAt(box.last), 0);
    }
}

Cost widthOfWindow(const PortalGraph& graph, Crossing crossing) {
    const Box window = graph.windowOf(crossing);
    return kStraight * window.width() * window.height();
}

void showWindows(const PortalGraph& graph, SectorId sector, auto& observer) {
    for (const Node portal : graph.portalsInto(sector)) {
        if (const Crossing crossing = graph.crossingOf(portal); shownCrossingOf(crossing) == crossing) {
            const Node site = graph.sectors().numberOf(crossing);
            observer.note(FlowVerbs::kAddWindow, site, site, widthOfWindow(graph, crossing));
        }
    }
}

void showEdges(const PortalGraph& graph, SectorId sector, auto& observer) {
    const auto siteOf = [&](Node portal) { return graph.sectors().numberOf(graph.crossingOf(portal)); };
    const auto portals = graph.portalsInto(sector);
    if (portals.size() > 1) {
        showBox(Rank::Step, FlowVerbs::kJoinPortals, graph.sectors().boxOf(sector), portals.size(), graph, observer);
    }
    for (const Node portal : portals) {
        for (const PortalGraph::Edge edge : graph.edgesOf(portal)) {
            if (portal < graph.reverseOf(edge.to())) {
                observer.detail(FlowVerbs::kAddEdge, siteOf(portal), siteOf(edge.to()), edge.cost());
            }
        }
    }
}

/// The free cells, as few boxes, by island.
std::map<IslandId, std::vector<Box>> boxesOfIslands(const PortalGraph& graph) {
    const Grid& map = graph.map();
    std::map<IslandId, std::vector<Box>> boxes;
    for (int y = 0; y < map.height(); ++y) {
        const std::span<const Terrain> row = map.row(y);
        for (auto first = row.begin(); first != row.end();) {
            const auto end = std::find(first, row.end(), Terrain::Wall);
            if (const Box run{{static_cast<int>(first - row.begin()), y}, {static_cast<int>(end - row.begin()) - 1, y}};
                end != first) {
                boxes[graph.islandOf(graph.pieceAt(run.first))].push_back(run);
            }
            first = std::find_if(end, row.end(), [](Terrain terrain) { return terrain != Terrain::Wall; });
        }
    }
    return boxes;
}

void showIslands(const PortalGraph& graph, Cell goal, const std::stop_token& stop, auto& observer) {
    for (const auto& [island, boxes] : boxesOfIslands(graph)) {
        if (stop.stop_requested()) {
            return;
        }
        Cost cells = 0;
        for (const Box& box : boxes) {
            cells += box.width();
        }
        const Node first = graph.grid().layout().nodeAt(boxes.front().first);
        observer.note(FlowVerbs::kNameIsland, first, first, cells * kStraight);
        const Verb tint = graph.joins(boxes.front().first, goal) ? FlowVerbs::kTintIsland : FlowVerbs::kTintOtherIsland;
        for (const Box& box : boxes) {
            showBox(Rank::Change, tint, box, 0, graph, observer);
        }
    }
}

} // namespace

template <class Observer>
void showGraph(const PortalGraph& graph, Cell goal, const std::stop_token& stop, Observer& observer) {
    const auto inAPhase = [&](const auto& show) {
        observer.phase();
        for (std::size_t index = 0; index < graph.sectors().count() && !stop.stop_requested(); ++index) {
            show(static_cast<SectorId>(index));
        }
    };
    inAPhase([&](SectorId sector) {
        showBox(Rank::Step, FlowVerbs::kAddSector, graph.sectors().boxOf(sector), graph.pieceCountOf(sector), graph,
                observer);
    });
    inAPhase([&](SectorId sector) { showWindows(graph, sector, observer); });
    inAPhase([&](SectorId sector) { showEdges(graph, sector, observer); });
    observer.phase();
    showIslands(graph, goal, stop, observer);
    observer.note(FlowVerbs::kSumUpGraph, {}, {}, std::lround(100 * graph.clearShare()) * kStraight);
}

template <class Observer>
void showRebuilt(const PortalGraph& graph, const std::vector<SectorId>& sectors, Observer& observer) {
    const Sectors& all = graph.sectors();
    observer.change(FlowVerbs::kForgetNotices, {}, {}, 0);
    for (const SectorId sector : sectors) {
        showBox(Rank::Step, FlowVerbs::kRebuild, all.boxOf(sector), graph.portalsInto(sector).size(), graph, observer);
        for (const Direction heading : kStraightDirections) {
            all.edgeOf(sector, heading).forEachCell([&](Cell cell) {
                if (const Crossing crossing{cell, heading}; graph.map().contains(crossing.left())) {
                    const Node shown = all.numberOf(shownCrossingOf(crossing));
                    observer.change(FlowVerbs::kForgetWindow, shown, shown, 0);
                }
            });
        }
        for (const Node portal : graph.portalsInto(sector)) {
            const Crossing shown = shownCrossingOf(graph.crossingOf(portal));
            observer.detail(FlowVerbs::kAddWindow, all.numberOf(shown), all.numberOf(shown),
                            widthOfWindow(graph, shown));
        }
    }
}

template void showGraph(const PortalGraph&, Cell, const std::stop_token&, Recorder&);
template void showGraph(const PortalGraph&, Cell, const std::stop_token&, Folded&);
template void showRebuilt(const PortalGraph&, const std::vector<SectorId>&, Recorder&);
template void showRebuilt(const PortalGraph&, const std::vector<SectorId>&, Folded&);

} // namespace polku
