"""Things that hunt: monsters, towers, guards and companions."""

from brawler.protocol.events.arena import Attacked
from brawler.protocol.portable_math import heading, length
from brawler.protocol.units import TICK_RATE, Entity, Vec, ticks, unit
from brawler.rules.things import Hunt
from brawler.sim.combat import statuses
from brawler.sim.core.components import Body, Hunter
from brawler.sim.core.turns import in_turn
from brawler.sim.core.world import World
from brawler.sim.effects import run_effects
from brawler.sim.physics.flow_field import way_in
from brawler.sim.physics.motion import move
from brawler.sim.physics.visibility import is_visible
from brawler.sim.spatial.collision import BREAKABLES
from brawler.sim.systems.fighters.movement import SHOVE_KEPT
from brawler.sim.traits.context import context_of

_THINKS_EVERY = 12
_A_DOUBLE_THINKS_EVERY = 3
"""Or it would run into its target, as no fighter does."""
_GRACE = 0.35
"""How far out of reach a victim must get, in the wind-up, to be missed."""
_LEAD = 3.5
"""Ticks by which a shot allows for its target's motion, for each tile."""
_A_PATH = 1500
_AT_POST, _ELBOW, _LANE = 0.5, 0.55, 0.2

Prey = list[tuple[Entity, Body]]


def hunt(world: World) -> None:
    if not world.hunters:
        return
    prey: dict[int | None, Prey] = {}
    for entity, hunter in in_turn(world, "hunt", world.hunters.items()):
        body = world.bodies[entity]
        every = _A_DOUBLE_THINKS_EVERY if entity in world.doubles else _THINKS_EVERY
        if hunter.windup:
            hunter.windup -= 1
            if not hunter.windup:
                _strike(world, entity, hunter)
        elif (world.tick + entity) % every == 0 and (rule := world.thing_of(entity).hunt):
            if (team := world.owners[entity].team) not in prey:
                prey[team] = _prey_of(world, entity)
            world.arena.work.done += 3 * len(prey[team])
            _think(world, entity, hunter, rule, prey[team])
        if body.shove:
            move(world, entity, body.shove)
            body.shove = body.shove * SHOVE_KEPT if length(body.shove) > 1e-2 else 0j
        elif body.velocity:
            move(world, entity, body.velocity)


def _prey_of(world: World, entity: Entity) -> Prey:
    owner = world.owners[entity]
    seen = [it for it, each in world.fighters.items() if is_visible(world, it) and not each.guise]
    return [
        (other, world.bodies[other])
        for other in (*seen, *world.hunters, *world.lures)
        if other in world.vitals and owner.opposes(world.owners[other])
    ]


def _think(world: World, entity: Entity, hunter: Hunter, rule: Hunt, prey: Prey) -> None:
    body = world.bodies[entity]
    body.velocity = 0j
    speed, held = (
        world.stats[entity].move_speed,
        entity in world.vitals and statuses.has(world, entity, "holds"),
    )
    if held or (rule.speed and not speed) or world.ended_at is not None:
        return
    goal, hunter.target = _errand(world, body, hunter, rule, prey)
    if hunter.target and _gap(body, world.bodies[hunter.target]) <= rule.reach:
        body.facing = unit(world.bodies[hunter.target].at - body.at, body.facing)
        if world.tick >= hunter.struck_at + ticks(rule.rest):
            hunter.windup = ticks(rule.windup)
    elif goal is not None and rule.speed:
        # Each keeps to a lane of its own, and gives way, or a crowd would walk as one.
        way = unit(goal + heading(entity * 137.5) * _LANE - body.at)
        body.facing = way or body.facing
        speed *= 1 if rule.flies else world.ground_at(body.at).speed
        body.velocity = unit(way + _elbow_room(world, entity)) * speed / TICK_RATE
        if entity in world.enemies and not rule.flies and _is_at_a_brink(world, body):
            body.velocity = 0j


def _is_at_a_brink(world: World, body: Body) -> bool:
    """Whether it would walk off before it next thinks. A blow can still send it over."""
    if not (arena := world.arena).ground_map.drops or arena.ground_map.is_drop(body.at):
        return False
    stride = body.velocity * _THINKS_EVERY
    spots = (arena.inside(body.at + stride * part, 0.01) for part in (0.5, 1.2))
    return any(map(arena.ground_map.is_drop, spots))


def _errand(
    world: World, body: Body, hunter: Hunter, rule: Hunt, prey: Prey
) -> tuple[Vec | None, Entity | None]:
    """Where to go, and what to attack once it is in reach."""
    arena, eye = world.arena, body.at if hunter.post is None else hunter.post
    in_sight = [
        (length(each.at - eye), other, each)
        for other, each in prey
        if length(each.at - eye) < rule.sight
    ]
    if in_sight:
        _, other, nearest = min(in_sight)
        if (
            rule.flies
            or _gap(body, nearest) <= rule.reach
            or arena.pathfinder.is_plain(body.at, nearest.at)
        ):
            return nearest.at, other
    if hunter.post is not None:
        if length(hunter.post - body.at) < _AT_POST or not rule.speed:
            return None, None
        arena.work.done += 0 if rule.flies else _A_PATH
        return hunter.post if rule.flies else arena.next_step(body.at, hunter.post), None
    if not rule.flies:
        return way_in(world, body.at) or (None, None)
    lures = [
        (length(each.at - eye), other, each.at) for other, each in prey if other in world.lures
    ]
    return (min(lures)[2], min(lures)[1]) if lures else (None, None)


def _elbow_room(world: World, entity: Entity) -> Vec:
    body = world.bodies[entity]
    other = world.arena.space.someone_near(body.at, body.radius * 1.6, BREAKABLES, entity)
    return unit(body.at - world.bodies[other].at) * _ELBOW if other in world.hunters else 0j


def _gap(one: Body, other: Body) -> float:
    return length(one.at - other.at) - one.radius - other.radius


def _strike(world: World, entity: Entity, hunter: Hunter) -> None:
    body, rule, thing_id = world.bodies[entity], world.thing_of(entity).hunt, world.things[entity]
    hunter.struck_at = world.tick
    if rule is None or hunter.target not in world.bodies:
        return
    victim, effects = world.bodies[hunter.target], rule.effects
    if rule.lunge:
        body.shove = body.facing * rule.lunge * (1 - SHOVE_KEPT)
    elif effects.first("spawn"):
        ahead = victim.at + victim.velocity * length(victim.at - body.at) * _LEAD
        body.facing = unit(ahead - body.at, body.facing)
    elif not effects.first("blast") and _gap(body, victim) > rule.reach + _GRACE:
        return
    world.emit(Attacked(world.ref(entity), thing_id))
    blockers = len(world.arena.pathfinder.blockers)
    run_effects(world, effects, context_of(world, entity, thing_id, hunter.target))
    if len(world.arena.pathfinder.blockers) != blockers:  # Every way must now be found again.
        world.arena.work.done += 40 * len(world.arena.pathfinder.ground)
