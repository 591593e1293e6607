#include "core/algorithms/algorithm.h"
#include "core/search/best_first.h"
#include "core/search/best_first_script.h"
#include "core/search/far_parents.h"
#include "core/search/jump_maps.h"
#include "core/text.h"

// A *scan* runs straight until a wall, or a jump point: a cell just past a corner, or the goal. A *sweep* runs
// diagonally and scans from each of its cells along both of its axes; under 4-way moves it runs up or down and scans to
// both sides. Only what scans find is opened (Harabor and Grastien 2014), so a parent is a sweep and a scan away.
namespace polku::jps {
namespace {

constexpr Verb kScan = kAfterGoalVerbs;
constexpr Verb kSweep = kScan + 1;
constexpr Verb kCover = kScan + 2;
constexpr Verb kKeep = kScan + 3;

using enum Direction;

Estimate estimateOf(const Task& task) {
    return {task.scene.goal(), task.parameters[kHeuristic], task.scene.moves, 1};
}

/// Where the scan began that found this jump point.
Cell endOfSweep(Cell point, Cell parent, bool hasDiagonals) {
    const Cell gap = point - parent;
    return hasDiagonals ? parent + (stepTowards(parent, point) * std::min(std::abs(gap.x), std::abs(gap.y)))
                        : Cell{parent.x, point.y};
}

template <class Observer>
class JumpPoints {
public:
    JumpPoints(const Task& task, Observer& observer)
        : m_grid(task.grid()),
          m_layout(m_grid.layout()),
          m_maps(task.workspace.kept<JumpMaps>()),
          m_parents(task),
          m_start(task.start()),
          m_goal(task.scene.goal()),
          m_hasDiagonals(task.scene.moves != Moves::Four),
          m_observer(observer) {}

    void expand(auto& frontier, Node node, const auto& onOpened) {
        const Cost g = frontier.table().g(node);
        m_observer.step(frontier.kVerbs.take, node, parentOf(frontier, node), g);
        const Origin from{.node = node, .cell = m_layout.cellOf(node), .g = g};
        const auto offer = [&](Cell cell, Cost offered, Direction arrival) {
            const Node point = m_layout.nodeAt(cell);
            if (!frontier.accepts(point, offered)) {
                m_observer.detail(kKeep, point, node, offered);
                return;
            }
            m_parents.set(point, node);
            frontier.open(point, cell, offered, arrival, node);
            m_isDone = onOpened(point);
        };

        const DirectionSet ways =
            node == m_start ? m_grid.movesFrom(node) : waysOn(node, frontier.table().arrival(node));
        forEachDirection([&](auto direction) {
            if (!ways.contains(direction) || m_isDone) {
                return;
            }
            constexpr Cell kOffset = offsetOf(direction);
            const bool sweeps = isDiagonal(direction) || (kOffset.y != 0 && !m_hasDiagonals);
            m_observer.detail(sweeps ? kSweep : kScan, node, m_layout.neighbour(node, direction), g);
            if constexpr (isDiagonal(direction)) {
                sweep<direction, directionOf({kOffset.x, 0}), directionOf({0, kOffset.y})>(from, offer);
            } else if (!sweeps) {
                scan<direction>(from, offer);
            } else if constexpr (kOffset.y != 0) {
                sweep<direction, East, West>(from, offer);
            }
        });
    }

    [[nodiscard]] Node parentOf(const auto& /*frontier*/, Node node) const { return m_parents.of(node); }
    static void confirmGoal(const auto& /*frontier*/, Node /*goal*/) {}

    void writePath(const auto& /*frontier*/, Node goal, Outcome& outcome) const {
        std::vector<Cell> corners;
        for (const Cell point : m_parents.chainTo(goal)) {
            if (!corners.empty()) {
                corners.push_back(endOfSweep(point, corners.back(), m_hasDiagonals));
            }
            corners.push_back(point);
        }
        outcome.path = pathThrough(corners);
    }

    [[nodiscard]] std::int64_t scanned() const { return m_scanned; }

private:
    struct Origin {
        Node node;
        Cell cell;
        Cost g;
    };

    /// Straight on, and round each corner that was just passed. Every other way is as short from the parent.
    [[nodiscard]] DirectionSet waysOn(Node node, Direction arrival) const {
        const unsigned behind = m_grid.movesFrom(m_layout.neighbour(node, opposite(arrival))).bits();
        const unsigned here = m_grid.movesFrom(node).bits();
        const auto ahead = static_cast<unsigned>(indexOf(arrival));
        const unsigned left = (ahead + 3) % 4;
        const unsigned right = (ahead + 1) % 4;
        const unsigned corners = here & ~behind;
        // The diagonal clockwise of a straight direction comes four after it.
        const unsigned ways = (1U << ahead) | (((corners >> left) & 1U) * ((1U << left) | (1U << (left + 4)))) |
                              (((corners >> right) & 1U) * ((1U << right) | (1U << (ahead + 4))));
        return DirectionSet(ways & here);
    }

