"""Exact copies of a world: in memory for a rollback, and as bytes for a hash or another machine."""

from copy import copy
from hashlib import sha256
from typing import NamedTuple

from msgspec import Struct

from brawler.protocol.encoding.codec import decode, encode
from brawler.protocol.encoding.copier import copier
from brawler.protocol.units import Entity
from brawler.rules.composing.stats import Stats
from brawler.rules.root import Rules
from brawler.sim.core.ground_map import cell_at
from brawler.sim.core.indexing import index, index_afresh
from brawler.sim.core.state import WorldState
from brawler.sim.core.world import RulesInForce, World
from brawler.sim.hot_reload import take_up_rules
from brawler.sim.mode import mode_of
from brawler.sim.traits.stack import Triggers, set_stack, stack_of


class WorldSnapshot(NamedTuple):
    """Nothing changes it, so it can be restored any number of times."""

    state: WorldState
    mode_state: Struct | None
    rules: Rules
    in_force: RulesInForce
    stats: dict[Entity, Stats]
    triggers: dict[Entity, Triggers]


def save(world: World) -> WorldSnapshot:
    return WorldSnapshot(
        copier(WorldState)(world),
        _copied(world.mode_state),
        world.rules,
        world.in_force,
        world.stats.copy(),
        world.triggers.copy(),
    )


def restore(world: World, snapshot: WorldSnapshot) -> None:
    """The indexes are mended where they differ, unless the rules have changed since."""
    if snapshot.rules is not world.rules:
        _take(world, snapshot)
        index_afresh(world)
        return
    before, tiles, moved = world.bodies, world.tiles, []
    changed = _differently_shaped(world, snapshot)
    _stir_changed_things(world, snapshot.state)
    _take(world, snapshot)
    for entity, body in world.bodies.items():
        if (old := before.get(entity)) is None or old == body:
            continue
        fixed = entity in world.things and not world.thing_of(entity).moves
        alike = old.radius == body.radius and old.born == body.born
        alike = alike and not (old.facing != body.facing and entity in world.arena.ground_map.decks)
        if not alike or (old.at != body.at and (fixed or entity in world.drifting_shadows)):
            changed.add(entity)
        else:
            moved.append((entity, body.at))
    for entity, at in moved:
        world.arena.move(entity, at)
    if tiles != world.tiles:
        for key in {key for key, _ in tiles.items() ^ world.tiles.items()}:
            world.arena.set_tile(cell_at(key), world.tiles.get(key))
    for entity in sorted(changed):
        world.arena.remove(entity)
        if entity in world.bodies:
            index(world, entity)


def twin_of(world: World, snapshot: WorldSnapshot) -> World:
    """An independent world, as this one stood then."""
    twin = copy(world)
    _take(twin, snapshot)
    index_afresh(twin)
    return twin


def to_bytes(world: World) -> bytes:
    """Equal states give equal bytes, on any machine."""
    parts = encode(world, WorldState), encode(world.mode_state, mode_of(world).state_type)
    return encode((world.arena.arena_id, *parts), tuple[str, bytes, bytes])


def from_bytes(world: World, data: bytes) -> None:
    """Into a world of the same match. Raises ValueError if they cannot be read, or are not its."""
    arena, packed, packed_mode = decode(data, tuple[str, bytes, bytes])
    state = decode(packed, WorldState)
    if (arena, state.mode) != (world.arena.arena_id, world.mode):
        raise ValueError("That state is of another match.")
    mode_state = decode(packed_mode, mode_of(world).state_type)
    _take(world, WorldSnapshot(state, mode_state, world.rules, world.in_force, {}, {}))
    if world.rule_patches != world.in_force.patches:
        take_up_rules(world, world.in_force.loaded)
    for entity in (*world.fighters, *world.things):
        set_stack(world, entity, *stack_of(world, entity))
    index_afresh(world)


def state_hash(world: World) -> str:
    return sha256(to_bytes(world)).hexdigest()[:32]


def _take(world: World, snapshot: WorldSnapshot) -> None:
    state = copier(WorldState)(snapshot.state)
    for name in WorldState.__struct_fields__:
        setattr(world, name, getattr(state, name))
    world.mode_state = _copied(snapshot.mode_state)
    world.rules, world.in_force = snapshot.rules, snapshot.in_force
    world.stats, world.triggers = snapshot.stats.copy(), snapshot.triggers.copy()


def _copied(state: Struct | None) -> Struct | None:
    return state and copier(type(state))(state)


def _stir_changed_things(world: World, then: WorldState) -> None:
    """One that was not on the map may be back at its first appearing."""
    views, vitals = world.arena.view_cache, world.vitals
    for entity in list(views.settled):
        if world.bodies[entity].born or vitals.get(entity) != then.vitals.get(entity):
            views.stir(entity)


def _differently_shaped(world: World, snapshot: WorldSnapshot) -> set[Entity]:
    """After a rollback, an id may have gone to something else."""
    then = snapshot.state
    changed = {entity for entity, _ in world.things.items() ^ then.things.items()}
    changed |= world.drifting_shadows.keys() ^ then.drifting_shadows.keys()
    changed |= world.fighters.keys() ^ then.fighters.keys()
    for entity in world.fighters:
        if entity in then.fighters and world.stats[entity].bulk != snapshot.stats[entity].bulk:
            changed.add(entity)
    return changed
