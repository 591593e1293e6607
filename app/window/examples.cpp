#include "app/window/examples.h"

#include "core/formats/formats.h"
#include "core/text.h"

namespace polku {

Project Example::load() const {
    return openFile(":/maps/" + file).project;
}

QList<Example> examples() {
    const QString towerDefence = Tr::tr("Ten units, on equally cheap routes. The time that A* loses is spent waiting.");
    return {{"first-start.polku", Tr::tr("First steps"),
             Tr::tr("Space plays, and ← → step. Draw walls on the map, or drag S and G.")},
            {"kohtamaki-2.2.polku", Tr::tr("Breadth-first search (Kohtamäki 2.2)"),
             Tr::tr("The search spreads as a wave, trying west, north, east and south, until it sees the goal.")},
            {"kohtamaki-2.3.polku", Tr::tr("Depth-first search (Kohtamäki 2.3)"),
             Tr::tr("The search runs west to the edge, and then north until the goal is a neighbour.")},
            {"kohtamaki-2.4.polku", Tr::tr("Costly ground (Kohtamäki 2.4)"),
             Tr::tr("Striped cells cost 3. Dijkstra goes round them, and examines five cells fewer.")},
            {"kohtamaki-3.1.polku", Tr::tr("A* heads for the goal (Kohtamäki 3.1)"),
             Tr::tr("Only cells to the west and north are examined: their estimates are lower.")},
            {"kohtamaki-3.2.polku", Tr::tr("A flow field (Kohtamäki 3.2)"),
             Tr::tr("Every free cell gets an arrow. Point at one to see its route to the goal.")},
            {"kohtamaki-3.3.polku", Tr::tr("Flow field tiles (Kohtamäki 3.3)"),
             Tr::tr("White cells see the goal. Behind the lines from the corners, grey cells follow arrows.")},
            {"ponnelin-2.1.polku", Tr::tr("A* and its heuristic (Pönnelin 2.1)"),
             Tr::tr("Opened cells show their distance to the goal: first 3, then ever nearer. Green is the route.")},
            {"ponnelin-2.2.polku", Tr::tr("D* in changing terrain (Pönnelin 2.2)"),
             Tr::tr("Green is the present route, and orange the way walked. At tick 5 a wall falls across it.")},
            {"ponnelin-2.3.polku", Tr::tr("A* beside Theta* (Pönnelin 2.3)"),
             Tr::tr("A* turns in steps of 45°. Theta* goes straight wherever it can see, so its route is shorter.")},
            {"any-angle.polku", Tr::tr("Clusters and a navigation mesh"),
             Tr::tr("C-Theta* tests sight only in the open. The mesh searches rectangles, not cells.")},
            {"tiles-door.polku", Tr::tr("Tiles, a cache and a door"),
             Tr::tr("A door shuts at tick 8. Only its sectors are rebuilt, and other tiles come from the cache.")},
            {"formation.polku", Tr::tr("A formation of mixed sizes"),
             Tr::tr("The large units do not fit the gap, so all go round. Segments are built just ahead of them.")},
            {"doorway.polku", Tr::tr("A crowd at a doorway"),
             Tr::tr("On a flow field they push through together. With A* they queue. Space plays.")},
            {"opposing-groups.polku", Tr::tr("Two opposing groups"),
             Tr::tr("Discs push past each other. Units that stop and wait deadlock, unless they replan.")},
            {"tower-defence-1.polku", Tr::tr("Tower defence 1: an open field"), towerDefence},
            {"tower-defence-2.polku", Tr::tr("Tower defence 2: a road"), towerDefence},
            {"tower-defence-3.polku", Tr::tr("Tower defence 3: a maze"), towerDefence},
            {"direction.polku", Tr::tr("Where direction misleads"),
             Tr::tr("Forward moves hug the wall. The cheapest path begins with one that is put off.")},
            {"centastar.polku", Tr::tr("CentA* in a pocket"),
             Tr::tr("The nearest cells of the two footprints face each other through a wall: 9 against 7.")},
            {"depression.polku", Tr::tr("A heuristic depression"),
             Tr::tr("The unit scrubs in the dead end until its estimates push it out. Each trial learns more.")},
            {"subgoals.polku", Tr::tr("Subgoals instead of scrubbing"),
             Tr::tr("Preprocessing spares most of the learning. Ctrl+→ skips a phase.")},
            {"shutting-door.polku", Tr::tr("A door shuts and opens"),
             Tr::tr("Drag the marks on the timeline, or paint a wall while the unit walks.")},
            {"unknown-terrain.polku", Tr::tr("Unknown terrain"),
             Tr::tr("The unit plans straight through the fog, and repairs its search at each wall that it finds.")},
            {"threats.polku", Tr::tr("Threats and trade-offs"),
             Tr::tr("No route is both shortest and safest. Click a dot in the chart to take another.")},
            {"rooms.polku", Tr::tr("A hierarchy over rooms"),
             Tr::tr("HPA* searches the transitions first, and then only the cells of the clusters on that route.")},
            {"heaps.polku", Tr::tr("Clustering the walls"),
             Tr::tr("KM-A* takes six clusters from random centres. HKMA scores each k, and finds the five heaps.")},
            {"blocks.polku", Tr::tr("Blocks that search side by side"),
             Tr::tr("Each block has its own open list. Version 2 ranks the exits first, and needs fewer rounds.")},
            {"warehouse.polku", Tr::tr("A warehouse with 100 units"),
             Tr::tr("BMAA* decides tick by tick, and MA-HEHA* plans ahead. Click a unit to see its own search.")},
            {"jam.polku", Tr::tr("The corridor that jams BMAA*"),
             Tr::tr("Units that see only their neighbours meet head on. With reservations, one side waits.")},
            {"compound.polku", Tr::tr("A guarded compound"),
             Tr::tr("The unit keeps to cover, out of the cones and out of earshot. Tool D edits the guards.")}};
}

} // namespace polku
