"""A camp's monsters come into the world as the party nears, and leave it when that has gone."""

import math
from functools import partial

from brawler.modes.heroes import bounties
from brawler.modes.heroes.state import hero_rules, party_level
from brawler.modes.journey import outcomes, party
from brawler.modes.journey.events import Announced, CampCleared, ChampionBeaten
from brawler.modes.journey.situation import situation_of
from brawler.modes.journey.state import CampState, journey_of, region_of, rules_of, standing
from brawler.protocol.journey import CampSave
from brawler.protocol.portable_math import heading, length
from brawler.protocol.units import Vec, ticks
from brawler.rules.journey.regions import Camp
from brawler.sim.core.world import World
from brawler.sim.entities.things import wreck
from brawler.sim.pve import enemies
from brawler.sim.pve.enemies import Strength
from brawler.sim.spatial.vicinity import gap_to

_COMES_WITHIN, _GOES_BEYOND = 21, 27
"""Tiles from the nearest hero. Both are off the screen."""
_MOST_IN_A_CAMP = 40
_FLEEING = 0.6


def party_scale(world: World) -> float:
    return 1 + rules_of(world).per_hero * (len(world.players) - 1)


def come_and_go(world: World) -> None:
    journey, present = journey_of(world), situation_of(world).camps
    heroes = [at for _, at in standing(world)]
    if not heroes:
        return
    for name in list(journey.camps):
        camp = region_of(world).camps[name]
        if name not in present or gap_to(camp.place, heroes) > _GOES_BEYOND + camp.radius:
            journey.left_camps |= record(world, name)
            _disband(world, name)
    is_held = journey.talk or journey.counter
    for name, camp in present.items():
        within = camp.radius if camp.ambush else _COMES_WITHIN
        if name not in journey.camps and gap_to(camp.place, heroes) < within and not is_held:
            _muster(world, name, camp)


def settle_accounts(world: World) -> None:
    """Pays for those that have fallen in this tick, and sends the next or ends the fight."""
    journey, rules = journey_of(world), rules_of(world)
    for who, kind in bounties.fallen(world):
        if who.entity not in journey.offspring:
            bounties.pay(world, kind, party_scale(world), rules.gold, rules.experience)
    for entity in bounties.enlist_offspring(world, partial(_strength, world)):
        _adopt(world, entity)
    for name, state in list(journey.camps.items()):
        if not state.posts or any(entity not in world.enemies for entity in state.posts):
            _count_losses(world, name, state)


def record(world: World, name: str) -> dict[str, CampSave]:
    """Nothing for one that is as it began."""
    journey, state = journey_of(world), journey_of(world).camps[name]
    left = [it for it in state.posts if it in world.enemies and it not in journey.offspring]
    survivors = tuple(world.enemies[entity] for entity in left)
    return {name: CampSave(state.wave, survivors)} if state.has_fought else {}


def _count_losses(world: World, name: str, state: CampState) -> None:
    """The rest flee when their champion falls."""
    journey, camp = journey_of(world), region_of(world).camps[name]
    state.posts = {entity: at for entity, at in state.posts.items() if entity in world.enemies}
    state.has_fought = True
    is_led = camp.champion in map(world.enemies.get, state.posts)
    if camp.champion and not is_led:
        _clear(world, name, camp)
    elif len(state.posts) > is_led:
        return
    elif state.wave < len(camp.reinforcements):
        state.wave += 1
        state.roused_until = world.tick + ticks(rules_of(world).calm_after)
        _send(world, camp, state, _roll_call(world, camp.reinforcements[state.wave - 1]), rim=True)
        world.emit(Announced("More are coming!"))
    elif not is_led:
        _clear(world, name, camp)
    journey.offspring = [entity for entity in journey.offspring if entity in world.enemies]


def _muster(world: World, name: str, camp: Camp) -> None:
    journey = journey_of(world)
    state = journey.camps[name] = CampState()
    coming = [*[camp.champion or ""] * bool(camp.champion), *_roll_call(world, camp.monsters)]
    if left := journey.left_camps.get(name):
        state.wave, state.has_fought, coming = left.wave, True, list(left.survivors)
    _send(world, camp, state, coming, rim=camp.ambush)


def _roll_call(world: World, monsters: dict[str, float]) -> list[str]:
    scale = party_scale(world)
    return [kind for kind, count in monsters.items() for _ in range(int(count * scale + 0.5))]


def _send(world: World, camp: Camp, state: CampState, kinds: list[str], *, rim: bool) -> None:
    turn, kinds = world.rng.uniform(0, 360), kinds[:_MOST_IN_A_CAMP]
    for place, kind in enumerate(kinds):
        out = 1 if rim else math.sqrt((place + 0.5) / len(kinds))
        way = heading(turn + place * 137.5) * camp.radius * out * (kind != camp.champion)
        at = _within_reach(world, camp.place, way)
        if enemies.has_room_for(world, kind) and (
            entity := bounties.send(world, kind, at, _strength(world, kind))
        ):
            state.posts[entity] = world.bodies[entity].at
            if hunter := world.hunters.get(entity):
                hunter.post = state.posts[entity]


def _within_reach(world: World, centre: Vec, way: Vec) -> Vec:
    """As far as the ground goes on, so that nobody stands behind a wall or across a gorge."""
    arena, at, steps = world.arena, centre, int(length(way) * 2) + 1
    for step in range(1, steps + 1):
        ahead = arena.inside(centre + way * step / steps, 0.5)
        if not arena.is_clear(at, ahead) or arena.peril(ahead):
            break
        at = ahead
    return at


def _strength(world: World, kind: str) -> Strength:
    growth, region = hero_rules(world).growth, region_of(world)
    enemy = world.rules.enemies[kind]
    hardiness = growth.enemy_health(party_level(world), 1) * region.enemy_health
    if enemy.power and not enemy.party_health:
        hardiness *= party_scale(world)
    mercy = dict(enumerate(rules_of(world).short_handed, 1)).get(len(world.players), 1)
    return Strength(region.enemy_attack * mercy, hardiness, growth.spread)


def _adopt(world: World, entity: int) -> None:
    """It joins the nearest camp."""
    journey, at, camps = journey_of(world), world.bodies[entity].at, region_of(world).camps
    name = min(journey.camps, key=lambda it: length(camps[it].place - at), default=None)
    if name is None or len(journey.camps[name].posts) >= _MOST_IN_A_CAMP:
        journey.afield.pop(entity)
        world.destroy(entity)
    else:
        journey.offspring.append(entity)
        journey.camps[name].posts[entity] = world.hunters[entity].post = at


def _disband(world: World, name: str) -> None:
    journey = journey_of(world)
    for entity in journey.camps.pop(name).posts:
        journey.afield.pop(entity, None)
        if entity in world.bodies:
            wreck(world, entity, _FLEEING)


def _clear(world: World, name: str, camp: Camp) -> None:
    _disband(world, name)
    journey_of(world).left_camps.pop(name, None)
    world.emit(CampCleared())
    if camp.champion:
        party.raise_the_fallen(world)
        for entity in outcomes.heroes_up(world):
            world.emit(ChampionBeaten(world.ref(entity), camp.champion))
        if power := world.rules.enemies[camp.champion].power:
            outcomes.take_power(world, power)
    leader = party.leader_of(world) or next(iter(world.players.values()))
    outcomes.carry_out(world, camp.then, leader.seat, name, [name])
