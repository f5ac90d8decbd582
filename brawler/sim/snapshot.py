"""Exact copies of a world, and a fingerprint of one."""

import pickle
from dataclasses import fields
from hashlib import sha256
from typing import NamedTuple

from brawler.rules.root import Rules
from brawler.sim.core.arena import ArenaIndex
from brawler.sim.core.world import World
from brawler.sim.entities.things import index

_STATE = tuple(field.name for field in fields(World) if field.name not in ("rules", "arena"))


class WorldSnapshot(NamedTuple):
    """Pickled, which is ten times as fast as a deep copy. It never leaves this process."""

    rules: Rules
    arena: str
    state: bytes


def freeze(world: World) -> WorldSnapshot:
    state = {name: getattr(world, name) for name in _STATE}
    return WorldSnapshot(world.rules, world.arena.arena_id, pickle.dumps(state))


def thaw(frozen: WorldSnapshot) -> World:
    """The rules are shared, and the indexes are built afresh from the components."""
    world = World(
        frozen.rules, ArenaIndex(frozen.rules, frozen.arena), **pickle.loads(frozen.state)
    )
    for entity in world.bodies:
        index(world, entity)
    return world


def state_hash(world: World) -> str:
    """A float's repr is exact, and dicts keep their order, so the repr is the whole state."""
    state = world, world.arena.arena_id, world.rng.state
    return sha256(repr(state).encode()).hexdigest()[:32]
