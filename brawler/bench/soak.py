"""One match of a soak. Its seed decides all: mode, arena, mutators, items, seats and buttons."""

import traceback
from dataclasses import replace
from random import Random
from typing import NamedTuple

from brawler.datafile.node import Node, merge
from brawler.match.match import Match
from brawler.modes.heroes.rules import VILLAGE
from brawler.modes.journey.rules import JOURNEY
from brawler.modes.village.queries import AskRun
from brawler.modes.village.rules import village_rules
from brawler.protocol.command import ACTIONS, IDLE, Buy, Command
from brawler.protocol.events.base import Event
from brawler.protocol.journey import JourneySave
from brawler.protocol.portable_math import heading
from brawler.protocol.rng import Rng
from brawler.protocol.setup import MatchSetup, SeatSetup
from brawler.protocol.units import MOST_SEATS, TICK_RATE, cell_of
from brawler.protocol.village import VillageInfo
from brawler.rules.composing.mutator_sets import with_drawn
from brawler.rules.composing.patches import MOST_LAID
from brawler.rules.loading.overrides import RuleOverrides, Value
from brawler.rules.maps.arena_draw import possible_arenas, suited_arenas
from brawler.rules.root import Rules

_BRISK: dict[str, Value] = {
    "match.countdown": 0,
    "match.respawn": 0.5,
    "match.closing.duration": 3,
    "match.closing.damage": 100,
    "match.powerups.on_timer": 1.5,
    "combat.spirit.start": 100,
    "modes.village.day": 2,
    "modes.village.starting_gold": 500,
    "modes.village.nights.arrival": 2,
    "modes.village.nights.longest": 7,
    "modes.village.nights.per_hero": 0.1,
    "modes.village.reading": 0.05,
}
_BRISK_SECONDS = 10
_FULL_LENGTH_EVERY = 50
_MUTATORS_AT_ONCE = (0, 1, 1, 2, 3, 5, 8, MOST_LAID)
_SHARES_OF_ITEMS = (0.1, 0.3, 0.6, 1)
_WAVES, _IN_DEPTH_EVERY = 2, 29
_ON_THE_ROAD = 40
"""Seconds of a journey, which has no clock."""


class SoakResult(NamedTuple):
    seed: int
    ticks: int
    fault: str | None


def hurried(overrides: RuleOverrides) -> Rules:
    """Short matches, thick with powerups and specials."""
    timed = (name for name, mode in overrides.rules.modes.items() if hasattr(mode, "time"))
    overrides.change(_BRISK | {f"modes.{name}.time": _BRISK_SECONDS for name in timed})
    return overrides.rules


def soak(usual: Rules, brisk: Rules, seed: int) -> SoakResult:
    rng = Random(f"soak {seed}")
    rules = _varied(brisk if seed % _FULL_LENGTH_EVERY else usual, rng)
    match = Match(rules, random_setup(rules, rng))
    try:
        fault = _play(match, rng)
    except Exception:
        fault = traceback.format_exc()
    where = ", ".join((match.mode, match.arena, *match.mutators, f"tick {match.tick}"))
    return SoakResult(seed, match.tick, fault and f"{where}: {fault}")


def random_setup(rules: Rules, rng: Random) -> MatchSetup:
    mode, classes = rng.choice(list(rules.modes)), list(rules.classes)
    own = rules.modes[mode]
    count = rng.choice(own.seats)
    # A party may have to be of different classes.
    varied = own.cooperative and count <= len(classes)
    picks = rng.sample(classes, count) if varied else rng.choices(classes, k=count)
    teams = rng.choice((0, 2) if own.two_teams else (0, 0, 2, 3))
    seats = tuple(
        SeatSetup(
            seat=seat,
            class_id=class_id,
            skill=rng.choice(list(rules.bots)) if rng.random() < 0.5 else None,
            team=place % teams + 1 if teams else None,
            experience=rng.choice((None, 0, 10**4, 10**7)),
        )
        for place, (seat, class_id) in enumerate(
            zip(rng.sample(range(MOST_SEATS), len(picks)), picks, strict=True)
        )
    )
    # Players may name any arena that the mode allows, and not only those that a draw brings up.
    arenas = rng.choice((suited_arenas(rules, mode, count), possible_arenas(rules, mode)))
    arena, twists = rng.choice(arenas), rng.choice(_MUTATORS_AT_ONCE)
    mutators = with_drawn(rules.mutators, (), twists, Rng.seeded(f"soak {rng.random()}"), own)
    setup = MatchSetup(
        seats=seats, seed=rng.getrandbits(32), mode=mode, arena=arena, mutators=mutators
    )
    return replace(setup, journey=_some_journey(rules, rng)) if own.kind == JOURNEY else setup


