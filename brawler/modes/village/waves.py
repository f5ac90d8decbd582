"""A wave comes in, and pays as it falls."""

from functools import partial

from brawler.modes.heroes import bounties
from brawler.modes.heroes.state import party_level
from brawler.modes.village.loot import drop
from brawler.modes.village.state import rules_of, run_of
from brawler.protocol.portable_math import total
from brawler.protocol.units import ticks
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
        bounties.send(world, name, at, _strength(world, name))


def settle_accounts(world: World) -> None:
    """Pays for the raiders that have fallen in this tick, and enlists any that they left."""
    for who, name in bounties.fallen(world):
        bounties.pay(world, name, party_scale(world))
        if (power := world.rules.enemies[name].power) and not run_of(world).journey:
            drop(world, power, who.at, is_power=True)
    bounties.enlist_offspring(world, partial(_strength, world))


def _strength(world: World, name: str) -> Strength:
    growth, wave = rules_of(world).growth, run_of(world).wave
    raider = world.rules.enemies[name]
    hardiness = growth.enemy_health(party_level(world), wave)
    if raider.power and not raider.party_health:
        hardiness *= party_scale(world)
    mercy = dict(enumerate(rules_of(world).nights.short_handed, 1)).get(len(world.players), 1)
    return Strength(growth.enemy_attack(wave) * mercy, hardiness, growth.spread)
