"""A wounded champion changes its way of fighting."""

from brawler.protocol.events.powers import PhaseBegan
from brawler.protocol.units import Entity
from brawler.sim.core.world import World
from brawler.sim.entities.things import equip
from brawler.sim.traits.stack import restack


def follow_health(world: World, entity: Entity) -> None:
    """It stays the same entity, with the same part of its health. It never goes back a phase."""
    phases, vitals = world.rules.enemies[world.enemies[entity]].phases, world.vitals[entity]
    due = [it for it in phases if 0 < vitals.health < vitals.full * it.below]
    if not due:
        return
    phase, now = min(due, key=lambda it: it.below), world.things[entity]
    if any(it.thing == now and it.below <= phase.below for it in phases):
        return
    world.things[entity] = phase.thing
    equip(world, entity)
    restack(world, entity)
    if hunter := world.hunters.get(entity):  # Or a blow would come without its own warning.
        hunter.windup, hunter.struck_at = 0, world.tick
    world.emit(PhaseBegan(world.ref(entity), phase.thing, phase.says))