def _some_journey(rules: Rules, rng: Random) -> JourneySave:
    region = rng.choice(list(rules.regions))
    shrine = rng.choice(list(rules.regions[region].shrines))
    skills = rng.sample(list(rules.abilities), min(4, len(rules.abilities)))
    return JourneySave(region=region, shrine=shrine, skills=tuple(skills))


class RandomPlayer:
    """Plays the seats that have no bot: at random, but long enough in one way to get somewhere."""

    def __init__(self, match: Match, rng: Random) -> None:
        self._match, self._rng = match, rng
        self._held = {seat.seat: IDLE for seat in match.setup.seats if seat.skill is None}

    def step(self) -> list[Event]:
        rng, commands, orders = self._rng, dict(self._held), []
        for seat in commands:
            if rng.random() < 0.12:
                move, aim = (
                    heading(rng.uniform(0, 360)) * rng.choice((0, 0.3, 1, 1)) for _ in "ma"
                )
                down = frozenset(action for action in ACTIONS if rng.random() < 0.22)
                commands[seat] = Command(move, aim, down, down)
                self._held[seat] = Command(move, aim, held=down)
                orders += self._purchases(seat)
        return self._match.step(commands, orders)

    def _purchases(self, seat: int) -> list[Buy]:
        sees = self._match.perceive(seat) if self._match.ask(AskRun()) else None
        if not (sees and isinstance(sees.briefing, VillageInfo) and sees.briefing.by_day):
            return []
        cell = cell_of(sees.me.at + heading(self._rng.uniform(0, 360)) * self._rng.uniform(0, 3))
        return [Buy(seat, self._rng.choice([*sees.briefing.offers(cell), "nothing"]), *cell)]


def _play(match: Match, rng: Random) -> str | None:
    masher, limit = RandomPlayer(match, rng), _longest(match) * TICK_RATE
    is_journey = match.mode_rules.kind == JOURNEY
    while match.result is None:
        masher.step()
        in_depth = match.tick % _IN_DEPTH_EVERY == 0
        if faults := match.faults(caches=in_depth):
            return faults[0]
        if in_depth:
            match.frame()
        if is_journey and match.tick > _ON_THE_ROAD * TICK_RATE:
            break
        if match.tick > limit and not is_journey:
            return "it should have ended by now"
    return None


def _longest(match: Match) -> float:
    """In seconds, with room to spare. An arena may take longer to close than the match says."""
    rules, arena = match.rules, match.rules.arenas.get(match.arena)
    village, closing = village_rules(rules), rules.match.closing
    clock = max(getattr(mode, "time", 0) for mode in rules.modes.values())
    run = len(village.waves) * (village.day + village.nights.longest)
    closes_in = max(closing.duration, (arena and arena.closing.duration) or 0)
    return max(clock + closes_in + 200 / closing.damage, run) + rules.match.countdown + 10


def _varied(rules: Rules, rng: Random) -> Rules:
    """The switches are written into the source too, because a mutator's changes start from it."""
    friendly_fire, share = rng.random() < 0.2, rng.choice(_SHARES_OF_ITEMS)
    enabled = {name: it.enabled and rng.random() < share for name, it in rules.powerups.items()}
    waves = tuple(rng.choices(village_rules(rules).waves, k=_WAVES))
    village = village_rules(rules).model_copy(update={"waves": waves})
    varied = rules.changed(
        match=rules.match.model_copy(update={"friendly_fire": friendly_fire}),
        modes=rules.modes | {VILLAGE: village},
        powerups={
            name: it.model_copy(update={"enabled": enabled[name]})
            for name, it in rules.powerups.items()
        },
    )
    switches = {
        "match": {"friendly_fire": friendly_fire},
        "powerups": {name: {"enabled": is_on} for name, is_on in enabled.items()},
    }
    return varied.read_from(merge(rules.source, Node.of(switches, rules.source.place)))
