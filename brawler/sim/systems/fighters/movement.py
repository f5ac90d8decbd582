"""Fighters run, dash, turn and are knocked back."""

import math

from brawler.protocol.command import IDLE, Action, Command
from brawler.protocol.events.arena import Slipped
from brawler.protocol.portable_math import length
from brawler.protocol.units import TICK_RATE, Entity, Vec, cell_of, dot, limit, ticks, unit
from brawler.rules.maps.grounds import Ground, Slip
from brawler.sim.actions.aim_assist import guard_direction
from brawler.sim.combat import statuses
from brawler.sim.combat.stances import blade_age, charging_of
from brawler.sim.core.components import Body, Fighter, Stance, Swing
from brawler.sim.core.world import World
from brawler.sim.physics.motion import is_free, move
from brawler.sim.physics.wind import wind_drift
from brawler.sim.systems.things.remote_control import steers_remote

SHOVE_KEPT = 0.82
"""The part of a knockback that is left after each tick."""
_SET_IN_THEIR_WAY = (Stance.STRIKE, Stance.THROW, Stance.DASH, Stance.STALK, Stance.CHARGE)
_UNHINDERED = (Stance.FREE, Stance.THROW)
_BRACED = (Stance.GUARD, Stance.DASH)
_STALLED = 0.5
_SKID = 0.08
"""How much more of a knockback is kept where there is no grip."""


def run_fighters(world: World) -> None:
    speeding_up, ground_map = ticks(world.rules.combat.acceleration) or 1, world.arena.ground_map
    wind = wind_drift(world) / TICK_RATE
    for entity, fighter in world.fighters.items():
        if fighter.stop:
            continue
        body, command = world.bodies[entity], world.commands.get(entity, IDLE)
        if fighter.stance not in _SET_IN_THEIR_WAY:
            _turn(world, entity, fighter, body, command)
        ground = ground_map.ground_at(body.at)
        grip = min(1, ground.grip * world.stats[entity].grip)
        body.velocity = _velocity(world, entity, fighter, command, ground, grip / speeding_up)
        stride = body.velocity + body.shove
        if fighter.swing:
            stride += _lunge(world, entity, fighter.swing)
        if ground.slip or fighter.slipping:
            stride += _slip(world, entity, fighter, body, ground.slip)
        if ground.current and not (body.aloft or fighter.stance is Stance.DASH):
            stride += ground_map.facing(cell_of(body.at)) * ground.current / TICK_RATE
        if wind and fighter.stance not in _BRACED and not fighter.teeter:
            stride += wind
        is_idle = fighter.stance is Stance.FREE and not (command.move or fighter.flinch)
        fighter.still = fighter.still + 1 if is_idle else 0
        if body.shove:
            kept = SHOVE_KEPT + (1 - grip) * _SKID
            body.shove = body.shove * kept if length(body.shove) > 1e-3 else 0j
        if stride:
            went = move(world, entity, stride)
            if body.velocity and dot(went, stride) < _STALLED * dot(stride, stride):
                _slip_round_corner(world, entity, went)


def _slip(world: World, entity: Entity, fighter: Fighter, body: Body, slip: Slip | None) -> Vec:
    push = 0j
    if slip and fighter.stance is not Stance.DASH:
        across = 1j if slip.along == "x" else 1
        astray = dot(body.at, across) % 1 - 0.5
        if math.fabs(astray) > slip.centre:
            push = unit(across * astray) * slip.speed / TICK_RATE
    if push and not fighter.slipping:
        world.emit(Slipped(world.ref(entity)))
    fighter.slipping = bool(push)
    return push


def _turn(world: World, entity: Entity, fighter: Fighter, body: Body, command: Command) -> None:
    if fighter.stance is Stance.GUARD:
        # Without aim the guard stays where it was raised, so that a flank can beat it.
        if command.aim:
            body.facing = guard_direction(world, entity)
    elif not (world.vitals[entity].statuses and statuses.has(world, entity, "disarms")):
        strafing = command.held and Action.THROW in command.held
        body.facing = unit(command.aim or (0j if strafing else command.move), body.facing)


def _velocity(
    world: World,
    entity: Entity,
    fighter: Fighter,
    command: Command,
    ground: Ground,
    traction: float,
) -> Vec:
    """`traction` is the part of a run that can be gained or lost in this tick."""
    rules, body, stance = world.rules, world.bodies[entity], fighter.stance
    top = world.stats[entity].move_speed / TICK_RATE * ground.speed
    if fighter.teeter and stance is not Stance.DASH:
        top *= rules.combat.teeter.footwork
    if not top or (world.vitals[entity].statuses and statuses.has(world, entity, "holds")):
        return 0j
    if fighter.swing:
        top *= rules.strikes[fighter.swing.strike].footwork
    elif stance in _UNHINDERED:
        top = 0 if fighter.remote and steers_remote(world, entity) and not command.aim else top
    elif stance is Stance.GUARD:
        top *= rules.combat.block.footwork
    elif stance is Stance.DASH:
        return body.facing * top * rules.combat.dash.speed
    elif stance is Stance.CHARGE and (charging := charging_of(world, entity)):
        top *= charging.footwork
    else:
        return 0j
    if (wanted := command.move * top) == body.velocity:
        return wanted
    run_speed = rules.classes[fighter.class_id].move_speed / TICK_RATE
    now = limit(body.velocity, top if top > run_speed else run_speed)
    return now + limit(wanted - now, run_speed * traction)


def _lunge(world: World, entity: Entity, swing: Swing) -> Vec:
    age, strike = blade_age(world, entity), world.rules.strikes[swing.strike]
    if age is None or age < 0 or statuses.has(world, entity, "holds"):
        return 0j
    return world.bodies[entity].facing * strike.lunge / ticks(strike.live)


def _slip_round_corner(world: World, entity: Entity, went: Vec) -> None:
    """A runner who only clips an obstacle is eased sideways, instead of sticking to it."""
    body = world.bodies[entity]
    ahead = unit(body.velocity)
    for side in sorted((ahead * 1j, ahead * -1j), key=lambda side: -dot(side, went)):
        opening = body.at + side * world.rules.combat.corner_slide + ahead * body.radius / 2
        if is_free(world, opening, body.radius * 0.6):
            move(world, entity, side * max(0, length(body.velocity) - length(went)))
            return