    template <Direction kDirection>
    void scan(const Origin& from, const auto& offer) {
        constexpr Cell kStep = offsetOf(kDirection);
        const JumpMaps::Stop stop = m_maps.scan<kDirection>(from.cell);
        int distance = stop.distance - int{stop.isWall};
        bool isJumpPoint = !stop.isWall;

        const Cell toGoal = m_goal - from.cell;
        if ((kStep.x != 0 ? toGoal.y : toGoal.x) == 0) [[unlikely]] {
            if (const int along = (toGoal.x * kStep.x) + (toGoal.y * kStep.y); along > 0 && along <= distance) {
                distance = along;
                isJumpPoint = true;
            }
        }
        const Cell end = from.cell + (kStep * distance);
        m_scanned += distance;
        m_observer.change(kCover, from.node, m_layout.nodeAt(end), 0);
        if (isJumpPoint) {
            offer(end, from.g + (distance * kStraight), kDirection);
        }
    }

    template <Direction kDirection, Direction kFirstScan, Direction kSecondScan>
    void sweep(Origin at, const auto& offer) {
        while (!m_isDone && m_grid.movesFrom(at.node).contains(kDirection)) {
            const Node previous = at.node;
            at = {.node = m_layout.neighbour(at.node, kDirection),
                  .cell = at.cell + offsetOf(kDirection),
                  .g = at.g + lengthOf(kDirection)};
            ++m_scanned;
            m_observer.change(kCover, previous, at.node, 0);
            if (at.cell == m_goal) [[unlikely]] {
                offer(at.cell, at.g, kDirection);
                return;
            }
            scan<kFirstScan>(at, offer);
            if (!m_isDone) {
                scan<kSecondScan>(at, offer);
            }
        }
    }

    const SearchGrid& m_grid;
    NodeLayout m_layout;
    const JumpMaps& m_maps;
    FarParents m_parents;
    Node m_start;
    Cell m_goal;
    bool m_hasDiagonals;
    Observer& m_observer;
    std::int64_t m_scanned = 0;
    /// The goal has been generated, and the search stops at that.
    bool m_isDone = false;
};

Outcome search(const Task& task, auto& observer) {
    JumpPoints jumpPoints(task, observer);
    Outcome outcome = searchToGoal(task, emptyHeap(task), ByF{estimateOf(task)}, observer, jumpPoints);
    outcome.work.own = {jumpPoints.scanned()};
    return outcome;
}

Script script(const Task& task) {
    Sheet jumpPoints = sheetOfAStar(task, estimateOf(task));
    jumpPoints.arrows = Arrows::Links;
    jumpPoints.bendOf = [hasDiagonals = task.scene.moves != Moves::Four](Cell point, Cell parent) {
        return endOfSweep(point, parent, hasDiagonals);
    };
    Script script = scriptOfSearch(task, std::move(jumpPoints),
                                   {.takeLine = Tr::tr("take the one with lowest f"),
                                    .eachLine = Tr::tr("scan on for jump points"),
                                    .take = task.scene.grid.highestCost() > 1
                                                ? Tr::tr("Take {cell}, which has the lowest f: {g} walked plus an "
                                                         "estimated {h} make {f}. Costly ground counts as plain.")
                                                : QString(),
                                    .open = Tr::tr("The scan stops at {cell}, just past a corner or on the goal: a "
                                                   "jump point. Open it with g = {g} and {target} as its parent."),
                                    .ignoresCosts = true});
    script.sheets.push_back({.liesBeneath = true});

    const int line = lineOfSuccessors(task);
    script.verbs[kScan] = {.line = line,
                           .sentence = Tr::tr("Scan {towards} from {cell}, until a wall, a corner or the goal.")};
    script.verbs[kSweep] = {.line = line,
                            .sentence = Tr::tr("Sweep {towards} from {cell}, and scan out from each cell on the way.")};
    script.verbs[kCover] = {.effect = Effect::Span, .sheet = 1, .role = Role::Scanned};
    script.verbs[kKeep] = {
        .line = line + 1,
        .sentence = Tr::tr(
            "The scan stops at the jump point {cell}, but it is closed or already has a way no longer than {g}.")};
    return script;
}

} // namespace

Algorithm describe() {
    return {.id = "jps",
            .name = Tr::tr("Jump point search"),
            .family = Family::AStar,
            .summary = Tr::tr("A* that scans across open ground and opens only the cells just past corners. Finds the "
                              "shortest path, but ignores costs."),
            .origin = "Harabor & Grastien 2011, 2014",
            .uses = {Use::SavesResources},
            .saves = {Resource::Time, Resource::Memory},
            .guarantees = {.respectsCosts = false, .optimal = true},
            .moves = {Moves::Four, Moves::Eight},
            .parameters = {heuristicSpec(), goalTestSpec(), tiesSpec()},
            .ownCounters = {{"scanned", Tr::tr("Scanned"),
                             Tr::tr("Cells passed by scans, each time that they are passed")}},
            .prepare = [](const Task& task) { task.workspace.kept<JumpMaps>().update(task.scene.grid); },
            .search = Procedure([](const Task& task, auto& observer) { return search(task, observer); }),
            .script = script};
}

} // namespace polku::jps
