"""Plays one match to its end, and watches how its fighters live and die."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from brawler.bots.context import BotContext, BotState
from brawler.bots.tricks import play_trick
from brawler.match.match import Match, past_countdown
from brawler.protocol.command import IDLE, Command
from brawler.protocol.events.arena import Teetered, Touched, TrapSprung
from brawler.protocol.events.base import Event
from brawler.protocol.events.combat import Ambushed, Hurt
from brawler.protocol.events.match import Died, Spawned
from brawler.protocol.portable_math import length
from brawler.protocol.rng import Rng
from brawler.protocol.setup import MatchSetup
from brawler.protocol.units import TICK_RATE, Cell, Entity, Vec, cell_of, ticks
from brawler.rules.root import Rules

_CHECKS_EVERY = 15
_HEADWAY, _TOE_TO_TOE = 0.5, 2.5
_FINISHING = 1.5 * TICK_RATE
"""A cut from hiding may kill a little later, by the wall or the drop that it knocks them to."""


class Trial(NamedTuple):
    """`tricks` holds, by seat, the scripts that play in place of bots."""

    setup: MatchSetup
    tricks: dict[int, str]


class Death(NamedTuple):
    """`hits` are the blows that it took in that life. A rival is `credited` with it, or nobody."""

    means: str
    cause: str
    credited: bool
    hits: int
    from_hiding: bool
    at: Cell = (0, 0)


@dataclass
class Outcome:
    """Times are seconds of the fight. `idle` is for all seats together."""

    seconds: float = 0
    winners: tuple[int, ...] = ()
    spawns: dict[int, Cell] = field(default_factory=dict)
    deaths: list[Death] = field(default_factory=list)
    catches: Counter[str] = field(default_factory=Counter)
    """How often each cause hurt or held a fighter."""
    idle: float = 0
    stuck: float = 0
    stuck_at: Cell | None = None


def play_trial(rules: Rules, trial: Trial) -> Outcome:
    match = Match(rules, trial.setup)
    watch, seats = _Watch(match), [seat.seat for seat in match.setup.seats]
    watch.note(match.step())
    start = past_countdown(match).tick
    scripts = {seat: _Script(match, seat, trick) for seat, trick in trial.tricks.items()}
    while (result := match.result) is None:
        watch.note(match.step({seat: script.command() for seat, script in scripts.items()}))
        for seat in seats:
            watch.outcome.idle += (not match.is_steering(seat)) / TICK_RATE
            if match.tick % _CHECKS_EVERY == 0 and seat not in trial.tricks:
                watch.check_headway(seat)
    watch.outcome.seconds = max(1, match.tick - start) / TICK_RATE
    watch.outcome.winners = result.winners
    return watch.outcome


class _Script:
    """It looks as often as the keenest bot."""

    def __init__(self, match: Match, seat: int, trick: str) -> None:
        self._match, self._seat, self._trick = match, seat, trick
        keenest = min(match.rules.bots, key=lambda name: match.rules.bots[name].glance)
        self._state = BotState(keenest, Rng.seeded(f"script {match.setup.seed}"))

    def command(self) -> Command:
        match, state = self._match, self._state
        if match.tick < state.next_glance or not (sees := match.perceive(self._seat)):
            return state.steady
        skill = match.rules.bots[state.skill]
        bot = BotContext(sees, state, skill, match.rules, match.mode_rules, self._seat, [])
        command, state.next_glance = play_trick(self._trick, bot), match.tick + ticks(skill.glance)
        state.steady = Command(command.move, command.aim, held=command.held)
        return command


class _Watch:
    def __init__(self, match: Match) -> None:
        self.outcome = Outcome()
        self._match = match
        self._hits: Counter[Entity] = Counter()
        self._ambushes: dict[Entity, int] = {}
        self._anchors: dict[int, tuple[Vec, int]] = {}

    def note(self, events: Sequence[Event]) -> None:
        for event in events:
            if isinstance(event, Spawned) and event.who.seat is not None:
                self.outcome.spawns.setdefault(event.who.seat, cell_of(event.who.at))
            elif isinstance(event, Hurt):
                self._hits[event.who.entity] += 1
                self.outcome.catches[event.cause] += 1
            elif isinstance(event, Touched | TrapSprung) and self._only_hinders(event.thing):
                self.outcome.catches[event.thing] += 1
            elif isinstance(event, Teetered):
                self.outcome.catches[event.ground] += 1
            elif isinstance(event, Ambushed):
                self._ambushes[event.who.entity] = self._match.tick
            elif isinstance(event, Died):
                self.outcome.deaths.append(self._death(event))

    def check_headway(self, seat: int) -> None:
        """A bot is stuck while it pushes on, away from any enemy, and gets nowhere."""
        tick, pushing = self._match.tick, length(self._match.commands.get(seat, IDLE).move) > 0.3
        sees = self._match.perceive(seat) if pushing else None
        if sees is None or not self._match.rules.statuses_that["holds"].isdisjoint(
            sees.me.statuses
        ):
            self._anchors.pop(seat, None)
            return
        at = sees.me.at
        anchor, since = self._anchors.setdefault(seat, (at, tick))
        fighting = any(length(enemy.at - at) < _TOE_TO_TOE for enemy in sees.enemies)
        if fighting or length(at - anchor) > _HEADWAY:
            self._anchors[seat] = at, tick
        elif (seconds := (tick - since) / TICK_RATE) > self.outcome.stuck:
            self.outcome.stuck, self.outcome.stuck_at = seconds, cell_of(at)

    def _only_hinders(self, thing_id: str) -> bool:
        """Such a thing hurts nobody, so its catches show in no other event."""
        thing = self._match.rules.things[thing_id]
        hits = [part.effects.first("hit") for part in (thing.touch, thing.trap) if part]
        return any(hit and not hit.damage for hit in hits)

    def _death(self, died: Died) -> Death:
        victim = died.who.entity
        credited = died.by_seat not in (None, died.who.seat)
        ambushed = (
            victim in self._ambushes and self._match.tick - self._ambushes[victim] <= _FINISHING
        )
        hits, at = self._hits[victim], cell_of(died.who.at)
        return Death(died.means, died.cause, credited, hits, ambushed and credited, at)
