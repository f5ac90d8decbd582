"""A trap arms once its owner steps clear, and then springs on anyone."""

from brawler.protocol.events.arena import Disarmed, TrapSprung, TrapStirred
from brawler.protocol.means import Means
from brawler.protocol.portable_math import length
from brawler.protocol.units import Entity, Vec, dot, ticks, unit
from brawler.rules.things import Trap
from brawler.sim.combat import statuses
from brawler.sim.combat.stances import is_dodging
from brawler.sim.core.components import TrapState
from brawler.sim.core.turns import in_turn
from brawler.sim.core.world import World
from brawler.sim.effects import run_effects
from brawler.sim.effects.thing_death import end_thing
from brawler.sim.physics.waking import awake
from brawler.sim.spatial.collision import BREAKABLES, FIGHTERS
from brawler.sim.traits.context import context_of

_FLUNG = 0.1
"""Tiles a tick. Whoever is knocked onto a trap so fast springs it at once."""


def spring_traps(world: World) -> None:
    if not world.traps:
        return
    # Monsters tread on traps wherever the fighters are.
    traps = world.traps.items() if world.hunters else awake(world, world.traps)
    for entity, state in in_turn(world, "traps", traps):
        if world.tick < state.ready_at:
            continue
        on_it = _standing_on(world, entity)
        if not on_it:
            state.armed, state.pressed_for = True, 0
        elif trap := world.thing_of(entity).trap:
            state.armed = state.armed or world.owners[entity].fighter not in on_it
            if state.armed:
                _tread(world, entity, state, trap, on_it)


def _standing_on(world: World, entity: Entity) -> list[Entity]:
    body, owner = world.bodies[entity], world.owners[entity]
    layers = FIGHTERS | BREAKABLES if world.hunters else FIGHTERS
    if entity in world.stakes:
        met = _on_the_rope(world, body.at, world.stakes[entity])
    elif touching := world.arena.space.touching(body.at, body.radius, layers, entity):
        met = [other for _, other, _ in touching]
    else:
        return []
    return [
        other
        for other in met
        if (other in world.fighters or other in world.enemies)
        and not world.bodies[other].aloft
        and (owner.opposes(world.owners[other]) or not world.thing_of(entity).loyal)
    ]


def _on_the_rope(world: World, start: Vec, end: Vec) -> list[Entity]:
    way, span, met = unit(end - start), length(end - start), []
    world.arena.work.done += 4 * len(world.enemies)
    for other in dict.fromkeys((*world.fighters, *world.enemies)):
        body = world.bodies[other]
        nearest = start + way * min(span, max(0, dot(body.at - start, way)))
        if length(body.at - nearest) < body.radius:
            met.append(other)
    return met


def _tread(world: World, entity: Entity, state: TrapState, trap: Trap, on_it: list[Entity]) -> None:
    thing_id, owner = world.things[entity], world.owners[entity]
    fighters = [other for other in on_it if other in world.fighters]
    sappers = [other for other in fighters if world.stats[other].disarms_traps]
    if any(owner.opposes(world.owners[sapper]) for sapper in sappers):
        _disarm(world, entity, state, trap)
        return
    victims = [
        other
        for other in on_it
        if not (
            other in sappers
            or (other in fighters and is_dodging(world, other))
            or statuses.has(world, other, "shields")
        )
    ]
    state.pressed_for = state.pressed_for + 1 if victims else 0
    if state.pressed_for == 1 and trap.pressure:
        world.emit(TrapStirred(world.ref(entity), thing_id))
    flung = any(length(world.bodies[victim].shove) > _FLUNG for victim in victims)
    if state.pressed_for <= ticks(trap.pressure) and not flung:
        return
    world.emit(TrapSprung(world.ref(entity), thing_id))
    # All are made first, because an effect may turn the trap into something else.
    catches = [context_of(world, entity, thing_id, victim) for victim in victims]
    alarm = context_of(world, entity, thing_id)
    if owner.team is None:
        alarm = alarm._replace(owner=world.owners[victims[0]].by(Means.ARENA))
    for catch in catches:
        run_effects(world, trap.effects, catch)
    run_effects(world, trap.alarm, alarm)
    if trap.rearm:
        state.pressed_for, state.ready_at = 0, world.tick + ticks(trap.rearm)
    elif entity in world.things:
        end_thing(world, entity)


def _disarm(world: World, entity: Entity, state: TrapState, trap: Trap) -> None:
    """A fighter's trap is gone for good. The arena's own rests, as if it had sprung."""
    world.emit(Disarmed(world.ref(entity), world.things[entity]))
    if trap.rearm and world.owners[entity].fighter is None:
        state.armed, state.pressed_for, state.ready_at = False, 0, world.tick + ticks(trap.rearm)
    else:
        world.destroy(entity)
