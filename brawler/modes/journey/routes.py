"""The way on foot across a whole region: over no drop, and through only what a blade can clear."""

from collections.abc import Mapping
from heapq import heappop, heappush
from math import inf

from brawler.protocol.units import Cell, Vec, cell_of, centre_of
from brawler.sim.core.world import World
from brawler.sim.spatial.pathfinding import STEPS

_HARMFUL, _CLEARING, _BY_A_BRINK = 2.0, 9.0, 0.6
"""The peril that bars a tile, and the tiles that it is worth to avoid a prop or an edge."""


def nearest_route(world: World, start: Vec, goals: Mapping[Cell, float]) -> list[Cell]:
    """To the goal whose way is shortest, with its handicap added. Empty if none can be reached."""
    costs, barred = _costs(world)
    first = cell_of(start)
    spent, came_from, frontier = {first: 0.0}, {first: first}, [(0.0, first)]
    best: tuple[float, Cell | None] = inf, None
    while frontier and frontier[0][0] < best[0]:
        so_far, cell = heappop(frontier)
        if so_far > spent[cell]:
            continue
        if cell in goals and so_far + goals[cell] < best[0]:
            best = so_far + goals[cell], cell
        x, y = cell
        for dx, dy, stride in STEPS:
            near = x + dx, y + dy
            if near not in costs or (there := so_far + costs[near] * stride) >= spent.get(
                near, inf
            ):
                continue
            sides = ((x + dx, y), (x, y + dy), near, cell) if dx and dy else ()
            if all((side in costs or side == first) and side not in barred for side in sides):
                spent[near], came_from[near] = there, cell
                heappush(frontier, (there, near))
    route = [] if best[1] is None else [best[1]]
    while route and route[-1] != first:
        route.append(came_from[route[-1]])
    return route[::-1]


def is_barred(world: World, cell: Cell) -> bool:
    return world.arena.pathfinder.is_blocked(cell)


def _costs(world: World) -> tuple[dict[Cell, float], set[Cell]]:
    arena, barred = world.arena, set[Cell]()
    costs = dict(arena.pathfinder.ground)
    for cell in arena.ground_map.perils:
        if arena.peril(centre_of(cell)) < _HARMFUL and not _is_afloat(world, cell):
            costs[cell] = 2
        else:
            del costs[cell]
    for x, y in arena.ground_map.drops:
        for near in (x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1):
            if near in costs:
                costs[near] += _BY_A_BRINK
    for entity, cells in arena.pathfinder.blockers.items():
        barred.update(cells)
        for cell in (it for it in cells if it in costs):
            if world.thing_of(entity).yields_to_blades:
                costs[cell] += _CLEARING
            else:
                del costs[cell]
    return costs, barred


def _is_afloat(world: World, cell: Cell) -> bool:
    """A raft will not be there for long."""
    decks = world.arena.ground_map.decks.items()
    return any(entity in world.routes and deck.holds(centre_of(cell)) for entity, deck in decks)
