"""How a thing leaves the world."""

from brawler.protocol.events.arena import ThingEnded
from brawler.protocol.means import Means
from brawler.protocol.portable_math import length
from brawler.protocol.units import Entity
from brawler.sim.core.world import World
from brawler.sim.effects import run_effects
from brawler.sim.entities.things import wreck
from brawler.sim.traits.context import context_of
from brawler.sim.traits.triggers import fire

_CLEARING = 150
_TOUCHING = 0.05


def end_thing(world: World, entity: Entity) -> None:
    thing_id, thing = world.things[entity], world.thing_of(entity)
    context = context_of(world, entity, thing_id)
    vitals = world.vitals.get(entity)
    if vitals and context.owner.team is None:
        # A barrel's blast belongs to whoever broke it.
        context = context._replace(owner=vitals.last_attacker.by(Means.ARENA))
    world.arena.work.done += _CLEARING + (2 * len(world.things) if thing.light else 0)
    world.emit(ThingEnded(world.ref(entity), thing_id))
    fire(world, entity, "death", (vitals and vitals.last_attacker.fighter) or 0)
    has_missed = bool(thing.on_miss.steps) and _has_missed(world, entity)
    wreck(world, entity, thing.remains)
    world.last_ended = entity
    run_effects(world, thing.on_end, context)
    if has_missed:
        run_effects(world, thing.on_miss, context)
    world.last_ended = 0


def _has_missed(world: World, entity: Entity) -> bool:
    if (flight := world.missiles.get(entity)) is None:
        return False
    last = flight.passed[-1] if flight.passed else 0
    if last not in world.fighters and last not in world.enemies:
        return True
    body, victim = world.bodies[entity], world.bodies[last]
    reach = body.radius + victim.radius * world.stats[last].bulk
    return length(victim.at - body.at) > reach + _TOUCHING
