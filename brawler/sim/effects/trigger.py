"""The circumstances in which effects run."""

from typing import NamedTuple

from brawler.protocol.events import Subject
from brawler.protocol.units import Entity, Vec
from brawler.sim.core.components import Side
from brawler.sim.core.world import World


class Trigger(NamedTuple):
    """`target` is whoever set it off: a trap's victim, or a powerup's user."""

    at: Vec
    facing: Vec
    side: Side
    cause: str
    target: Entity
    source: Subject


def trigger_at(world: World, source: Entity, cause: str, target: Entity | None = None) -> Trigger:
    body = world.bodies[source]
    return Trigger(
        body.at, body.facing, world.sides[source], cause, target or source, world.subject(source)
    )
