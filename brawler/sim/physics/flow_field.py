"""The enemies' way to the nearest lure: round a wall, or through it where that is quicker."""

import math
from heapq import heappop, heappush

from brawler.protocol.portable_math import length
from brawler.protocol.units import Cell, Entity, Vec, cell_of, centre_of
from brawler.sim.core.world import World
from brawler.sim.spatial.pathfinding import STEPS, FlowField

_HEALTH_PER_TILE = 8
"""Enemies would as soon walk one tile more as break so much health."""


def way_in(world: World, at: Vec) -> tuple[Vec, Entity | None] | None:
    """None if no lure can be reached."""
    pathfinder = world.arena.pathfinder
    if not world.lures:
        return None
    if pathfinder.flow_field is None:
        pathfinder.flow_field = _survey(world)
    way = pathfinder.flow_field.get(cell_of(at))
    if way is None and world.arena.is_large:
        world.arena.work.done += 1500 + 2 * len(world.lures)
        lure = min((world.bodies[it].at for it in world.lures), key=lambda to: length(to - at))
        return world.arena.next_step(at, lure), None
    return way


def _ground_round_lures(world: World) -> dict[Cell, float]:
    """A screen round each. From farther away, an enemy finds its own path."""
    ground = world.arena.pathfinder.ground
    if not world.arena.is_large:
        return dict(ground)
    screens = dict.fromkeys(world.arena.screen_round(world.bodies[it].at) for it in world.lures)
    return {
        (x, y): ground[x, y]
        for left, top, right, bottom in screens
        for x in range(int(left), math.ceil(right))
        for y in range(int(top), math.ceil(bottom))
        if (x, y) in ground
    }


def _survey(world: World) -> FlowField:
    """Dijkstra, outward from every lure at once."""
    pathfinder = world.arena.pathfinder
    costs, standing = _ground_round_lures(world), dict[Cell, Entity]()
    frontier: list[tuple[float, Cell]] = []
    for entity, cells in sorted(pathfinder.blockers.items()):
        thing = world.thing_of(entity)
        for cell in (cell for cell in cells if cell in costs):
            standing[cell] = entity
            if thing.lure and thing.health:
                heappush(frontier, (0, cell))
            else:
                costs[cell] += (thing.health or math.inf) / _HEALTH_PER_TILE
    spent = {cell: 0.0 for _, cell in frontier}
    flow_field = {cell: (centre_of(cell), standing.get(cell)) for cell in spent}
    free = costs.keys() - standing.keys()
    while frontier:
        so_far, cell = heappop(frontier)
        if so_far > spent[cell]:
            continue
        (x, y), cost, step = cell, costs[cell], (centre_of(cell), standing.get(cell))
        for dx, dy, stride in STEPS:
            near, spent_there = (x + dx, y + dy), so_far + cost * stride
            if near not in costs or spent_there >= spent.get(near, math.inf):
                continue
            if not (dx and dy) or ((x + dx, y) in free and (x, y + dy) in free):
                spent[near], flow_field[near] = spent_there, step
                heappush(frontier, (spent_there, near))
    return flow_field
