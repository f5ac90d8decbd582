"""The circumstances in which effects run."""

from typing import NamedTuple

from brawler.protocol.events import EntityRef
from brawler.protocol.units import Entity, Vec
from brawler.sim.core.components import Owner
from brawler.sim.core.world import World


class Trigger(NamedTuple):
    """`target` is whoever set it off: a trap's victim, or a powerup's user."""

    at: Vec
    facing: Vec
    owner: Owner
    cause: str
    target: Entity
    source: EntityRef


def trigger_at(world: World, source: Entity, cause: str, target: Entity | None = None) -> Trigger:
    body = world.bodies[source]
    return Trigger(
        body.at, body.facing, world.owners[source], cause, target or source, world.ref(source)
    )
