"""Where a faded fighter would step to."""

from brawler.protocol.portable_math import length
from brawler.protocol.units import Entity, Vec, degrees_between
from brawler.sim.core.world import World
from brawler.sim.physics.motion import is_firm, is_free
from brawler.sim.spatial.shadow_map import is_within

_FOOTHOLDS = (0, -0.4, 0.4j, -0.4j, 0.4)
"""Tried in turn, in times the shadow's radius from its centre."""


def is_faded(world: World, entity: Entity) -> bool:
    stealth = world.fighters[entity].stealth
    return stealth.in_shadow and stealth.fade >= 1


def step_target(world: World, entity: Entity) -> Vec | None:
    """A free spot in the nearest other shadow that lies the way that the fighter faces."""
    body, step = world.bodies[entity], world.rules.combat.hiding.step
    corner = complex(step.range, step.range)
    near = world.arena.shadow_map.between(body.at - corner, body.at + corner)
    near.sort(key=lambda shadow: length(shadow.at - body.at))
    for shadow in world.arena.work.affordable(near):
        way = shadow.at - body.at
        if length(way) > step.range:
            break
        if is_within(shadow, body.at) or degrees_between(body.facing, way) > step.angle:
            continue
        for foothold in _FOOTHOLDS:
            at = shadow.at + foothold * shadow.radius
            if is_free(world, at, body.radius) and is_firm(world, at):
                return at
    return None
