#include "app/window/course.h"

#include "app/window/examples.h"
#include "core/text.h"

namespace polku {

Project CourseLesson::load() const {
    Lesson lesson;
    for (const Moment& moment : moments) {
        const Project example = Example{moment.map + ".polku", {}, {}}.load();
        Stop stop{moment.caption, example.scene, {}, {.step = moment.step, .hasContours = moment.hasContours}};
        std::ranges::transform(moment.setups.split(',', Qt::SkipEmptyParts), std::back_inserter(stop.setups),
                               Setup::parse);
        if (stop.setups.isEmpty()) {
            stop.setups = example.setups;
            stop.view.hidden = example.view.hidden;
        }
        lesson.append(stop);
    }
    const Stop& first = lesson.first();
    return {.scene = first.scene, .setups = first.setups, .view = first.view, .title = title, .lesson = lesson};
}

QList<CourseLesson> course() {
    return {
        {Tr::tr("Breadth first and depth first"),
         {{"kohtamaki-2.2", "bfs:order=wnes", 0,
           Tr::tr("A search keeps the cells that it has found, but not yet looked at, in a list. At first only the "
                  "start is there. Space plays, and the arrow keys step.")},
          {"kohtamaki-2.2", "bfs:order=wnes", 13,
           Tr::tr("Breadth-first search always takes the oldest cell. So it finishes one ring of equal distance before "
                  "it begins the next."),
           true},
          {"kohtamaki-2.2", "bfs:order=wnes", kEnd.step,
           Tr::tr("Each cell remembers the one that found it. Following those arrows back from the goal gives a path "
                  "with the fewest moves.")},
          {"first-start", "bfs,dfs", 60,
           Tr::tr("Depth-first search takes the newest cell instead. One small change turns the wave into a single "
                  "thread.")},
          {"first-start", "bfs,dfs", kEnd.step,
           Tr::tr("Both reach the goal, but depth-first search keeps whatever way it happened to wander. Compare the "
                  "two costs.")}}},
        {Tr::tr("Costs and Dijkstra"),
         {{"first-start", "bfs", kEnd.step,
           Tr::tr("Striped ground costs more to cross. Breadth-first search counts only moves, so its path is short "
                  "but not cheap.")},
          {"first-start", "dijkstra", 0,
           Tr::tr("Dijkstra's algorithm takes the cell with the lowest g, the cost from the start. Press N and try to "
                  "predict it.")},
          {"first-start", "dijkstra", kEnd.step,
           Tr::tr("The lines join cells of equal g. They bend round the costly ground, where the wave slows down."),
           true},
          {"first-start", "bfs,dijkstra", kEnd.step,
           Tr::tr("Once a cell is taken, no cheaper way to it can turn up. That is why Dijkstra's path is the cheapest "
                  "there is.")}}},
        {Tr::tr("A* and its heuristics"),
         {{"ponnelin-2.1", "astar", 0,
           Tr::tr("A* adds h, an estimate of the cost that remains, and takes the cell with the lowest f = g + h.")},
          {"first-start", "dijkstra,astar", kEnd.step,
           Tr::tr("Dijkstra's contours ring the start, while those of A* stretch towards the goal. The cost is the "
                  "same, and the work is far less."),
           true},
          {"first-start", "astar,astar:weight=2", kEnd.step,
           Tr::tr("The path is sure to be cheapest only while h never overestimates. With h doubled the search is "
                  "hastier, and its path dearer.")},
          {"first-start", "astar,greedy", kEnd.step,
           Tr::tr("Greedy search goes by h alone. It rushes at the goal, whatever the ground costs.")},
          {"rooms", "astar,jps", kEnd.step,
           Tr::tr("On ground of one cost, many paths are equally good. Jump point search queues only the cells where a "
                  "path may have to turn.")}}},
        {Tr::tr("Paths at any angle"),
         {{"ponnelin-2.3", "astar", kEnd.step,
           Tr::tr("A path on a grid turns in steps of 45°. It is the shortest of its kind, yet nobody would walk like "
                  "that.")},
          {"ponnelin-2.3", "thetastar", 0,
           Tr::tr("Theta* asks of each new cell whether it can see its parent's parent. If so, it skips the parent. "
                  "Shift with → shows each test.")},
          {"ponnelin-2.3",
           {},
           kEnd.step,
           Tr::tr(
               "The result bends only beside walls, and is shorter. The price is a sight test for nearly every cell.")},
          {"any-angle",
           {},
           kEnd.step,
           Tr::tr("Two ways to pay less: C-Theta* tests sight only in open clusters, and a navigation mesh searches "
                  "whole rectangles.")}}},
        {Tr::tr("Flow fields"),
         {{"kohtamaki-3.2", "flow-field", 0,
           Tr::tr("When many units share a goal, search once, from the goal outwards. Each cell learns what the way "
                  "from it costs.")},
          {"kohtamaki-3.2", "flow-field", kEnd.step,
           Tr::tr("Each cell then points to its best neighbour. Point at any cell: its route is ready, with no further "
                  "search.")},
          {"first-start", "astar,flow-field", kEnd.step,
           Tr::tr("For one unit, the field is wasteful: it covers the whole map. But every further unit gets its route "
                  "for nothing.")}}},
        {Tr::tr("The tiles of Supreme Commander 2"),
         {{"rooms", "flow-tiles", 0,
           Tr::tr("A field over a large map is too slow. So the map is cut into sectors, and A* first finds a route "
                  "through the portals between them.")},
          {"rooms", "flow-tiles", kEnd.step,
           Tr::tr("Only the sectors on that route get a tile of flow. Cells that see the goal need no arrow, since a "
                  "unit there walks straight.")},
          {"tiles-door",
           {},
           2440,
           Tr::tr("Finished tiles wait in a cache, for any unit that leaves a sector by the same portal. A door has "
                  "just shut, and the framed sectors must be built again.")},
          {"tiles-door",
           {},
           kEnd.step,
           Tr::tr("Only the sectors at the door were rebuilt. The other tiles came from the cache.")}}},
        {Tr::tr("Crowds"),
         {{"doorway",
           {},
           0,
           Tr::tr("A crowd must share a doorway. On the left each unit follows a flow field, and on the right its own "
                  "A* path.")},
          {"doorway",
           {},
           16,
           Tr::tr("A unit that is pushed aside on a field finds an arrow wherever it lands. One with a path of its own "
                  "has to wait for its next cell.")},
          {"opposing-groups",
           {},
           0,
           Tr::tr("When two groups meet head on, waiting is no longer enough. Watch which side gets through.")},
          {"formation",
           {},
           0,
           Tr::tr("Large units do not fit every gap. Here the group takes a way that suits its largest, and flow is "
                  "built just ahead of it.")}}},
        {Tr::tr("Real-time search"),
         {{"depression", "lrtastar", 0,
           Tr::tr("A real-time search must move after a fixed amount of thought. LRTA* looks only at its neighbours, "
                  "and corrects the estimate of the cell that it leaves.")},
          {"depression", "lrtastar", kEnd.step,
           Tr::tr("In a dead end the estimates are far too low. The unit goes to and fro until it has raised them all, "
                  "which is called scrubbing.")},
          {"depression", "lrtastar,lss-lrtastar", kEnd.step,
           Tr::tr("LSS-LRTA* looks further ahead, and raises many estimates at once. It gets out with fewer moves.")},
          {"subgoals",
           {},
           kEnd.step,
           Tr::tr("Or do the thinking beforehand: subgoals from a database lead the unit past the dead ends.")}}},
        {Tr::tr("Maps that change"),
         {{"ponnelin-2.2", "dstar", 0,
           Tr::tr("D* searches from the goal, so its results stay useful as the unit moves. Soon a wall will fall "
                  "across the route.")},
          {"shutting-door",
           {},
           kEnd.step,
           Tr::tr("After a change, only the cells whose costs are affected are searched again. D* Lite makes the same "
                  "repair with simpler rules.")},
          {"unknown-terrain",
           {},
           0,
           Tr::tr("An unknown map is one that keeps changing. The unit assumes free ground in the fog, and repairs its "
                  "plan at each wall that it sees.")},
          {"threats",
           {},
           kEnd.step,
           Tr::tr("With threats there are two things to save, length and risk. MOD* Lite keeps every route that no "
                  "other beats at both.")}}},
        {Tr::tr("Hierarchies"),
         {{"rooms", "hpastar", 0,
           Tr::tr("HPA* cuts the map into clusters and notes the ways between them. A query searches that small graph "
                  "first, and cells only along its route.")},
          {"rooms", "astar,hpastar:smooth=off", kEnd.step,
           Tr::tr("A hierarchy trades preparation for quick queries. Its path has to pass through the chosen "
                  "crossings, so it may be a little longer.")},
          {"heaps",
           {},
           kEnd.step,
           Tr::tr("The clusters need not be squares. KM-A* and HKMA group the walls themselves, and search mainly "
                  "around those groups.")},
          {"blocks",
           {},
           kEnd.step,
           Tr::tr("DEC-A* gives each block an open list of its own, so that blocks could be searched side by side.")}}},
        {Tr::tr("Many agents"),
         {{"warehouse",
           {},
           0,
           Tr::tr("A hundred units, each with its own goal. BMAA* lets each decide for itself as it goes, and MA-HEHA* "
                  "reserves cells ahead of time.")},
          {"jam", "bmaastar", 0,
           Tr::tr("Deciding alone is cheap, but two units that meet in a corridor cannot agree on which should give "
                  "way.")},
          {"jam",
           {},
           kEnd.step,
           Tr::tr("With reservations, units know each other's plans. One side gives way, and all of them arrive.")}}},
        {Tr::tr("Stealth"),
         {{"compound", "astar", kEnd.step,
           Tr::tr("The shortest way through a guarded compound pays no heed to the guards.")},
          {"compound",
           {},
           0,
           Tr::tr("A stealthy unit pays extra for being seen or heard. It plans again as the guards move, and sneaks "
                  "when they are near.")},
          {"compound",
           {},
           kEnd.step,
           Tr::tr("Its way is much longer than the shortest. In games the best path is the one that looks right, not "
                  "always the cheapest.")}}},
    };
}

} // namespace polku
