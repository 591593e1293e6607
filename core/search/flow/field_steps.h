#pragma once

#include "core/search/flow/field.h"

#include <unordered_set>

// The steps that flow tiles and segments have in common.
namespace polku {

/// The first step of a request, which wipes out the picture of the last.
void beginRequest(Node goal, std::size_t followers, auto& observer) {
    observer.phase();
    observer.note(FlowVerbs::kRequest, goal, goal, static_cast<Cost>(followers) * kStraight);
    for (const Verb verb : {FlowVerbs::kForgetValues, FlowVerbs::kForgetSight, FlowVerbs::kForgetArrows,
                            FlowVerbs::kForgetGraph, FlowVerbs::kForgetRoutes}) {
        observer.change(verb, {}, {}, 0);
    }
}

/// Finds a route from each piece that has a source, and ends the picture of the search.
void findRoutes(RouteTree& tree, const PortalGraph& graph, const std::vector<Cell>& sources, const Task& task,
                auto& observer) {
    std::unordered_set<PieceId> served;
    for (const Cell source : sources) {
        if (!task.stop.stop_requested() && served.insert(graph.pieceAt(source)).second) {
            tree.add(source, observer);
        }
    }
    observer.note(FlowVerbs::kQueueJobs, {}, {}, tree.hasRoutes() ? static_cast<Cost>(tree.legCount()) * kStraight : 0);
    observer.change(RouteVerbs::kForgetPortals, {}, {}, 0);
    observer.change(FlowVerbs::kForgetSight, {}, {}, 0);
}

/// Takes an earlier tile of the sector out of the picture.
void wipe(const Box& sector, const NodeLayout& layout, auto& observer) {
    for (const Verb verb : {FlowVerbs::kWipeValues, FlowVerbs::kWipeArrows, FlowVerbs::kWipeSight}) {
        observer.change(verb, layout.nodeAt(sector.first), layout.nodeAt(sector.last), 0);
    }
}

void showInSight(Node node, Node goal, Cost value, auto& observer) {
    observer.change(FlowVerbs::kSetValue, node, node, value);
    observer.change(FlowVerbs::kGoStraight, node, goal, 0);
}

/// Shows all that the cache has given in one step. `valueOfArrow(tile, cell)` is what `kPoint` has as its value.
template <class Observer>
void showHit(const TileCache::Entry& entry, const NodeLayout& layout, const auto& valueOfArrow, Observer& observer) {
    if constexpr (Observer::kIsWatching) {
        observer.phase();
        observer.note(FlowVerbs::kHit, {}, {}, entry.id * kStraight);
        for (const SectorId sector : entry.patch->sectors) {
            const Tile& tile = entry.patch->tiles.at(sector);
            observer.change(FlowVerbs::kOutlineHit, layout.nodeAt(tile.box().first), layout.nodeAt(tile.box().last), 0);
            tile.box().forEachCell([&](Cell cell) {
                const Node node = layout.nodeAt(cell);
                const Tile::Marks marks = tile.marks(cell);
                if (marks.isInSight) {
                    observer.change(FlowVerbs::kSee, node, node, tile.value(cell));
                    showInSight(node, layout.nodeAt(entry.key.goal), tile.value(cell), observer);
                } else if (tile.hasValue(cell)) {
                    observer.change(FlowVerbs::kSetValue, node, node, tile.value(cell));
                }
                if (!marks.isInSight && tile.hasValue(cell) && cell != entry.key.goal) {
                    observer.change(FlowVerbs::kPoint, node, layout.neighbour(node, marks.arrow),
                                    valueOfArrow(tile, cell));
                }
                if (marks.isOnLine) {
                    observer.change(FlowVerbs::kMarkLine, node, node, 0);
                }
            });
        }
        for (const Polyline& line : entry.patch->drawnLines) {
            observer.draw(Rank::Change, FlowVerbs::kCarryLine, {}, 0, [&] { return line; });
        }
    }
}

inline Way wayIn(const Tile& tile, Cell cell, Cell goal, Cost stage) {
    const Tile::Marks marks = tile.marks(cell);
    return {.next = cell == goal ? goal : cell + offsetOf(marks.arrow),
            .seesGoal = marks.isInSight,
            .progress = {stage, tile.value(cell)}};
}

} // namespace polku
