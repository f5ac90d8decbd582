"""How a thing leaves the world."""

from brawler.protocol.events import ThingEnded
from brawler.protocol.means import Means
from brawler.protocol.units import Entity
from brawler.sim.core.world import World
from brawler.sim.effects import run_effects
from brawler.sim.entities.things import wreck
from brawler.sim.traits.context import context_of
from brawler.sim.traits.triggers import fire

_CLEARING = 150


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
    wreck(world, entity, thing.remains)
    world.last_ended = entity
    run_effects(world, thing.on_end, context)
    world.last_ended = 0
