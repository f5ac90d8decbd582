"""Who is behind an attack or an effect, and whom it is for."""

from brawler.protocol.means import Means
from brawler.protocol.units import Entity
from brawler.sim.core.components import PLAIN_MIGHT, Might, Owner
from brawler.sim.core.queued import Actor, EffectContext
from brawler.sim.core.world import World

_MIGHTIEST, _SWIFTEST = 1e9, 25
"""A thing that makes more of itself hands down its might, which grows with each generation."""


def attacker(world: World, entity: Entity) -> Owner:
    """Its owner, with its own stats laid over those that it was made with."""
    owner, stats = world.owners[entity], world.stats[entity]
    own = Might(
        stats.damage,
        stats.damage_spread,
        stats.critical_chance,
        stats.critical_power,
        stats.knockback,
        stats.missile_speed,
    )
    if own == PLAIN_MIGHT:
        return owner
    made = owner.might
    luckier = own if own.critical_chance >= made.critical_chance else made
    might = Might(
        min(own.damage * made.damage, _MIGHTIEST),
        max(own.damage_spread, made.damage_spread),
        luckier.critical_chance,
        luckier.critical_power,
        min(own.knockback * made.knockback, _MIGHTIEST),
        min(own.missile_speed * made.missile_speed, _SWIFTEST),
    )
    return owner._replace(might=might)


def actor(world: World, entity: Entity) -> Actor:
    return Actor(entity, world.owners[entity].seat if entity in world.fighters else None)


def context_of(
    world: World, source: Entity, cause: str, other: Entity = 0, means: Means | None = None
) -> EffectContext:
    """For a `use`, a trap and the like: every effect is for whoever set it off."""
    body, whom = world.bodies[source], actor(world, other or source)
    owner = attacker(world, source).by(means) if means else attacker(world, source)
    return EffectContext(body.at, body.facing, owner, cause, world.ref(source), whom, whom)
