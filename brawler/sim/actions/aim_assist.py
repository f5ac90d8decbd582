"""Which way a move goes: where its player aims, or else where they most likely mean."""

from itertools import islice

from brawler.protocol.command import Action
from brawler.protocol.portable_math import length
from brawler.protocol.units import Entity, Vec, dot, unit
from brawler.sim.core.world import World
from brawler.sim.physics.visibility import enemies_in_sight


def attack_direction(world: World, entity: Entity, reach: float) -> Vec:
    command, facing = world.command_of(entity), world.bodies[entity].facing
    if command.aim:
        return unit(command.aim, facing)
    strafing = Action.THROW in command.held and Action.THROW not in command.pressed
    intent = facing if strafing else unit(command.move, facing)
    cone = intent, world.rules.combat.aim_assist.angle
    way = next(enemies_in_sight(world, entity, reach, cone), None)
    return intent if way is None else unit(way, intent)


def guard_direction(world: World, entity: Entity) -> Vec:
    command, body = world.command_of(entity), world.bodies[entity]
    if command.aim:
        return unit(command.aim, body.facing)
    within = world.rules.combat.aim_assist.threat_range
    threats = list(islice(enemies_in_sight(world, entity, within), 1))
    for other in (*world.missiles, *world.creatures):
        threat = world.bodies[other]
        way = threat.at - body.at
        incoming = dot(unit(threat.velocity), unit(-way)) > 0.8
        if incoming and length(way) <= within and world.owners[other].opposes(world.owners[entity]):
            threats.append(way)
    return unit(min(threats, key=length, default=command.move), body.facing)
