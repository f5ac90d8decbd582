"""How each entity looks at this moment."""

from collections.abc import Iterator

from brawler.protocol.command import Action
from brawler.protocol.frame import EntityView
from brawler.protocol.portable_math import length
from brawler.protocol.units import Entity, ticks
from brawler.rules.things import Thing
from brawler.sim.actions.shadow_step import step_target
from brawler.sim.combat import statuses
from brawler.sim.combat.stances import charge_held, stance_length
from brawler.sim.core.components import CreatureMode, Stance, TrapState, Vitals, Wreck
from brawler.sim.core.world import World
from brawler.sim.entities.things import stage_of

_POSES = {Stance.THROW: "throw", Stance.DASH: "dash", Stance.GUARD: "block", Stance.STALK: "stalk"}
_RUNNING_ABOVE = 0.01
_APPEAR_TICKS = 24
_STRIKE_TICKS = 14
_FALL_TICKS = 48
_FADE_TICKS = 30
_WIDE_ARC = 200
_DRAWN_FROM, _DRAWN_TO = 1.5, 5.0
"""The line ahead of a charged throw, in tiles."""
_AMONG_FRIENDS = 0.7


def entity_views_of(world: World, *, cooperative: bool) -> Iterator[EntityView]:
    """Where the seats fight `together`, they have nobody on the sofa to hide from."""
    for entity, wreck in world.wrecks.items():
        yield _wreck(world, entity, wreck)
    for player in world.players.values():
        if grave := player.grave:
            yield EntityView(grave.id, "grave", grave.at, 1, 0.3, "vigil", grave.vigil, player.seat)
    stills = world.arena.stills
    for entity in world.things:
        if entity in world.hunters:
            yield _hunter(world, entity)
            continue
        vitals = world.vitals.get(entity)
        health = 0 if vitals is None else -1 if vitals.statuses else vitals.health
        if (still := stills.get(entity)) and still[0] == health and still[1] <= world.tick:
            yield still[2]
            continue
        yield (view := _thing(world, entity))
        if view.pose == "idle" and health >= 0 and world.thing_of(entity).is_inert:
            stills[entity] = health, world.tick, view
    for entity in world.pickups:
        body, ripe_at = world.bodies[entity], world.pickups[entity].ripe_at
        ripeness = min(1, (world.tick - body.born) / max(1, ripe_at - body.born))
        yield EntityView(entity, world.look_of(entity), body.at, 1, body.radius, "pickup", ripeness)
    for entity in world.fighters:
        view = _fighter(world, entity)
        if cooperative and view.seat is not None and view.visibility < _AMONG_FRIENDS:
            view = view._replace(visibility=_AMONG_FRIENDS)
        yield view
        if double := _double(world, entity):
            yield double


def _fighter(world: World, entity: Entity) -> EntityView:
    body, fighter = world.bodies[entity], world.fighters[entity]
    pose, phase = _pose(world, entity)
    marks = (*world.vitals[entity].statuses, world.ground_at(body.at).look)
    look, seat, seen = (
        world.class_of(entity).look,
        world.owners[entity].seat,
        1 - fighter.stealth.fade,
    )
    view = EntityView(
        entity, look, body.at, body.facing, body.radius, pose, phase, seat, seen, 0, marks
    )
    if entity in world.enemies:
        view = view._replace(tint=world.tints.get(entity), health=_shown(world.vitals[entity]))
    if fighter.stance is Stance.CHARGE and fighter.charged_move is Action.THROW:
        return view._replace(threat=_DRAWN_FROM + (_DRAWN_TO - _DRAWN_FROM) * phase)
    if pose == "special" and fighter.swing:
        strike = world.rules.strikes[fighter.swing.strike]
        if strike.arc > _WIDE_ARC:
            return view._replace(danger=strike.reach)
        return view._replace(threat=strike.reach + strike.lunge)
    return view


