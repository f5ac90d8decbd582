"""A wave comes in, and pays as it falls."""

from brawler.modes.village.buildings import party_level
from brawler.modes.village.events import SlimeCaught
from brawler.modes.village.hero_stats import earn
from brawler.modes.village.loot import drop
from brawler.modes.village.state import rules_of, run_of
from brawler.protocol.events import Appeared, Died, EntityRef, Hurt, ThingEnded
from brawler.protocol.portable_math import total
from brawler.protocol.units import ticks
from brawler.sim.core.components import ENEMIES
from brawler.sim.core.world import World
from brawler.sim.pve import enemies
from brawler.sim.pve.enemies import Strength

_GATE_WIDTH = 1.2
_FILING_IN = 5
"""Ticks between two raiders of one surge."""
_LARGEST_WAVE = 7200
"""No more could file in during the longest night."""
_CHAMPIONS_AFTER = 0.5
"""The part of a wave that comes in before its champions."""


def party_scale(world: World) -> float:
    return 1 + rules_of(world).nights.per_hero * (len(world.players) - 1)


def muster(world: World) -> None:
    run = run_of(world)
    wave, scale = rules_of(world).wave(run.wave), party_scale(world)
    scale = min(scale, _LARGEST_WAVE / max(1, total(wave.raiders.values())))
    run.coming = [name for name, count in wave.raiders.items() for _ in range(round(count * scale))]
    world.rng.shuffle(run.coming)
    middle = round(len(run.coming) * (1 - _CHAMPIONS_AFTER))
    run.coming[middle:middle] = wave.champions
    run.wave_size = len(run.coming)


def let_in(world: World) -> None:
    """In surges, so that there are crowds to cut and lulls to revive in."""
    run, nights = run_of(world), rules_of(world).nights
    arrival = max(1, ticks(nights.arrival / rules_of(world).wave(run.wave).pace))
    surge = 1 + (world.tick - run.since) * nights.surges // arrival
    due = run.wave_size - len(run.coming) < run.wave_size * surge / nights.surges
    if not (run.coming and due and world.tick % _FILING_IN == 0):
        return
    if len(world.enemies) < nights.most_at_once and enemies.has_room_for(world, run.coming[-1]):
        name, rng = run.coming.pop(), world.rng
        stray = complex(rng.uniform(-1, 1), rng.uniform(-1, 1)) * _GATE_WIDTH
        at = world.arena.inside(rng.choice(run.gates) + stray, 0.5)
        if entity := enemies.send(world, name, at, _strength(world, name)):
            run.afield[entity] = name, world.tints.get(entity)


def settle_accounts(world: World) -> None:
    """Pays for the raiders that have fallen in this tick, and enlists any that they left."""
    run, raiders = run_of(world), world.rules.enemies
    slayers = {each.who.entity: each.by_seat for each in world.events if isinstance(each, Hurt)}
    for event in list(world.events):
        if isinstance(event, Died | ThingEnded) and event.who.entity in run.afield:
            _pay(world, event.who, *run.afield.pop(event.who.entity))
            if (
                isinstance(event, ThingEnded)
                and (seat := slayers.get(event.who.entity)) is not None
            ):
                world.players[seat].kills += 1
        elif isinstance(event, Appeared) and (entity := event.who.entity) in world.hunters:
            name = next((name for name, each in raiders.items() if each.thing == event.thing), None)
            if name and entity not in world.enemies and world.owners[entity].team == ENEMIES:
                enemies.enlist(world, entity, name, _strength(world, name))
                run.afield[entity] = name, world.tints.get(entity)


def _strength(world: World, name: str) -> Strength:
    growth, wave = rules_of(world).growth, run_of(world).wave
    raider = world.rules.enemies[name]
    hardiness = growth.enemy_health(party_level(world), wave)
    if raider.power and not raider.party_health:
        hardiness *= party_scale(world)
    mercy = dict(enumerate(rules_of(world).nights.short_handed, 1)).get(len(world.players), 1)
    return Strength(growth.enemy_attack(wave) * mercy, hardiness, growth.spread)


def _pay(world: World, who: EntityRef, name: str, colour: str | None) -> None:
    """A bigger party meets more raiders, and each is worth less: a wave pays every party alike."""
    raider = world.rules.enemies[name]
    share = 1 if raider.power else 1 / party_scale(world)
    earn(world, raider.gold * share, raider.experience * share)
    if raider.colourful and colour:
        world.emit(SlimeCaught(who, colour))
    if raider.power:
        drop(world, raider.power, who.at, is_power=True)
