"""The arena closes in, by its own ground or by a ring that drains health. So every match ends."""

from brawler.protocol.means import Means
from brawler.protocol.portable_math import length
from brawler.protocol.units import TICK_RATE
from brawler.sim.core.components import NATURE
from brawler.sim.core.ground_map import key_of
from brawler.sim.core.queued import PendingDamage
from brawler.sim.core.world import World
from brawler.sim.physics.safe_zone import safe_ring
from brawler.sim.physics.tiles import change_tile, set_tile, uncover

_THE_CLOCK = NATURE.by(Means.CLOSING)
_LEFT_BEHIND = 5
"""So far beyond where the ground ends, not even a raft or wings are any help."""
_MOST_A_TICK = 100


def close_in(world: World) -> None:
    if (ring := safe_ring(world)) is None:
        return
    radius = ring.radius
    if ground := world.own_closing.ground:
        _close_ground(world, ground, radius)
        radius += _LEFT_BEHIND * bool(radius)
    share = world.rules.match.closing.damage / 100 / TICK_RATE
    for entity in world.fighters:
        if length(world.bodies[entity].at - ring.centre) >= radius:
            damage = world.vitals[entity].full * share
            world.pending_damage.append(
                PendingDamage(entity, _THE_CLOCK, "closing", damage, quiet=True)
            )


def _close_ground(world: World, ground: str, radius: float) -> None:
    """A drop that would have closed again, as a tide does, stays."""
    for gap, cell in world.arena.outside_in[world.tiles_closed : world.tiles_closed + _MOST_A_TICK]:
        if gap < radius:
            return
        world.tiles_closed += 1
        uncover(world, cell)
        if cell not in world.arena.ground_map.drops:
            change_tile(world, cell, ground, _THE_CLOCK)
        elif (tile := world.tiles.get(key_of(cell))) and tile.until:
            set_tile(world, cell, tile._replace(until=0, by=_THE_CLOCK))