def _pose(world: World, entity: Entity) -> tuple[str, float]:
    fighter = world.fighters[entity]
    if fighter.swing:
        strike = world.rules.strikes[fighter.swing.strike]
        windup = ticks(strike.windup)
        if fighter.clock < windup:
            return "special" if strike.uninterruptible else "windup", fighter.clock / windup
        return "melee", (fighter.clock - windup) / (stance_length(world, entity) - windup)
    if fighter.stance is Stance.CHARGE:
        return "windup", charge_held(world, entity)
    if fighter.stance is not Stance.FREE:
        return _POSES[fighter.stance], fighter.clock / max(1, stance_length(world, entity))
    if fighter.flinch or statuses.has(world, entity, "disarms"):
        return "hurt", 0.0
    if length(world.bodies[entity].velocity) > _RUNNING_ABOVE:
        return "run", 0.0
    return "victory" if world.owners[entity].seat in world.winners else "idle", 0.0


def _double(world: World, entity: Entity) -> EntityView | None:
    """What shows in a hidden fighter's place: where it means to step, or its disguise."""
    body, fighter = world.bodies[entity], world.fighters[entity]
    aiming = fighter.stance is Stance.STALK and fighter.clock >= ticks(
        world.rules.combat.hiding.step.tap
    )
    if aiming and (at := step_target(world, entity)):
        return EntityView(
            -entity, "step_mark", at, body.facing, body.radius, seat=world.owners[entity].seat
        )
    if fighter.stealth.disguise:
        return EntityView(
            -entity, world.rules.things[fighter.stealth.disguise].look, body.at, 1, body.radius
        )
    return None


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
        stage_of(world, entity),
        tuple(vitals.statuses) if vitals else (),
        threat,
        thing.danger,
        None,
        _shown(vitals) if vitals and thing.loyal else 1,
    )


def _hunter(world: World, entity: Entity) -> EntityView:
    body, hunter, thing = world.bodies[entity], world.hunters[entity], world.thing_of(entity)
    pose, phase, danger, tick = "run" if body.velocity else "idle", 0.0, 0.0, world.tick
    if hunter.windup and (rule := thing.hunt):
        pose, phase = "signal", 1 - hunter.windup / ticks(rule.windup)
        danger = blast.radius if (blast := rule.effects.first("blast")) else 0
    elif tick - hunter.struck_at < _STRIKE_TICKS:
        pose, phase = "strike", (tick - hunter.struck_at) / _STRIKE_TICKS
    elif body.born and tick - body.born < _APPEAR_TICKS:
        pose, phase = "appear", (tick - body.born) / _APPEAR_TICKS
    vitals, owner = world.vitals.get(entity), world.owners[entity]
    marks = tuple(vitals.statuses) if vitals and vitals.statuses else ()
    # A bar on every enemy would bury the fight, and a champion has its own.
    health = _shown(vitals) if vitals and entity not in world.enemies else 1
    return EntityView(
        entity, thing.look, body.at, body.facing, body.radius, pose, phase,
        owner.seat, 1, 0, marks, 0, danger, world.tints.get(entity), health,
    )  # fmt: skip


def _shown(vitals: Vitals) -> float:
    """In steps, so that a bar's picture can be kept."""
    return 1 if vitals.health == vitals.full else (vitals.health * 16 // vitals.full + 0.5) / 16


def _activity(world: World, entity: Entity, thing: Thing) -> tuple[str, float, float]:
    """Its pose, the phase of that, and how far ahead it threatens."""
    born = world.bodies[entity].born
    age = world.tick - born
    if thing.missile and age < ticks(thing.missile.warning):
        return "signal", age / ticks(thing.missile.warning), thing.missile.range
    if thing.danger and entity in world.expiries and not thing.remote:
        return "signal", age / max(1, world.expiries[entity] - born), 0
    if born and age < _APPEAR_TICKS:
        return "appear", age / _APPEAR_TICKS, 0
    if thing.charge and (creature := world.creatures[entity]).mood is not CreatureMode.WANDER:
        if creature.mood is CreatureMode.CHARGE:
            return "charge", 0, 0
        return "signal", 1 - creature.wait / max(1, ticks(thing.charge.signal)), thing.charge.range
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


def _wreck(world: World, entity: Entity, wreck: Wreck) -> EntityView:
    look, at, facing, radius, seat, since, until, tint = wreck
    fallen, left = (world.tick - since) / _FALL_TICKS, (until - world.tick) / _FADE_TICKS
    fallen, left = fallen if fallen < 1 else 1, 1 if left > 1 else max(0, left)
    return EntityView(
        entity, look, at, facing, radius, "die", fallen, seat, left, 0, (), 0, 0, tint
    )
