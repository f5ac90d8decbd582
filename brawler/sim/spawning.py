"""Where and how fighters enter the arena."""

from collections.abc import Sequence

from brawler.protocol.events import Spawned
from brawler.protocol.units import Entity, Vec, unit
from brawler.sim.collision import FEET, FIGHTERS
from brawler.sim.components import Body, Fighter, Player, Side, Vitals
from brawler.sim.motion import nearest_free_spot
from brawler.sim.ring import safe_ring
from brawler.sim.things import index
from brawler.sim.world import World


def spawn_player(world: World, player: Player, near: Vec) -> Entity | None:
    """None, and the player goes on waiting, if the arena has no room at all."""
    combat = world.rules.combat
    at = nearest_free_spot(world, near, combat.fighter_radius, FEET | FIGHTERS)
    if at is None:
        return None
    facing = unit(world.land.size / 2 - at, 1)
    entity = world.create(Body(at, facing, combat.fighter_radius, world.tick))
    health = world.rules.classes[player.class_id].health * player.handicap
    style = player.style or next(iter(combat.throw.styles))
    world.sides[entity] = Side(player.team, player.seat, entity)
    world.vitals[entity] = Vitals(health, health)
    spirit = combat.spirit.start if player.spirit is None else player.spirit
    world.fighters[entity] = Fighter(player.class_id, combat.throw.pouch, style, spirit)
    index(world, entity)
    player.entity, player.respawn_at = entity, None
    world.emit(Spawned(world.subject(entity)))
    return entity


def opening_spawns(world: World, count: int) -> list[Vec]:
    """Far apart, and in an order that owes nothing to the seats."""
    spawns = world.land.layout.spawns
    chosen = [world.dice.choice(spawns)]
    while len(chosen) < count:
        chosen.append(_farthest(spawns, chosen))
    world.dice.shuffle(chosen)
    return chosen


def safest_spawn(world: World, player: Player) -> Vec:
    spawns: Sequence[Vec] = world.land.layout.spawns
    if ring := safe_ring(world):
        spawns = [at for at in spawns if abs(at - ring.centre) < ring.radius - 2] or [
            ring.centre + way * max(0, ring.radius - 2) for way in (1, -1)
        ]
    dangers = [
        world.bodies[entity].at
        for entity in world.fighters
        if world.sides[entity].team != player.team
    ]
    return _farthest(spawns, dangers) if dangers else world.dice.choice(spawns)


def _farthest(spots: Sequence[Vec], others: Sequence[Vec]) -> Vec:
    return max(spots, key=lambda spot: min(abs(spot - other) for other in others))
