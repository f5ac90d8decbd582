"""The match as it probably stands now, a few ticks ahead of what is settled."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from brawler.match.match import Match, MatchSnapshot
from brawler.online.packing import commands_in
from brawler.online.turns import Turn
from brawler.protocol.events.base import Event


class _Guess(NamedTuple):
    before: MatchSnapshot
    turn: Turn
    events: Sequence[Event]


class Prediction:
    """`turn_at` gives the best that is known of a tick."""

    def __init__(self, match: Match, turn_at: Callable[[int], Turn]) -> None:
        self.match, self._turn_at = match, turn_at
        self._guesses: dict[int, _Guess] = {}

    @property
    def tick(self) -> int:
        return self.match.tick

    def first_mistake(self) -> int | None:
        wrong = (at for at, it in self._guesses.items() if it.turn[:2] != self._turn_at(at)[:2])
        return next(wrong, None)

    def go_back(self, tick: int, start: MatchSnapshot | None = None) -> None:
        """To one of its own ticks, or to a `start` from the confirmed match."""
        self.match.restore(start or self._guesses[tick].before)
        kept = () if start else self._guesses.items()
        self._guesses = {at: guess for at, guess in kept if at < tick}

    def step(self) -> Sequence[Event]:
        tick, before = self.tick, self.match.save()
        turn = self._turn_at(tick)
        events = self.match.step(commands_in(turn.row), turn.orders)
        self._guesses[tick] = _Guess(before, turn, events)
        return events

    def forget_before(self, tick: int) -> None:
        self._guesses = {at: guess for at, guess in self._guesses.items() if at >= tick}

    def events_since(self, tick: int) -> Iterator[Event]:
        return (event for at, it in self._guesses.items() if at >= tick for event in it.events)
