"""Creatures wander, signal, charge and touch."""

from brawler.protocol.events.arena import Hatched, Signalled, Touched
from brawler.protocol.portable_math import heading, length
from brawler.protocol.units import TICK_RATE, Entity, Vec, ticks, unit
from brawler.rules.things import Charge, Touch, Wander
from brawler.sim.actions.aim_assist import attack_direction
from brawler.sim.combat import statuses
from brawler.sim.combat.stances import is_dodging
from brawler.sim.core.components import Creature, CreatureMode
from brawler.sim.core.turns import in_turn
from brawler.sim.core.world import World
from brawler.sim.effects import run_effects
from brawler.sim.entities.things import add_thing
from brawler.sim.physics.motion import is_firm, move
from brawler.sim.physics.visibility import enemies_in_sight
from brawler.sim.physics.waking import awake
from brawler.sim.spatial.collision import FIGHTERS
from brawler.sim.traits.context import attacker, context_of

_LOOKS_EVERY = 6
_BUMPED = 0.7
_SCENT = 16
"""Tiles from which a creature comes for a bait."""
_EAGER = 1.6
"""Times its usual speed."""


def move_creatures(world: World) -> None:
    if not world.creatures:
        return
    for entity, creature in in_turn(world, "creatures", awake(world, world.creatures)):
        thing = world.thing_of(entity)
        creature.wait -= 1
        rested = world.tick >= creature.rests_until
        if thing.charge and creature.mood is not CreatureMode.WANDER:
            _charge(world, entity, creature, thing.charge)
        elif thing.wander and entity in world.commands:
            _obey(world, entity, creature, thing.charge if rested else None)
        elif thing.wander and (way := _way_to_bait(world, entity)):
            _follow_bait(world, entity, creature, way, thing.charge if rested else None)
        elif thing.wander:
            _wander(world, entity, creature, thing.wander)
            if thing.charge and rested and world.tick % _LOOKS_EVERY == 0:
                _look_for_prey(world, entity, creature, thing.charge)
        rushing = creature.mood is CreatureMode.CHARGE
        if thing.touch and rested and (rushing or thing.touch.always or not thing.charge):
            _touch(world, entity, creature, thing.touch)


def hatch_nests(world: World) -> None:
    # A large arena has many, and none is in a hurry.
    if not world.nests or (world.arena.is_large and world.tick % _LOOKS_EVERY):
        return
    for entity, state in in_turn(world, "nests", awake(world, world.nests)):
        state.young = list(filter(world.bodies.__contains__, state.young))
        if (nest := world.thing_of(entity).nest) is None:
            continue
        if (vitals := world.vitals.get(entity)) and vitals.last_attacked > state.calm_at:
            state.calm_at = world.tick + ticks(nest.after)
            context = context_of(world, entity, world.things[entity])
            striker = vitals.last_attacker.by(context.owner.deals)
            run_effects(world, nest.roused, context._replace(owner=striker))
        if len(state.young) >= nest.most:
            state.due = world.tick + ticks(nest.after)
        elif world.tick >= state.due:
            way = heading(world.rng.uniform(0, 360))
            at, owner = world.bodies[entity].at + way, attacker(world, entity)
            state.due = world.tick + ticks(nest.after)
            if young := add_thing(world, nest.thing, at, way, owner):
                state.young.append(young)
                world.emit(Hatched(world.ref(entity), nest.thing))


def _wander(world: World, entity: Entity, creature: Creature, wander: Wander) -> None:
    body = world.bodies[entity]
    if creature.wait <= 0:
        creature.wait = ticks(wander.turn_every * world.rng.uniform(0.5, 1.5))
        if length(creature.home - body.at) > wander.roams:
            body.facing = unit(creature.home - body.at, body.facing)
        body.facing *= heading(world.rng.uniform(-80, 80))
    if not (wander.flies or is_firm(world, body.at + body.facing * body.radius)):
        body.facing = -body.facing
    ground = 1 if wander.flies else world.ground_at(body.at).speed
    body.velocity = body.facing * world.stats[entity].move_speed * ground / TICK_RATE
    if length(move(world, entity, body.velocity)) < length(body.velocity) * _BUMPED:
        body.facing *= heading(world.rng.uniform(100, 260))


