"""The safe ground that is left as the arena closes in."""

from brawler.protocol.events.match import ClosingBegan
from brawler.protocol.frame import SafeZone
from brawler.protocol.units import ticks
from brawler.sim.core.world import World


def begin_closing(world: World) -> None:
    if world.closing_since is None:
        world.closing_since = world.tick
        world.emit(ClosingBegan())


def safe_ring(world: World) -> SafeZone | None:
    if world.closing_since is None:
        return None
    now = world.tick if world.ended_at is None else world.ended_at
    duration = world.own_closing.duration or world.rules.match.closing.duration
    closed = (now - world.closing_since) / ticks(duration)
    return SafeZone(world.arena.middle, world.arena.layout.radius * max(0.0, 1 - closed))
