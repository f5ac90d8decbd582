"""The one mover. Running, knockback and jostling all go through it, so nothing passes a wall."""

import math
from collections.abc import Iterator
from itertools import chain
from math import trunc

from brawler.protocol.portable_math import length
from brawler.protocol.units import Entity, Vec, centre_of
from brawler.rules.maps.grounds import DEADLY
from brawler.sim.core.arena import ArenaIndex
from brawler.sim.core.world import World
from brawler.sim.spatial.collision import FEET, WINGS

_SKIN, _GRAZE = 1e-4, 0.015
_TRIES = range(4)
_FEW_STEPS = 8
_UNFIT = DEADLY / 3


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
        for _ in (
            range(substeps)
            if substeps < _FEW_STEPS
            else arena.work.affordable(range(substeps), 100)
        ):
            if (landing := _pushed_clear(arena, body.at + by / substeps, radius, layers)) is None:
                break
            body.at = landing
    arena.space.move(entity, body.at)
    return body.at - start


def is_free(world: World, at: Vec, radius: float, layers: int = FEET) -> bool:
    arena = world.arena
    return (
        arena.inside(at, radius) == at
        and (trunc(at.real), trunc(at.imag)) in arena.pathfinder.ground
        and not arena.space.touching(at, radius, layers)
    )


def nearest_free_spot(world: World, at: Vec, radius: float, layers: int = FEET) -> Vec | None:
    """On firm ground, as long as there is any."""
    arena = world.arena
    for worst in (_UNFIT, math.inf) if arena.has_perils else (math.inf,):
        spots = chain([at], arena.work.affordable(_tiles_outward(at, arena.size), 50))
        for spot in spots:
            if arena.peril(spot) < worst and is_free(world, spot, radius, layers):
                return spot
    return None


def is_firm(world: World, at: Vec) -> bool:
    """Whether it is fit to put someone or something down on."""
    return world.arena.peril(at) < _UNFIT


def make_way(world: World) -> list[Entity]:
    """Whoever a new prop or building has come down on steps aside. Returns those who cannot."""
    walkers = (*world.fighters, *world.hunters, *world.creatures)
    world.arena.work.done += 10 * len(walkers)
    trapped = dict.fromkeys(entity for entity in walkers if _is_trapped(world, entity))
    for entity in world.arena.work.affordable(list(trapped)):
        body = world.bodies[entity]
        if spot := nearest_free_spot(world, body.at, body.radius):
            body.at = spot
            world.arena.space.move(entity, spot)
            del trapped[entity]
    return list(trapped)


def free_the_trapped(world: World) -> None:
    """For solids that must stay. With no room, a thing is gone and a fighter hovers."""
    for entity in make_way(world):
        if entity in world.fighters:
            world.bodies[entity].aloft = True
        else:
            world.destroy(entity)


def _is_trapped(world: World, entity: Entity) -> bool:
    body = world.bodies[entity]
    thing = world.thing_of(entity) if entity in world.things else None
    fixed = thing and ("feet" in thing.blocks or not (thing.wander or thing.hunt))
    layers = WINGS if body.aloft else FEET
    return not (fixed or is_free(world, body.at, body.radius - _GRAZE, layers))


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
