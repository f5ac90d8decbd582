"""A match that is simulated on this machine. No other part of the screens holds a `Match`."""

from collections.abc import Callable, Iterator, Mapping
from typing import Self

from brawler.match.match import Match, past_countdown
from brawler.match.rewind import REACH, RewindBuffer
from brawler.match.simulated import SimulatedMatch
from brawler.match.source import Moment
from brawler.protocol.command import Command, Order
from brawler.protocol.debug import DebugView
from brawler.protocol.events.base import Event
from brawler.protocol.frame import Frame
from brawler.protocol.setup import MatchSetup
from brawler.protocol.units import ticks
from brawler.rules.root import ReplaceRules, Rules

REWIND_SECONDS = REACH


class LocalMatch(SimulatedMatch):
    """A `RunningMatch`."""

    def __init__(self, match: Match) -> None:
        super().__init__(match)
        self._history, self._frame = RewindBuffer(match), match.frame()
        self._events: list[Event] = []
        self._orders: list[Order] = []

    @classmethod
    def start(cls, rules: Rules, setup: MatchSetup, *, countdown: bool = True) -> Self:
        match = Match(rules, setup)
        return cls(match if countdown else past_countdown(match))

    def frame(self) -> Frame:
        return self._frame

    def advance(self, commands: Mapping[int, Command]) -> list[Event]:
        orders, self._orders = self._orders, []
        self._events = self._match.step(commands, orders)
        self._frame = self._match.frame()
        return self._events

    def settle(self) -> Iterator[Moment]:
        yield Moment(self._frame, self._events)

    def send(self, order: Order) -> None:
        self._orders.append(order)

    def use_spare_time(self) -> None:
        self._history.note()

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

    def debug_view(self) -> DebugView:
        return self._match.debug_view()

    def set_probe(self, probe: Callable[[str], None]) -> None:
        """It is told the name of each part of a tick as that finishes."""
        self._match.probe = probe
