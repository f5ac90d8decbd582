"""A fighter falls."""

from brawler.protocol.events import Died, Eliminated
from brawler.protocol.units import Entity, ticks
from brawler.sim.components import Side
from brawler.sim.modes import mode_of
from brawler.sim.things import wreck
from brawler.sim.world import World

_BODY_STAYS = 1.6


def kill_fighter(world: World, entity: Entity, killer: Side, cause: str) -> None:
    who, victim = world.subject(entity), world.player_of(world.sides[entity])
    world.emit(Died(who, cause, killer.seat))
    wreck(world, entity, _BODY_STAYS)
    if credited := world.player_of(killer):
        credited.kills += 1
    if victim:
        victim.entity = None
        victim.deaths += 1
        if mode_of(world).survives_death(world, victim):
            victim.respawn_at = world.tick + ticks(world.rules.match.respawn)
        else:
            victim.out_at = world.tick
            world.emit(Eliminated(who))
