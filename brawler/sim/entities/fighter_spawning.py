"""Where and how fighters enter the arena."""

from collections.abc import Sequence

from brawler.protocol.events.match import Spawned
from brawler.protocol.portable_math import length
from brawler.protocol.units import Entity, Vec, unit
from brawler.sim.core.components import Body, Fighter, Owner, SelfHealState, Vitals
from brawler.sim.core.indexing import index
from brawler.sim.core.players import Player
from brawler.sim.core.world import World
from brawler.sim.physics.motion import is_firm, nearest_free_spot
from brawler.sim.physics.safe_zone import safe_ring
from brawler.sim.spatial.collision import FEET, FIGHTERS
from brawler.sim.spatial.vicinity import gap_to, within_a_screen
from brawler.sim.traits.stack import restack
from brawler.sim.traits.triggers import fire

_TOO_NEAR, _TOO_FAR = 3, 10
"""Tiles from the fight, in an arena where a far spawn would make the camera pull back."""


def spawn_player(world: World, player: Player, near: Vec) -> Entity | None:
    """None, and the player goes on waiting, if the arena has no room at all."""
    owner = Owner(player.team, player.seat)
    if entity := spawn_fighter(world, player.class_id, near, owner):
        fighter = world.fighters[entity]
        fighter.spirit = fighter.spirit if player.spirit is None else player.spirit
        player.entity, player.respawn_at = entity, None
        world.emit(Spawned(world.ref(entity)))
    return entity


def spawn_fighter(world: World, class_id: str, near: Vec, owner: Owner) -> Entity | None:
    combat, kind = world.rules.combat, world.rules.classes[class_id]
    at = nearest_free_spot(world, near, combat.fighter_radius, FEET | FIGHTERS)
    if at is None:
        return None
    facing = unit(world.arena.middle - at, 1)
    entity = world.create(Body(at, facing, combat.fighter_radius, world.tick))
    world.owners[entity] = owner._replace(fighter=entity)
    world.vitals[entity] = Vitals(kind.health, kind.health)
    player = world.player_of(owner)
    style = player.style if player and player.style else ""
    world.fighters[entity] = Fighter(class_id, combat.throw.pouch, style, combat.spirit.start)
    fit_class(world, entity)
    index(world, entity)
    fire(world, entity, "spawn")
    return entity


def fit_class(world: World, entity: Entity) -> None:
    """Brings a fighter in line with its class, when it is new or either has changed."""
    fighter = world.fighters[entity]
    if fighter.style not in (styles := world.rules.throw_styles(fighter.class_id)):
        fighter.style = next(iter(styles))
    if world.class_of(entity).self_heal:
        world.self_heals.setdefault(entity, SelfHealState())
    restack(world, entity)
    fighter.stars = min(fighter.stars, world.rules.combat.throw.pouch * world.stats[entity].throws)


def opening_spawns(world: World, count: int) -> list[Vec]:
    """Far apart but in one fight, and in an order that owes nothing to the seats."""
    chosen = [world.rng.choice(world.arena.layout.spawns)]
    spawns = within_a_screen(world.arena.layout.spawns, chosen, count)
    while len(chosen) < count:
        fewest = min(map(chosen.count, spawns))  # With too few spawns, all share alike.
        chosen.append(_farthest([at for at in spawns if chosen.count(at) == fewest], chosen))
    world.rng.shuffle(chosen)
    return chosen


def safest_spawn(world: World, player: Player) -> Vec:
    everywhere = world.arena.layout.respawns
    spawns: Sequence[Vec] = [at for at in everywhere if is_firm(world, at)] or everywhere
    if ring := safe_ring(world):
        spawns = [at for at in spawns if length(at - ring.centre) < ring.radius - 2] or [
            ring.centre + way * max(0, ring.radius - 2) for way in (1, -1)
        ]
    dangers = [
        world.bodies[entity].at
        for entity in world.fighters
        if world.owners[entity].team != player.team
    ]
    spawns = within_a_screen(spawns, dangers or [world.bodies[it].at for it in world.fighters])
    if dangers and world.arena.is_large:
        spawns = [at for at in spawns if _TOO_NEAR < gap_to(at, dangers) < _TOO_FAR] or spawns
    return _farthest(spawns, dangers) if dangers else world.rng.choice(spawns)


def _farthest(spots: Sequence[Vec], others: Sequence[Vec]) -> Vec:
    return max(spots, key=lambda spot: gap_to(spot, others))
