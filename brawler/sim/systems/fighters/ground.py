"""The ground gives its statuses and its traits to whoever stands on it."""

from math import trunc

from brawler.protocol.units import TICK_RATE, Entity
from brawler.sim.combat import statuses
from brawler.sim.core.components import NATURE, Owner
from brawler.sim.core.world import World
from brawler.sim.physics.tiles import changed_by, disturb
from brawler.sim.traits.stack import restack


def feel_ground(world: World) -> None:
    felt = world.arena.ground_map.felt
    for entity, fighter in world.fighters.items():
        if not (felt or fighter.ground):
            continue
        body = world.bodies[entity]
        name = felt.get(cell := (trunc(body.at.real), trunc(body.at.imag)))
        if name or fighter.ground:
            ground = world.ground_at(body.at)
            if ground.statuses and world.arena.peril(body.at):
                world.vitals[entity].afflicted_by = blame_the_ground(world, entity).deals
            statuses.give(world, entity, ground.statuses)
            if "step" in ground.becomes and not body.aloft:
                disturb(world, cell, "step", world.owners[entity])
            if (name := name if ground.has_traits and not body.aloft else None) != fighter.ground:
                fighter.ground = name
                restack(world, entity)


def blame_the_ground(world: World, entity: Entity) -> Owner:
    """A rival who changed the tile counts as having struck, unless another has just done so."""
    by, vitals = changed_by(world, world.bodies[entity].at), world.vitals[entity]
    is_rival = by.team is not None and by.opposes(world.owners[entity])
    just_struck = (
        vitals.last_attacker.team is not None and world.tick - vitals.last_attacked < TICK_RATE
    )
    if is_rival and not just_struck:
        vitals.last_attacker, vitals.last_attacked = by, world.tick
    return NATURE.by(by.means)
