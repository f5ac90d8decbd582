"""How a thing leaves the world."""

from brawler.protocol.events import ThingEnded
from brawler.protocol.units import Entity
from brawler.sim.core.components import NATURE
from brawler.sim.core.world import World
from brawler.sim.effects import run_effects
from brawler.sim.effects.trigger import trigger_at
from brawler.sim.entities.things import wreck


def end_thing(world: World, entity: Entity) -> None:
    thing_id, thing = world.things[entity], world.thing_of(entity)
    trigger = trigger_at(world, entity, thing_id)
    if trigger.owner == NATURE and entity in world.vitals:
        # A barrel's blast belongs to whoever broke it.
        trigger = trigger._replace(owner=world.vitals[entity].last_attacker)
    world.emit(ThingEnded(world.ref(entity), thing_id))
    wreck(world, entity, thing.remains)
    run_effects(world, thing.on_end, trigger)
