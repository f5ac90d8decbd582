"""Keeps the party together and on its feet."""

import math

from brawler.modes.journey.events import Gathered
from brawler.modes.journey.state import is_at_peace, journey_of, rules_of, standing
from brawler.protocol.events.arena import Fell
from brawler.protocol.events.match import Revived
from brawler.protocol.portable_math import heading, length, total
from brawler.protocol.units import Entity, Vec, ticks
from brawler.sim.combat import statuses
from brawler.sim.combat.damage import heal
from brawler.sim.core.players import Player
from brawler.sim.core.world import World
from brawler.sim.entities.fighter_spawning import spawn_player
from brawler.sim.physics.motion import is_free, nearest_free_spot
from brawler.sim.spatial.collision import FEET, FIGHTERS

_GRACE, _BOTS_GRACE, _BOTS_STRAY = 1.0, 4.0, 7.0
"""Seconds astray. A bot that cannot follow a leap is brought along from fewer tiles."""
_BREATHER = 1.0
_TO_THE_RIGHT = (
    1.2 + 1j,
    2.6 + 1j,
    0.7 + 3j,
    2.1 + 3j,
    4 + 1j,
    3.5 + 3j,
    5.4 + 1j,
    3.3 - 1j,
    4.9 + 3j,
)
_PLACES = [place for it in _TO_THE_RIGHT for place in (-it.conjugate(), it)]
"""From a shrine, the best first."""
_AROUND = [heading(45 * step) for step in range(8)]


def leader_of(world: World) -> Player | None:
    """Of the people who are up, the one with most others near. Of equals, one who is moving."""
    heroes = standing(world)
    people = [each for each in heroes if each[0].seat in journey_of(world).people]
    if len(people) < 2:
        return next((player for player, _ in people or heroes), None)

    def standing_of(each: tuple[Player, Vec]) -> tuple[float, bool]:
        player, at = each
        company = total(not _is_beyond_the_screen(world, at - other) for _, other in people)
        return company, bool(world.bodies[player.entity or 0].velocity)

    return max(people, key=standing_of)[0]


def keep_together(world: World) -> None:
    journey, leader = journey_of(world), leader_of(world)
    for player, at in standing(world):
        if _is_firm(world, player.entity or 0):
            journey.footing[player.seat] = at
    if leader is None or leader.seat not in journey.footing:
        return
    there = journey.footing[leader.seat]
    for player, at in standing(world):
        grace = math.inf
        if _is_beyond_the_screen(world, at - there):
            grace = _GRACE
        elif player.seat not in journey.people and length(at - there) > _BOTS_STRAY:
            is_cut_off = is_at_peace(world) and not world.arena.pathfinder.is_plain(at, there)
            grace = _BOTS_GRACE if is_cut_off else math.inf
        if grace == math.inf or player is leader:
            journey.astray_since.pop(player.seat, None)
        elif world.tick - journey.astray_since.setdefault(player.seat, world.tick) >= ticks(grace):
            del journey.astray_since[player.seat]
            bring(world, player.entity or 0, there)


def bring(world: World, entity: Entity, to: Vec) -> None:
    """To the spot itself, if it is free of props: one beside it might be across a wall."""
    body = world.bodies[entity]
    body.at = nearest_free_spot(world, to, body.radius, FEET) or body.at
    body.velocity = body.shove = 0j
    world.fighters[entity].teeter = 0
    world.arena.space.move(entity, body.at)
    world.emit(Gathered(world.ref(entity)))


def line_up(world: World, at: Vec) -> None:
    """Before a shrine, and far enough apart for each to see their own hero."""
    arena, radius, front = world.arena, world.rules.combat.fighter_radius, at + 1j
    places = (
        place
        for place in (at + it for it in _PLACES)
        if is_free(world, place, radius) and not arena.peril(place) and arena.is_clear(front, place)
    )
    for player, _ in standing(world):
        body = world.bodies[player.entity or 0]
        place = next(places, None) or nearest_free_spot(world, front, radius, FEET | FIGHTERS)
        body.at = place or body.at
        body.facing = 1j
        world.arena.space.move(player.entity or 0, body.at)


def catch_the_falling(world: World) -> None:
    """A drop hurts, and gives a hero back where it last stood."""
    journey = journey_of(world)
    for event in [it for it in world.events if isinstance(it, Fell)]:
        entity, seat = event.who.entity, event.who.seat
        if seat is not None and entity in world.fighters:
            harm = world.vitals[entity].full * rules_of(world).fall
            world.pending_damage = [
                it._replace(damage=harm, non_lethal=True)
                if (it.target, it.cause) == (entity, event.ground)
                else it
                for it in world.pending_damage
            ]
            bring(world, entity, journey.footing.get(seat, event.who.at))


def recover(world: World, seconds: float) -> None:
    """Between fights the heroes mend, and the fallen rise."""
    journey = journey_of(world)
    if not is_at_peace(world):
        journey.fought_at = world.tick
    elif world.tick - journey.fought_at >= ticks(_BREATHER):
        for player, _ in standing(world):
            entity = player.entity or 0
            amount = world.vitals[entity].full * rules_of(world).mending * seconds
            heal(world, entity, amount, quiet=True)
        raise_the_fallen(world)


def raise_the_fallen(world: World) -> None:
    down = [player for player in world.players.values() if player.out_at is not None]
    if not down or (leader := leader_of(world)) is None:
        return
    near = journey_of(world).footing.get(leader.seat, world.bodies[leader.entity or 0].at)
    for player in down:
        if entity := spawn_player(world, player, near):
            player.out_at, player.grave = None, None
            world.vitals[entity].health /= 2
            statuses.give(world, entity, world.rules.match.spawn_statuses)
            world.emit(Revived(world.ref(entity)))


def _is_beyond_the_screen(world: World, way: Vec) -> bool:
    across, down = rules_of(world).together
    return math.fabs(way.real) > across or math.fabs(way.imag) > down


def _is_firm(world: World, entity: Entity) -> bool:
    """On ground that will stay, and not at its very edge."""
    body, arena = world.bodies[entity], world.arena
    ground = world.ground_at(body.at)
    is_passing = ground.lasts or "step" in ground.becomes or ground.current
    if body.aloft or is_passing or arena.ground_map.is_on_deck(body.at):
        return False
    return not any(arena.peril(body.at + way * 0.45) for way in _AROUND)
