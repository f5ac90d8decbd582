"""Statuses hurt, spread and wear off."""

from brawler.protocol.units import TICK_RATE, Entity
from brawler.sim.combat import statuses
from brawler.sim.core.components import NATURE
from brawler.sim.core.queued import PendingDamage
from brawler.sim.core.world import World
from brawler.sim.physics.tiles import disturb_round
from brawler.sim.spatial.collision import BREAKABLES, FIGHTERS
from brawler.sim.spatial.work import ALLOWANCE

_EVERY = 15
"""Ticks between two bites of a status, and two chances to spread."""
_THING_KEEPS = 4 * TICK_RATE


def run_statuses(world: World) -> None:
    if not world.afflicted:
        return
    bites, work = world.tick % _EVERY == 0, world.arena.work
    limit = work.done + ALLOWANCE
    for entity in sorted(world.afflicted):
        if not ((vitals := world.vitals.get(entity)) and vitals.statuses):
            del world.afflicted[entity]
            continue
        for name in vitals.statuses:
            vitals.statuses[name] -= 1
        if 0 in vitals.statuses.values():
            statuses.end(world, entity, [it for it, left in vitals.statuses.items() if not left])
        if bites:
            for name, left in vitals.statuses.items():
                _bite(world, entity, name)
                if work.done < limit:
                    _spread(world, entity, name, left)


def _bite(world: World, entity: Entity, name: str) -> None:
    damage = world.rules.statuses[name].damage * _EVERY / TICK_RATE
    if entity in world.things:
        damage *= world.thing_of(entity).catches[name]
    damage *= 1 - world.stats[entity].armor / 100
    if damage and not statuses.has(world, entity, "shields"):
        owner = NATURE.by(world.vitals[entity].afflicted_by)
        world.pending_damage.append(PendingDamage(entity, owner, name, damage, quiet=True))


def _spread(world: World, entity: Entity, name: str, left: int) -> None:
    """A fighter catches only the time that is left, so that two cannot pass it back and forth."""
    gap, body = world.rules.statuses[name].spreads, world.bodies[entity]
    if not gap:
        return
    if not body.aloft:
        by = world.vitals[entity].last_attacker
        disturb_round(world, body.at, gap * (entity in world.things) * 2, name, by)
    for _, other, _ in world.arena.space.touching(
        body.at, body.radius + gap, FIGHTERS | BREAKABLES
    ):
        # Or players could never fight what they have set alight.
        if entity in world.enemies and world.owners[other].team not in (
            None,
            world.owners[entity].team,
        ):
            continue
        if name not in world.vitals[other].statuses and not statuses.has(world, other, "shields"):
            world.arena.work.done += 40
            lasts = _THING_KEEPS if other in world.things else left - _EVERY
            world.pending_damage.append(
                PendingDamage(
                    other,
                    NATURE.by(world.vitals[entity].afflicted_by),
                    name,
                    statuses=((name, lasts),),
                )
            )
