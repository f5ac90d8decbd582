"""Statuses that take a fighter's feet from it: it is carried along, rooted to aim, or reels."""

from brawler.protocol.portable_math import bearing, heading, length
from brawler.protocol.units import TICK_RATE, Entity, dot, ticks
from brawler.rules.combat import Drive, Sway
from brawler.sim.combat import statuses
from brawler.sim.core.components import Stance
from brawler.sim.core.world import World
from brawler.sim.physics.motion import move
from brawler.sim.spatial.collision import BREAKABLES, FIGHTERS

_CRASHED = 0.6
"""The part of its stride that it must make, or it has met an obstacle."""
_BUMPER = 0.4
"""Tiles. Fighters ease apart, so it could not otherwise touch one."""


def drive_fighters(world: World) -> None:
    if not world.afflicted:
        return
    for entity, fighter in world.fighters.items():
        if entity in world.afflicted and not fighter.stop:
            for name, left in list(world.vitals[entity].statuses.items()):
                status = world.rules.statuses[name]
                if status.drive and not _drive(world, entity, status.drive):
                    statuses.end(world, entity, [name])
                elif status.sway and not statuses.has(world, entity, "holds"):
                    _sway(world, entity, status.sway, left)


def _drive(world: World, entity: Entity, drive: Drive) -> bool:
    """False when the ride is over."""
    body, command = world.bodies[entity], world.command_of(entity)
    if wanted := command.aim or command.move:
        most = drive.steer / TICK_RATE
        body.facing *= heading(max(-most, min(most, bearing(wanted / body.facing))))
        body.facing /= length(body.facing)
    world.take_sticks(entity)
    if not drive.speed:
        return True
    stride = drive.speed / TICK_RATE
    went = dot(move(world, entity, body.facing * stride), body.facing)
    has_let_go = bool(command.pressed) and world.fighters[entity].stance is Stance.FREE
    return went > stride * _CRASHED and not has_let_go and not _meets_an_enemy(world, entity)


def _meets_an_enemy(world: World, entity: Entity) -> bool:
    body, owner = world.bodies[entity], world.owners[entity]
    met = world.arena.space.touching(body.at, body.radius + _BUMPER, FIGHTERS | BREAKABLES, entity)
    return any(
        (other in world.fighters or other in world.enemies)
        and dot(away, body.facing) < 0
        and owner.opposes(world.owners[other])
        for _, other, away in met
    )


def _sway(world: World, entity: Entity, sway: Sway, ticks_left: int) -> None:
    way = heading(360 * ticks_left / ticks(sway.every))
    move(world, entity, way * sway.speed / TICK_RATE)
