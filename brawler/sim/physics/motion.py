"""The one mover. Running, knockback and jostling all go through it, so nothing passes a wall."""

import math
from collections.abc import Iterator

from brawler.protocol.portable_math import length
from brawler.protocol.units import Entity, Vec, centre_of
from brawler.sim.core.arena import ArenaIndex
from brawler.sim.core.world import World
from brawler.sim.spatial.collision import FEET, WINGS

_SKIN, _GRAZE = 1e-4, 0.015
_TRIES = range(4)


def move(world: World, entity: Entity, by: Vec) -> Vec:
    """Slides along whatever is in the way. Returns how far the body really went."""
    body, arena = world.bodies[entity], world.arena
    start, radius = body.at, body.radius
    goal = arena.inside(start + by, radius)
    x, y = by.real, by.imag
    if (x * x + y * y) * 4 <= radius * radius and arena.space.is_open(goal, radius):
        body.at = goal
    else:
        substeps, layers = math.ceil(length(by) * 2 / radius), WINGS if body.aloft else FEET
        for _ in range(substeps):
            if (landing := _pushed_clear(arena, body.at + by / substeps, radius, layers)) is None:
                break
            body.at = landing
    arena.space.move(entity, body.at)
    return body.at - start


def is_free(world: World, at: Vec, radius: float, layers: int = FEET) -> bool:
    arena = world.arena
    return (
        arena.inside(at, radius) == at
        and (int(at.real), int(at.imag)) in arena.pathfinder.ground
        and not arena.space.touching(at, radius, layers)
    )


def nearest_free_spot(world: World, at: Vec, radius: float, layers: int = FEET) -> Vec | None:
    if is_free(world, at, radius, layers):
        return at
    spots = _tiles_outward(at, world.arena.size)
    return next((spot for spot in spots if is_free(world, spot, radius, layers)), None)


def make_way(world: World) -> None:
    """Whoever a new prop or building has come down on steps aside."""
    for entity in (*world.fighters, *world.hunters, *world.creatures):
        body = world.bodies[entity]
        fixed = entity in world.things and "feet" in world.thing_of(entity).blocks
        if not (fixed or body.aloft or is_free(world, body.at, body.radius - _GRAZE)):
            body.at = nearest_free_spot(world, body.at, body.radius) or body.at
            world.arena.space.move(entity, body.at)


def _tiles_outward(at: Vec, size: Vec) -> Iterator[Vec]:
    """Their centres, the nearest first. In widening rings, since the first few nearly always do."""
    done, reach = -1.0, 2.0
    while done < length(at - size / 2) + length(size / 2):
        columns = range(max(0, int(at.real - reach)), int(min(size.real, at.real + reach + 1)))
        rows = range(max(0, int(at.imag - reach)), int(min(size.imag, at.imag + reach + 1)))
        spots = (centre_of((column, row)) for row in rows for column in columns)
        ring = [spot for spot in spots if done < length(spot - at) <= reach]
        yield from sorted(ring, key=lambda spot: length(spot - at))
        done, reach = reach, reach * 2


def _pushed_clear(arena: ArenaIndex, at: Vec, radius: float, layers: int) -> Vec | None:
    """None if the spot is too tight, or bodies would squeeze through gaps narrower than they."""
    for _ in _TRIES:
        at = arena.inside(at, radius)
        contacts = arena.space.touching(at, radius, layers)
        if not contacts:
            return at
        at += contacts[0].away * (radius - contacts[0].gap + _SKIN)
    return None
