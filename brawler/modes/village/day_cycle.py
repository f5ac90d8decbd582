"""Dawn, day, dusk and night."""

from random import Random

from brawler.modes.heroes import stats
from brawler.modes.village import buildings, loot, save_game, waves
from brawler.modes.village.events import Dawned, NightFell
from brawler.modes.village.state import rules_of, run_of
from brawler.protocol.units import ticks
from brawler.sim.combat import statuses
from brawler.sim.combat.damage import heal
from brawler.sim.core.world import World
from brawler.sim.entities.fighter_spawning import spawn_player
from brawler.sim.entities.things import add_thing, wreck

_LAST_CALL = 3.0
"""The seconds of day that are left once everyone is ready."""
_VISITOR_STANDS = 3 + 2j
_FLEEING = 0.6


def pass_time(world: World) -> None:
    run, rules = run_of(world), rules_of(world)
    if not run.by_day:
        waves.let_in(world)
        beaten = not (run.coming or world.enemies)
        if beaten or world.tick - run.since >= ticks(rules.nights.longest):
            _end_night(world)
    elif day_left(world) <= 0:
        _begin_night(world)
    elif all(hero.ready for hero in run.heroes.values()):
        run.since -= max(0, day_left(world) - ticks(_LAST_CALL))


def day_left(world: World) -> int:
    return run_of(world).since + ticks(rules_of(world).day) - world.tick


def begin_day(world: World) -> None:
    """A resumed day must be the day that was left, even in an older version.

    So it draws from a `Random` of its own, whose choices are the same on every machine.
    """
    run, rules = run_of(world), rules_of(world)
    run.dawn = save_game.record(world)
    rng, count = Random(f"day {run.seed} {run.wave}"), rules.wave(run.wave).gates
    open_gates = rules.nights.gates[: count + 1]
    chosen = rng.sample(open_gates, min(count, len(open_gates)))
    run.gates = tuple(buildings.gate_at(world, gate) for gate in chosen)
    run.by_day, run.happening = True, None
    run.since = max(world.tick, ticks(world.rules.match.countdown))
    if run.wave > 1 and rules.happenings and rng.random() < rules.happening_chance:
        run.happening = rng.choice(list(rules.happenings))
        happening = rules.happenings[run.happening]
        for hero in run.heroes.values():
            hero.gold += happening.gift
        if happening.visitor:
            run.visitor = add_thing(world, happening.visitor, run.shrine_at + _VISITOR_STANDS)
    loot.strew_scrolls(world, rng)
    buildings.wake_villagers(world)
    for player in world.players.values():
        run.heroes[player.seat].ready = False
        stats.equip(world, player)
    world.emit(Dawned(run.wave))


def _begin_night(world: World) -> None:
    run = run_of(world)
    run.by_day, run.since = False, world.tick
    buildings.shelter_villagers(world)
    if run.visitor in world.things:
        wreck(world, run.visitor, _FLEEING)
    owner = stats.party_owner(world)
    for work in buildings.all_works(world):
        world.owners[work] = owner
    if run.happening:
        for entity in world.fighters:
            statuses.give(world, entity, rules_of(world).happenings[run.happening].blessing)
    waves.muster(world)
    world.emit(NightFell(run.wave))


def _end_night(world: World) -> None:
    run, rules = run_of(world), rules_of(world)
    for entity in list(world.enemies):
        wreck(world, entity, _FLEEING)
    run.coming, run.afield = [], {}
    for player in world.players.values():
        if player.entity is None:
            near = player.grave.at if player.grave else run.shrine_at
            if spawn_player(world, player, near):
                player.out_at, player.grave = None, None
        else:
            heal(world, player.entity, world.vitals[player.entity].full, quiet=True)
            statuses.end_those_that(world, player.entity, "harmful")
    for work in buildings.all_works(world):
        if buildings.is_villager(world, work) and work in world.vitals:
            heal(world, work, world.vitals[work].full, quiet=True)
    stats.earn(world, rules.villagers.tithe * len(buildings.beds(world)), 0)
    beyond = run.wave - len(rules.campaign)
    run.won = beyond >= 0 and beyond % rules.nights.rest_every == 0
    run.wave += 1
    begin_day(world)
