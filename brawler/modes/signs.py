"""How a mode singles out a fighter: a sign over its head, an arrow at its feet, a goal for bots."""

from collections.abc import Iterable

from brawler.protocol.frame import EntityView
from brawler.protocol.perception import Goal, Intent
from brawler.protocol.units import TICK_RATE, Entity, Vec, unit
from brawler.sim.core.world import World
from brawler.sim.physics.visibility import is_visible

_IN_FRONT = 0.01j


def reserve_ids(world: World, count: int) -> Entity:
    """The first of so many in a row."""
    world.last_entity += count
    return world.last_entity - count + 1


def sign_over(world: World, entity: Entity, sign: Entity, look: str) -> EntityView:
    """It fades as its fighter does."""
    seen = 1 - world.fighters[entity].stealth.fade
    return EntityView(sign, look, world.bodies[entity].at + _IN_FRONT, 1, 0.3, visibility=seen)


def pointer(world: World, entity: Entity, sign: Entity, toward: Vec) -> tuple[EntityView, ...]:
    """Nothing, for a fighter who is hidden."""
    if not is_visible(world, entity):
        return ()
    at, seat = world.bodies[entity].at, world.owners[entity].seat
    return (EntityView(sign, "pointer", at, unit(toward - at, 1), 0.3, seat=seat),)


def chase(
    world: World, fighters: Iterable[Entity], intent: Intent, weight: float
) -> tuple[Goal, ...]:
    """A goal for bots at each of them that can be seen."""
    bodies = [(it, world.bodies[it]) for it in fighters if is_visible(world, it)]
    return tuple(
        [
            Goal(intent, body.at, weight, entity=entity, velocity=body.velocity * TICK_RATE)
            for entity, body in bodies
        ]
    )
