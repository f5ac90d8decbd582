"""A match that is simulated on this machine. No other part of the screens holds a `Match`."""

from collections.abc import Callable, Mapping
from typing import Self

from brawler.match.crash_report import write_report
from brawler.match.match import Match, past_countdown
from brawler.match.rewind import REACH, RewindBuffer
from brawler.protocol.command import Answer, Command, Order, Query
from brawler.protocol.debug import DebugView
from brawler.protocol.events import Event
from brawler.protocol.frame import Frame
from brawler.protocol.perception import Perception
from brawler.protocol.setup import MatchSetup, Result
from brawler.protocol.units import ticks
from brawler.rules.modes import ModeRules
from brawler.rules.root import ReplaceRules, Rules

REWIND_SECONDS = REACH


class LocalMatch:
    """A `RunningMatch`."""

    def __init__(self, match: Match) -> None:
        self._match, self._history = match, RewindBuffer(match)
        self._frame = match.frame()
        self._orders: list[Order] = []

    @classmethod
    def start(cls, rules: Rules, setup: MatchSetup, *, countdown: bool = True) -> Self:
        match = Match(rules, setup)
        return cls(match if countdown else past_countdown(match))

    @property
    def teams(self) -> dict[int, int | None]:
        return {seat.seat: seat.team for seat in self.setup.seats}

    @property
    def setup(self) -> MatchSetup:
        return self._match.setup

    @property
    def rules(self) -> Rules:
        return self._match.rules

    @property
    def mode(self) -> str:
        return self._match.mode

    @property
    def mode_rules(self) -> ModeRules:
        return self._match.mode_rules

    @property
    def arena(self) -> str:
        return self._match.arena

    @property
    def tick(self) -> int:
        return self._match.tick

    @property
    def result(self) -> Result | None:
        return self._match.result

    def frame(self) -> Frame:
        return self._frame

    def advance(self, commands: Mapping[int, Command]) -> list[Event]:
        orders, self._orders = self._orders, []
        events = self._match.step(commands, orders)
        self._frame = self._match.frame()
        return events

    def send(self, order: Order) -> None:
        self._orders.append(order)

    def ask(self, query: Query[Answer]) -> Answer | None:
        return self._match.ask(query)

    def use_spare_time(self) -> None:
        self._history.note()

    def class_of(self, seat: int) -> str:
        return self._match.class_of(seat)

    def skill_of(self, seat: int) -> str | None:
        return self._match.skill_of(seat)

    def state_hash(self) -> str:
        return self._match.state_hash()

    # The rest is for the dojo, the retry and the debug keys. No other source can do it.

    def copy(self) -> "LocalMatch":
        return LocalMatch(self._match.snapshot())

    def rewound(self, tick: int) -> "LocalMatch":
        """A copy, as it stood `REWIND_SECONDS` before that tick."""
        return LocalMatch(self._history.at(tick - ticks(REWIND_SECONDS)))

    def restore(self, moment: "LocalMatch", rules: Rules) -> None:
        """Goes on from another moment, under these rules."""
        probe, self._match = self._match.probe, moment._match.snapshot()
        self._match.probe = probe
        self._history, self._frame = RewindBuffer(self._match), self._match.frame()
        self._orders.insert(0, ReplaceRules(rules))

    def perceive(self, seat: int) -> Perception | None:
        return self._match.perceive(seat)

    def debug_view(self) -> DebugView:
        return self._match.debug_view()

    def set_probe(self, probe: Callable[[str], None]) -> None:
        """It is told the name of each part of a tick as that finishes."""
        self._match.probe = probe

    def crash_report(self, traceback: str) -> str:
        return write_report(self._match, traceback)