def _way_to_bait(world: World, entity: Entity) -> Vec:
    """To the nearest enemy that has such a status, hidden or not."""
    if not world.afflicted:
        return 0j
    at, owner = world.bodies[entity].at, world.owners[entity]
    ways = [
        way
        for other in world.fighters
        if other in world.afflicted
        and statuses.has(world, other, "baits")
        and owner.opposes(world.owners[other])
        and length(way := world.bodies[other].at - at) < _SCENT
    ]
    return min(ways, key=length, default=0j)


def _follow_bait(
    world: World, entity: Entity, creature: Creature, way: Vec, charge: Charge | None
) -> None:
    body, wander = world.bodies[entity], world.thing_of(entity).wander
    if charge and length(way) < min(charge.sight, charge.range * 0.7):
        _signal(world, entity, creature, charge, way)
        return
    body.facing = unit(way)
    is_safe = (wander and wander.flies) or is_firm(world, body.at + body.facing * body.radius)
    speed = world.stats[entity].move_speed * _EAGER if is_safe and length(way) > 1.5 else 0
    body.velocity = body.facing * speed / TICK_RATE
    move(world, entity, body.velocity)


def _look_for_prey(world: World, entity: Entity, creature: Creature, charge: Charge) -> None:
    # The map's own begin at rest, so that no spawn is stung before its player has moved.
    if world.owners[entity].team is None and world.fight_tick < ticks(charge.rest):
        return
    if way := next(enemies_in_sight(world, entity, charge.sight), None):
        _signal(world, entity, creature, charge, way)


def _obey(world: World, entity: Entity, creature: Creature, charge: Charge | None) -> None:
    """A player steers it, and any button makes it charge."""
    body, command = world.bodies[entity], world.command_of(entity)
    body.facing = unit(command.move, body.facing)
    body.velocity = command.move * world.stats[entity].move_speed / TICK_RATE
    move(world, entity, body.velocity)
    if charge and command.pressed:
        _signal(world, entity, creature, charge, attack_direction(world, entity, charge.range))


def _signal(world: World, entity: Entity, creature: Creature, charge: Charge, way: Vec) -> None:
    body = world.bodies[entity]
    body.facing, body.velocity = unit(way, body.facing), 0j
    creature.mood, creature.wait = CreatureMode.SIGNAL, ticks(charge.signal)
    world.emit(Signalled(world.ref(entity), world.things[entity]))


def _charge(world: World, entity: Entity, creature: Creature, charge: Charge) -> None:
    body = world.bodies[entity]
    if creature.mood is CreatureMode.SIGNAL:
        if creature.wait <= 0:
            creature.mood, creature.wait = CreatureMode.CHARGE, ticks(charge.range / charge.speed)
            body.velocity = body.facing * charge.speed / TICK_RATE
        return
    went = move(world, entity, body.velocity)
    if creature.wait <= 0 or length(went - body.velocity) > 1e-6:
        _rest(world, creature, charge.rest)


def _touch(world: World, entity: Entity, creature: Creature, touch: Touch) -> None:
    body, thing_id, charge = (
        world.bodies[entity],
        world.things[entity],
        world.thing_of(entity).charge,
    )
    for _, other, _ in world.arena.space.touching(body.at, body.radius, FIGHTERS):
        safe = is_dodging(world, other) or statuses.has(world, other, "shields")
        if not safe and world.owners[entity].opposes(world.owners[other]):
            world.emit(Touched(world.ref(entity), thing_id))
            run_effects(world, touch.effects, context_of(world, entity, thing_id, other))
            _rest(world, creature, charge.rest if charge else touch.rest)
            if entity not in world.things:  # Its effects have made it something else.
                return


def _rest(world: World, creature: Creature, seconds: float) -> None:
    creature.mood, creature.wait = CreatureMode.WANDER, 0
    creature.rests_until = world.tick + ticks(seconds)
