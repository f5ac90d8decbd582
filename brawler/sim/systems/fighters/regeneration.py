"""Health and spirit that come back by themselves, and health that drains away."""

from brawler.protocol.units import TICK_RATE
from brawler.sim.combat.damage import gain_spirit, heal
from brawler.sim.core.world import World


def regenerate(world: World) -> None:
    for entity, fighter in world.fighters.items():
        stats = world.stats[entity]
        if stats.spirit_regen:
            gain_spirit(world, entity, stats.spirit_regen / TICK_RATE)
        # Not once the arena closes in, or a match might never end.
        if stats.regeneration and not fighter.stealth.fade and world.closing_since is None:
            heal(world, entity, stats.regeneration / TICK_RATE, quiet=True)
        if stats.drain and world.ended_at is None:
            vitals = world.vitals[entity]
            lost = vitals.full * stats.drain / 100 / TICK_RATE
            vitals.health = max(min(1.0, vitals.health), vitals.health - lost)
