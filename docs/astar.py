"""A* as your own algorithm for Polku: a scene comes in as JSON, and events go out as JSON lines."""
import heapq
import json
import math
import sys

Cell = tuple[int, int]
scene = json.load(sys.stdin)
start, goal = tuple(scene["start"]), tuple(scene["goal"])
cost = {(x, y): c for y, row in enumerate(scene["costs"]) for x, c in enumerate(row) if c > 0}  # 0 is a wall.
free_sides = {"4": 3, "8": 2, "8-cut": 1, "8-squeeze": 0}[scene["moves"]]  # What a diagonal needs beside it.
cheapest = min(cost.values())
g: dict[Cell, float] = {start: 0}
parent: dict[Cell, Cell] = {}

def f(cell: Cell) -> float:
    return g[cell] + cheapest * math.dist(cell, goal)

def tell(kind: str, cell: Cell) -> None:
    event = {"type": kind, "id": str(cell), "x": cell[0], "y": cell[1], "g": g[cell], "f": f(cell)}
    print(json.dumps(event | {"pId": str(parent[cell]) if cell in parent else None}))

queue, closed = [(f(start), start)], set[Cell]()
tell("generating", start)
while queue and goal not in closed:
    x, y = cell = heapq.heappop(queue)[1]
    if cell in closed:
        continue
    closed.add(cell)
    tell("expanding", cell)
    for other in [(x + dx, y + dy) for dy in (-1, 0, 1) for dx in (-1, 0, 1) if cell != goal]:
        sides = ((x, other[1]) in cost) + ((other[0], y) in cost)
        if other in cost and other not in closed and (other[0] == x or other[1] == y or sides >= free_sides):
            if (offer := g[cell] + math.dist(cell, other) * cost[other]) < g.get(other, math.inf):
                kind = "updating" if other in g else "generating"
                g[other], parent[other] = offer, cell
                heapq.heappush(queue, (f(other), other))
                tell(kind, other)
if goal in closed:
    tell("end", goal)
