"""How things and wrecks look at this moment."""

from collections.abc import Collection
from functools import lru_cache, partial

from brawler.protocol.frame import EntityView
from brawler.protocol.units import Entity, Vec, cell_of, ticks
from brawler.rules.things import Thing
from brawler.sim.core.components import CreatureMode, TrapState, Vitals, Wreck
from brawler.sim.core.world import World
from brawler.sim.entities.things import (
    FALL_TICKS,
    FLIGHT_TICKS,
    MOST_WRECKS,
    owners_place,
    stage_of,
)

_APPEAR_TICKS = 24
_STRIKE_TICKS = 14
_TOPPLE_TICKS = 48
_PORTAL_COLOURS = 4
_FADE_TICKS = 30


def thing_views_of(world: World) -> Collection[EntityView]:
    cache, bodies, wandering = world.arena.view_cache, world.bodies, CreatureMode.WANDER
    for entity, creature in world.creatures.items():
        if view := cache.settled.get(entity):
            body = bodies[entity]
            if view.at != body.at or view.facing != body.facing or creature.mood is not wandering:
                cache.stir(entity)
    for entity, trap in world.traps.items():
        if trap.pressed_for or not trap.armed or world.tick < trap.ready_at:
            cache.stir(entity)
    return cache.refreshed(partial(look_at, world))


def look_at(world: World, entity: Entity) -> tuple[EntityView, bool]:
    """With whether the view can be kept until something stirs the thing."""
    if entity in world.hunters:
        return _hunter(world, entity), False
    view = _thing(world, entity)
    if world.thing_of(entity).tether:
        return view._replace(tether=world.stakes.get(entity) or owners_place(world, entity)), False
    passing = entity in world.missiles or entity in world.remotes or entity in world.expiries
    passing = passing or entity in world.routes
    return view, view.pose == "idle" and not (passing or view.marks)


def wreck_views_of(world: World) -> list[EntityView]:
    tick = world.tick
    return [
        _lying(entity, wreck)
        if wreck.since + _TOPPLE_TICKS <= tick <= wreck.until - _FADE_TICKS and not wreck.pit
        else _wreck(entity, wreck, tick)
        for entity, wreck in world.wrecks.items()
    ]


def _thing(world: World, entity: Entity) -> EntityView:
    body, thing, vitals = world.bodies[entity], world.thing_of(entity), world.vitals.get(entity)
    pose, phase, threat = _activity(world, entity, thing)
    return EntityView(
        entity,
        thing.look,
        body.at,
        body.facing,
        body.radius,
        pose,
        phase,
        world.owners[entity].seat,
        1,
        _pair_of(world, body.at) if thing.portal else stage_of(world, entity),
        tuple(vitals.statuses) if vitals else (),
        threat,
        thing.danger,
        None,
        shown_health(vitals) if vitals and thing.loyal else 1,
    )


def _pair_of(world: World, portal: Vec) -> int:
    """Portals show which lead to which."""
    ground_map = world.arena.ground_map
    link = ground_map.link(cell_of(portal))
    return list(ground_map.linked).index(link) % _PORTAL_COLOURS if link else 0


def _hunter(world: World, entity: Entity) -> EntityView:
    body, hunter, thing = world.bodies[entity], world.hunters[entity], world.thing_of(entity)
    pose, phase, tick = "run" if body.velocity else "idle", 0.0, world.tick
    danger = threat = 0.0
    if hunter.windup and (rule := thing.hunt):
        pose, phase = "signal", 1 - hunter.windup / ticks(rule.windup)
        danger, threat = rule.warning
    elif tick - hunter.struck_at < _STRIKE_TICKS:
        pose, phase = "strike", (tick - hunter.struck_at) / _STRIKE_TICKS
    elif body.born and tick - body.born < _APPEAR_TICKS:
        pose, phase = "appear", (tick - body.born) / _APPEAR_TICKS
    vitals, owner = world.vitals.get(entity), world.owners[entity]
    marks = tuple(vitals.statuses) if vitals and vitals.statuses else ()
    # A bar on every enemy would bury the fight, and a champion has its own.
    health = shown_health(vitals) if vitals and entity not in world.enemies else 1
    stage = stage_of(world, entity) if thing.stages else 0
    return EntityView(
        entity, thing.look, body.at, body.facing, body.radius, pose, phase,
        owner.seat, 1, stage, marks, threat, danger, world.tints.get(entity), health,
    )  # fmt: skip


def shown_health(vitals: Vitals) -> float:
    """In steps, so that a bar's picture can be kept."""
    return 1 if vitals.health == vitals.full else (vitals.health * 16 // vitals.full + 0.5) / 16


def _activity(world: World, entity: Entity, thing: Thing) -> tuple[str, float, float]:
    """Its pose, the phase of that, and how far ahead it threatens."""
    born = world.bodies[entity].born
    age = world.tick - born
    if thing.missile and age < ticks(thing.missile.warning):
        return "signal", age / ticks(thing.missile.warning), thing.missile.range
    if (thing.danger or thing.line) and entity in world.expiries and not thing.remote:
        return "signal", age / max(1, world.expiries[entity] - born), thing.line
    if thing.charge and (creature := world.creatures[entity]).mood is not CreatureMode.WANDER:
        if creature.mood is CreatureMode.CHARGE:
            return "charge", 0, 0
        return "signal", 1 - creature.wait / max(1, ticks(thing.charge.signal)), thing.charge.range
    if born and age < _APPEAR_TICKS:
        return "appear", age / _APPEAR_TICKS, 0
    if state := world.traps.get(entity):
        return *_trap_pose(world, state, thing), 0
    return "idle", 0, 0


def _trap_pose(world: World, state: TrapState, thing: Thing) -> tuple[str, float]:
    if not state.armed:
        return "unarmed", 0
    if thing.trap and thing.trap.rearm and world.tick < state.ready_at:
        return "sprung", 1 - (state.ready_at - world.tick) / ticks(thing.trap.rearm)
    if thing.trap and state.pressed_for:
        return "signal", state.pressed_for / max(1, ticks(thing.trap.pressure))
    return "idle", 0


@lru_cache(maxsize=2 * MOST_WRECKS)
def _lying(entity: Entity, wreck: Wreck) -> EntityView:
    return _wreck(entity, wreck, wreck.since + _TOPPLE_TICKS)


def _wreck(entity: Entity, wreck: Wreck, tick: int) -> EntityView:
    look, at, facing, radius, seat, since, until, tint, flight, pit = wreck
    to_go = max(0, 1 - (tick - since) / FLIGHT_TICKS)
    at += flight * (1 - to_go * to_go)
    if pit and (down := 1 - (until - tick) / FALL_TICKS) >= 0:
        gone = 1 if down < 1 else 0
        return EntityView(
            entity,
            look,
            at,
            facing,
            radius,
            "fall",
            min(1, down),
            seat,
            gone,
            0,
            (pit,),
            0,
            0,
            tint,
        )
    fallen, left = (tick - since) / _TOPPLE_TICKS, (until - tick) / _FADE_TICKS
    fallen, left = fallen if fallen < 1 else 1, 1 if left > 1 else max(0, left)
    return EntityView(
        entity, look, at, facing, radius, "die", fallen, seat, left, 0, (), 0, 0, tint
    )
