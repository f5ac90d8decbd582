"""The world, as a bot is allowed to know it."""

from brawler.protocol.command import ACTIONS
from brawler.protocol.perception import Perception, SeenFighter, SeenThing
from brawler.protocol.units import TICK_RATE, Entity
from brawler.sim.components import Mood, Side, Stance
from brawler.sim.modes import mode_of
from brawler.sim.moves import is_ready
from brawler.sim.ring import safe_ring
from brawler.sim.shadow_step import is_faded
from brawler.sim.sight import is_veiled, is_visible
from brawler.sim.world import World


def perceive(world: World, entity: Entity) -> Perception:
    fighter, side = world.fighters[entity], world.sides[entity]
    enemies: list[SeenFighter] = []
    allies: list[SeenFighter] = []
    for other in world.fighters:
        if other != entity and is_visible(world, other):
            seen = enemies if side.opposes(world.sides[other]) else allies
            seen.append(_fighter(world, other))
    return Perception(
        tick=world.tick,
        me=_fighter(world, entity),
        ready=frozenset([action for action in ACTIONS if is_ready(world, entity, action)]),
        stars=fighter.stars,
        style=fighter.style,
        powerups=tuple(fighter.powerups),
        remote=_thing(world, fighter.remote, side) if fighter.remote in world.remotes else None,
        faded=is_faded(world, entity),
        enemies=tuple(enemies),
        allies=tuple(allies),
        things=tuple(
            [_thing(world, other, side) for other in _lively(world) if not _is_hidden(world, other)]
        ),
        pickups=tuple(
            world.bodies[other].at for other in world.pickups if not _is_hidden(world, other)
        ),
        graves=tuple(
            player.grave.at
            for player in world.players.values()
            if player.grave and player.team == side.team
        ),
        shadows=world.land.shade.shadows,
        objective=mode_of(world).objective(world, side),
        safe_ring=safe_ring(world),
        size=world.land.size,
        survey=world.land,
    )


def _lively(world: World) -> list[Entity]:
    """Props that only stand there are left to the survey."""
    found = {*world.flights, *world.creatures, *world.remotes, *world.pulses}
    found.update([entity for entity in world.expiries if world.thing_of(entity).danger])
    for entity, snare in world.snares.items():
        if snare.pressed_for or not ((trap := world.thing_of(entity).trap) and trap.hidden):
            found.add(entity)
        else:
            found.discard(entity)
    return sorted(found)


def _is_hidden(world: World, entity: Entity) -> bool:
    return bool(world.veils) and is_veiled(world, world.bodies[entity].at)


def _fighter(world: World, entity: Entity) -> SeenFighter:
    body, fighter, vitals = world.bodies[entity], world.fighters[entity], world.vitals[entity]
    return SeenFighter(
        entity,
        fighter.class_id,
        body.at,
        body.velocity * TICK_RATE,
        body.facing,
        vitals.health / vitals.full,
        tuple(vitals.statuses),
        fighter.stance is Stance.GUARD,
        fighter.swing.strike if fighter.swing else None,
        fighter.clock if fighter.swing else 0,
    )


def _thing(world: World, entity: Entity, side: Side) -> SeenThing:
    body, thing = world.bodies[entity], world.thing_of(entity)
    velocity = body.velocity * TICK_RATE
    moves = entity in world.flights or entity in world.creatures
    hostile = world.sides[entity].opposes(side) or not moves
    if thing.charge and (creature := world.creatures.get(entity)):
        hostile = hostile and creature.mood is not Mood.WANDER
        if creature.mood is Mood.SIGNAL:
            velocity = body.facing * thing.charge.speed
    age = world.tick - body.born
    return SeenThing(
        entity, world.things[entity], body.at, velocity, body.radius, age, hostile, thing.danger
    )
