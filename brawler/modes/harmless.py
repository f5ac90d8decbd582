"""For modes in which blows move people, and something else decides who falls."""

from brawler.protocol.means import Means
from brawler.protocol.units import Entity, Vec
from brawler.sim.core.components import Owner
from brawler.sim.core.queued import PendingDamage
from brawler.sim.core.world import World


def spare_lives(world: World, floor: float, but: str = "") -> None:
    """Blows land as ever, but leave this part of full health. A drop still kills, as does `but`.

    Once the arena closes in, everything does.
    """
    if world.ended_at is not None or world.closing_since is not None:
        return
    harm: dict[Entity, float] = {}
    for blow in world.pending_damage:
        if blow.damage and blow.cause != but and (fighter := world.fighters.get(blow.target)):
            is_a_fall = blow.quiet and fighter.teeter and blow.cause in world.rules.terrain.grounds
            harm[blow.target] = harm.get(blow.target, 0) + blow.damage * (not is_a_fall)
    for entity, damage in harm.items():
        vitals = world.vitals[entity]
        # A hair under, or rounding could leave it over its full health.
        vitals.health = max(vitals.health, min(vitals.health, vitals.full * floor * 0.999) + damage)


def slay(world: World, victim: Entity, by: Owner, cause: str, push: Vec = 0j) -> None:
    """Through any guard or shield."""
    damage = world.vitals[victim].full * 2
    world.pending_damage.append(PendingDamage(victim, by.by(Means.SPECIAL), cause, damage, push))
