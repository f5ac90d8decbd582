"""Puts things into the arena, on the side of whoever caused it."""

import math

from brawler.protocol.portable_math import heading, length
from brawler.protocol.units import Vec, fan, unit
from brawler.rules.composing.effects import Spawn
from brawler.sim.core.queued import EffectContext
from brawler.sim.core.world import World
from brawler.sim.effects.budget import spend
from brawler.sim.entities.things import add_thing

_ROOM_COST = 6
"""Of the tick's budget, for a thing that must be found a free spot."""
_GOLDEN_ANGLE = 137.5
_PLASTIC = 0.7549, 0.5698
"""Steps that fill a rectangle evenly, as the golden angle fills a circle."""


def run(world: World, spawn: Spawn, context: EffectContext) -> None:
    if spawn.on_each is None:
        _spawn(world, spawn, context)
        return
    world.arena.work.done += 2 * len(world.enemies)
    for entity in dict.fromkeys((*world.fighters, *world.enemies)):
        vitals, body = world.vitals.get(entity), world.bodies.get(entity)
        has_it = vitals and spawn.on_each in vitals.statuses
        if has_it and body and length(body.at - context.at) <= spawn.within:
            _spawn(world, spawn, context._replace(at=body.at))


def _spawn(world: World, spawn: Spawn, context: EffectContext) -> None:
    if spawn.place == "other":
        if (other := world.bodies.get(context.other.entity)) is None:
            return
        context = context._replace(at=other.at, facing=unit(other.at - context.at, context.facing))
    thing = world.rules.things[spawn.thing]
    cost = _ROOM_COST if thing.blocks or thing.wander or thing.hunt else 1
    chance = world.rng.random() if spawn.scatter or spawn.place == "quarter" else 0
    facing = away_from_the_blow(world, context) if spawn.away else context.facing
    for index, way in enumerate(fan(facing, spawn.count, spawn.spread)):
        if not spend(world, cost):
            return
        at = context.at + way * spawn.ahead
        if spawn.count > 1:
            at += facing * 1j * spawn.abreast * (index / (spawn.count - 1) - 0.5)
        at = world.arena.short_of_void(context.at, at)
        if spawn.place == "quarter":
            at = _in_quarter(world, context.at, index, chance)
        elif spawn.place == "edge":
            at = _edge_behind(world, world.arena.inside(at, 0.3), way)
        turn = heading(index * _GOLDEN_ANGLE + chance * 360)
        at += turn * spawn.scatter * math.sqrt((index + 0.5) / spawn.count)
        add_thing(world, spawn.thing, at, way, context.owner)


def away_from_the_blow(world: World, context: EffectContext) -> Vec:
    """Whatever has been broken was turned to face its last blow."""
    other = world.bodies.get(context.other.entity)
    return unit(context.at - other.at, -context.facing) if other else -context.facing


def _in_quarter(world: World, at: Vec, index: int, chance: float) -> Vec:
    """In a large arena, as much ground as a quarter of a screen, round the spot."""
    left, top, right, bottom = world.arena.screen_round(at)
    half = complex(right - left, bottom - top) / 2
    x, y = ((index * step + chance) % 1 for step in _PLASTIC)
    if world.arena.is_large:
        return at + complex(half.real * (x - 0.5), half.imag * (y - 0.5))
    return complex(
        half.real * (x + (at.real >= half.real)), half.imag * (y + (at.imag >= half.imag))
    )


def _edge_behind(world: World, at: Vec, way: Vec) -> Vec:
    """Of the arena, or of the screen if that comes first."""
    arena, screen = world.arena, world.arena.screen_round(at)
    while arena.inside(behind := at - way / 4, 0.3) == behind:
        if arena.is_void(behind) or not screen.holds(behind):
            break
        at = behind
    return at
