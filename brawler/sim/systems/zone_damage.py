"""Outside the safe ring, health drains whatever the armour or shield, so every match ends."""

from brawler.protocol.portable_math import length
from brawler.protocol.units import TICK_RATE
from brawler.sim.core.components import NATURE
from brawler.sim.core.queued import PendingDamage
from brawler.sim.core.world import World
from brawler.sim.physics.safe_zone import safe_ring


def close_in(world: World) -> None:
    if ring := safe_ring(world):
        share = world.rules.match.closing.damage / 100 / TICK_RATE
        for entity in world.fighters:
            if length(world.bodies[entity].at - ring.centre) >= ring.radius:
                damage = world.vitals[entity].full * share
                world.pending_damage.append(
                    PendingDamage(entity, NATURE, "closing", damage, quiet=True)
                )
