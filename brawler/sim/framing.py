"""The world, as the view is allowed to know it."""

from brawler.protocol.frame import Card, Frame, Item, Meter
from brawler.protocol.units import TICK_RATE, Entity, ticks
from brawler.sim import statuses
from brawler.sim.components import Mood, Player, Stance, Wreck
from brawler.sim.modes import mode_of
from brawler.sim.ring import safe_ring
from brawler.sim.stances import stance_length
from brawler.sim.things import stage_of
from brawler.sim.world import World

_POSES = {Stance.THROW: "throw", Stance.DASH: "dash", Stance.GUARD: "block"}
_RUNNING_ABOVE = 0.01
_APPEAR_TICKS = 24
_FALL_TICKS = 48
_FADE_TICKS = 30


def frame_of(world: World) -> Frame:
    now = world.tick if world.ended_at is None else world.ended_at
    fought = max(0, now - ticks(world.rules.match.countdown)) / TICK_RATE
    return Frame(
        tick=world.tick,
        arena=world.land.look,
        items=(
            *(_wreck(world, entity, wreck) for entity, wreck in world.wrecks.items()),
            *(_thing(world, entity) for entity in world.things),
            *(_pickup(world, entity) for entity in world.pickups),
            *(_fighter(world, entity) for entity in world.fighters),
        ),
        cards=tuple(_card(world, player) for player in world.players.values()),
        countdown=max(0, -world.fight_tick) / TICK_RATE,
        clock=max(0.0, mode_of(world).time_limit(world) - fought),
        safe_ring=safe_ring(world),
    )


def _fighter(world: World, entity: Entity) -> Item:
    body, fighter = world.bodies[entity], world.fighters[entity]
    pose, phase = _pose(world, entity)
    marks = (*world.vitals[entity].statuses, world.ground_at(body.at).look)
    look, seat = world.class_of(entity).look, world.sides[entity].seat
    return Item(
        entity,
        look,
        body.at,
        body.facing,
        body.radius,
        pose,
        phase,
        seat,
        fighter.visibility,
        0,
        marks,
    )


def _pose(world: World, entity: Entity) -> tuple[str, float]:
    fighter = world.fighters[entity]
    if fighter.swing:
        windup = ticks(world.rules.strikes[fighter.swing.strike].windup)
        if fighter.clock < windup:
            return "windup", fighter.clock / windup
        return "melee", (fighter.clock - windup) / (stance_length(world, entity) - windup)
    if fighter.stance is not Stance.FREE:
        return _POSES[fighter.stance], fighter.clock / max(1, stance_length(world, entity))
    if fighter.flinch or statuses.has(world, entity, "disarms"):
        return "hurt", 0.0
    if abs(world.bodies[entity].velocity) > _RUNNING_ABOVE:
        return "run", 0.0
    return "victory" if world.sides[entity].seat in world.winners else "idle", 0.0


def _thing(world: World, entity: Entity) -> Item:
    body, thing = world.bodies[entity], world.thing_of(entity)
    pose, phase, threat = "idle", 0.0, 0.0
    if body.born and world.tick - body.born < _APPEAR_TICKS:
        pose, phase = "appear", (world.tick - body.born) / _APPEAR_TICKS
    elif (creature := world.creatures.get(entity)) and thing.charge:
        if creature.mood is Mood.SIGNAL:
            pose, threat = "signal", thing.charge.range
            phase = 1 - creature.wait / max(1, ticks(thing.charge.signal))
        elif creature.mood is Mood.CHARGE:
            pose = "charge"
    elif (snare := world.snares.get(entity)) and not snare.armed:
        pose = "unarmed"
    seat, stage = world.sides[entity].seat, stage_of(world, entity)
    return Item(
        entity,
        thing.look,
        body.at,
        body.facing,
        body.radius,
        pose,
        phase,
        seat,
        1,
        stage,
        (),
        threat,
    )


def _pickup(world: World, entity: Entity) -> Item:
    body, ripe_at = world.bodies[entity], world.pickups[entity].ripe_at
    ripeness = min(1, (world.tick - body.born) / max(1, ripe_at - body.born))
    return Item(entity, world.look_of(entity), body.at, 1, body.radius, "pickup", ripeness)


def _wreck(world: World, entity: Entity, wreck: Wreck) -> Item:
    fallen = min(1, (world.tick - wreck.since) / _FALL_TICKS)
    left = min(1, max(0, wreck.until - world.tick) / _FADE_TICKS)
    return Item(
        entity, wreck.look, wreck.at, wreck.facing, wreck.radius, "die", fallen, wreck.seat, left
    )


def _card(world: World, player: Player) -> Card:
    meters = mode_of(world).meters(world, player)
    kind, entity = world.rules.classes[player.class_id], player.entity
    if entity is None:
        meters["health"] = Meter(0, kind.health)
        return Card(player.seat, None, kind.look, meters, (), "", player.out_at is not None)
    fighter, vitals = world.fighters[entity], world.vitals[entity]
    throw = world.rules.combat.throw
    meters |= {
        "health": Meter(vitals.health, vitals.full),
        "dash": _cooldown(kind.dash_cooldown, fighter.dash_wait, fighter.stance is Stance.DASH),
        "block": _cooldown(kind.block_cooldown, fighter.block_wait, fighter.stance is Stance.GUARD),
        "stars": Meter(fighter.stars, throw.pouch),
    }
    icons = tuple(world.rules.powerups[name].icon for name in fighter.powerups)
    return Card(player.seat, entity, kind.look, meters, icons, fighter.style, False)


def _cooldown(seconds: float, wait: int, in_use: bool) -> Meter:
    full = max(1, ticks(seconds))
    return Meter(0 if in_use else (full - wait) / TICK_RATE, full / TICK_RATE)
