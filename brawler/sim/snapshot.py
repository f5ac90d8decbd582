"""Exact copies of a world, and a fingerprint of one."""

from copy import deepcopy
from hashlib import sha256

from brawler.sim.land import Land
from brawler.sim.things import index
from brawler.sim.world import World


def copy_world(world: World) -> World:
    """The frozen rules are shared, and the indexes are built afresh from the components."""
    land = Land(world.rules, world.land.arena_id)
    copy = deepcopy(world, {id(world.rules): world.rules, id(world.land): land})
    for entity in copy.bodies:
        index(copy, entity)
    return copy


def state_hash(world: World) -> str:
    """A float's repr is exact, and dicts keep their order, so the repr is the whole state."""
    state = world, world.land.arena_id, world.dice.getstate()
    return sha256(repr(state).encode()).hexdigest()[:32]
