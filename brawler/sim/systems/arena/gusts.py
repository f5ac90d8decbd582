"""The wind shows its way all over the screen, from just before each gust until its end."""

from brawler.protocol.events.arena import Gusted
from brawler.protocol.events.base import EntityRef
from brawler.sim.core.world import World
from brawler.sim.physics.wind import warned_way

_EVERY = 3
_PLASTIC = 0.7549, 0.5698
"""Steps that fill a rectangle evenly."""


def blow(world: World) -> None:
    if world.tick % _EVERY or not (world.fighters and (way := warned_way(world))):
        return
    beat, fighters = world.tick // _EVERY, list(world.fighters)
    screen = world.arena.screen_round(world.bodies[fighters[beat % len(fighters)]].at)
    x, y = (beat * step % 1 for step in _PLASTIC)
    at = complex(
        screen.left + (screen.right - screen.left) * x,
        screen.top + (screen.bottom - screen.top) * y,
    )
    world.emit(Gusted(EntityRef(0, None, "wind", at, way)))
