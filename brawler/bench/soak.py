"""One match of a soak. Its seed decides everything: rules, mode, arena, seats and buttons."""

import traceback
from random import Random
from typing import NamedTuple

from brawler.match.match import Match
from brawler.protocol.command import ACTIONS, IDLE, Buy, Command
from brawler.protocol.events import Event
from brawler.protocol.setup import MatchSetup, SeatSetup
from brawler.protocol.units import MOST_SEATS, TICK_RATE, cell_of, heading
from brawler.protocol.village import Briefing
from brawler.rules.modes import VILLAGE
from brawler.rules.overrides import HouseRules, Value
from brawler.rules.root import Rules

_BRISK: dict[str, Value] = {
    "match.countdown": 0,
    "match.respawn": 0.5,
    "match.closing.duration": 3,
    "match.closing.damage": 100,
    "match.powerups.on_timer": 1.5,
    "combat.spirit.start": 100,
    "village.day": 2,
    "village.starting_gold": 500,
    "village.nights.arrival": 2,
    "village.nights.longest": 7,
    "village.nights.per_hero": 0.1,
    "village.reading": 0.05,
}
_BRISK_SECONDS = 10
_FULL_LENGTH_EVERY = 50
_SWITCHES = ("friendly_fire", "one_hit_kills", "catch_up")
_WAVES, _FRAMED_EVERY = 2, 30


class Outcome(NamedTuple):
    seed: int
    ticks: int
    fault: str | None


def hurried(house: HouseRules) -> Rules:
    """Short matches, thick with powerups and specials."""
    timed = (name for name, mode in house.rules.modes.by_id().items() if hasattr(mode, "time"))
    house.change(_BRISK | {f"modes.{name}.time": _BRISK_SECONDS for name in timed})
    return house.rules


def soak(usual: Rules, brisk: Rules, seed: int) -> Outcome:
    dice = Random(f"soak {seed}")
    rules = _varied(brisk if seed % _FULL_LENGTH_EVERY else usual, dice)
    match = Match(rules, random_setup(rules, dice))
    try:
        fault = _play(match, dice)
    except Exception:
        fault = traceback.format_exc()
    where = f"{match.mode}, {match.frame().arena.name}, tick {match.tick}: " if fault else ""
    return Outcome(seed, match.tick, fault and where + fault)


def random_setup(rules: Rules, dice: Random) -> MatchSetup:
    mode, classes = dice.choice(list(rules.modes.by_id())), list(rules.classes)
    if mode == "showdown":
        picks = dice.sample(classes, dice.randint(1, min(len(classes), rules.modes.showdown.party)))
    else:
        picks = dice.choices(classes, k=dice.randint(1 if mode == VILLAGE else 2, MOST_SEATS))
    teams = dice.choice((0, 0, 2, 3))
    seats = tuple(
        SeatSetup(
            seat=seat,
            class_id=class_id,
            skill=dice.choice(list(rules.bots)) if dice.random() < 0.5 else None,
            team=place % teams + 1 if teams else None,
            experience=dice.choice((None, 0, 10**4, 10**7)),
        )
        for place, (seat, class_id) in enumerate(
            zip(dice.sample(range(MOST_SEATS), len(picks)), picks, strict=True)
        )
    )
    arena = dice.choice(list(rules.arenas))
    return MatchSetup(seats=seats, seed=dice.getrandbits(32), mode=mode, arena=arena)


class Masher:
    """Plays the seats that have no bot: at random, but long enough in one way to get somewhere."""

    def __init__(self, match: Match, dice: Random) -> None:
        self._match, self._dice = match, dice
        self._held = {seat.seat: IDLE for seat in match.setup.seats if seat.skill is None}

    def step(self) -> list[Event]:
        dice, commands, orders = self._dice, dict(self._held), []
        for seat in commands:
            if dice.random() < 0.12:
                move, aim = (
                    heading(dice.uniform(0, 360)) * dice.choice((0, 0.3, 1, 1)) for _ in "ma"
                )
                down = frozenset(action for action in ACTIONS if dice.random() < 0.22)
                commands[seat] = Command(move, aim, down, down)
                self._held[seat] = Command(move, aim, held=down)
                orders += self._purchases(seat) if self._match.dawn else []
        return self._match.step(commands, orders)

    def _purchases(self, seat: int) -> list[Buy]:
        sees = self._match.perceive(seat)
        if not (sees and isinstance(sees.briefing, Briefing) and sees.briefing.by_day):
            return []
        cell = cell_of(sees.me.at + heading(self._dice.uniform(0, 360)) * self._dice.uniform(0, 3))
        return [Buy(seat, self._dice.choice([*sees.briefing.offers(cell), "nothing"]), *cell)]


def _play(match: Match, dice: Random) -> str | None:
    masher, limit = Masher(match, dice), _longest(match.rules) * TICK_RATE
    while match.result is None:
        masher.step()
        if faults := match.faults():
            return faults[0]
        if match.tick % _FRAMED_EVERY == 0:
            match.frame()
        if match.tick > limit:
            return "it should have ended by now"
    return None


def _longest(rules: Rules) -> float:
    """In seconds, with room to spare."""
    village, closing = rules.village, rules.match.closing
    clock = max(getattr(mode, "time", 0) for mode in rules.modes.by_id().values())
    run = len(village.waves) * (village.day + village.nights.longest)
    return max(clock + closing.duration + 200 / closing.damage, run) + rules.match.countdown + 10


def _varied(rules: Rules, dice: Random) -> Rules:
    switches = {name: dice.random() < 0.2 for name in _SWITCHES}
    waves = tuple(dice.choices(rules.village.waves, k=_WAVES))
    return rules.model_copy(
        update={
            "match": rules.match.model_copy(update=switches),
            "village": rules.village.model_copy(update={"waves": waves}),
        }
    )
