"""The match as far as the host has settled it. Nothing in it is ever undone."""

import zlib
from collections import deque
from collections.abc import Sequence

from brawler.match.match import Match
from brawler.online.messages import MOST_TURNS, StateSent, Turns, inflate
from brawler.online.packing import commands_in
from brawler.online.turns import Turn, pack_turns
from brawler.protocol.encoding.codec import decode, encode
from brawler.protocol.events.base import EntityEvent, Event
from brawler.protocol.events.match import Died, MatchEnded
from brawler.protocol.setup import Result
from brawler.protocol.units import TICK_RATE

_Events = tuple[Event, ...]
_LARGEST_STATE, _MOST_MISSED = 8_000_000, 60


class ConfirmedMatch:
    """Every sofa keeps what the host must, because any may become it."""

    def __init__(self, match: Match) -> None:
        self.match, self.tick = match, match.tick
        self.result: Result | None = None
        self.is_sound = True
        """Once it is not, `match` is of no use until the host's state has come."""
        self.turns: dict[int, Turn] = {}
        """The latest that were played, and any that have come early."""
        self._events: deque[tuple[int, Event]] = deque(maxlen=10 * _MOST_MISSED)
        self._last_state: bytes | None = None
        """Once it is decided, each sofa plays the aftermath by itself."""

    @property
    def shared_until(self) -> int:
        return self.result.ticks + 1 if self.result else self.tick

    def settle(self, turn: Turn) -> Sequence[Event]:
        """For the host, and for anyone in the aftermath."""
        events, check = self._step(turn)
        self.turns[self.tick] = turn._replace(check=check)
        return self._accept(events)

    def follow(self) -> Sequence[Event] | None:
        """Plays the host's next turn. None if that has come out differently here."""
        events, check = self._step(turn := self.turns[self.tick])
        self.is_sound = check == turn.check
        return self._accept(events) if self.is_sound else None

    def hear(self, turns: dict[int, Turn]) -> None:
        wanted = range(self.tick, self.tick + MOST_TURNS) if self.result is None else ()
        self.turns |= {tick: turn for tick, turn in turns.items() if tick in wanted}

    def take_as_sound(self) -> None:
        """Whatever the host has is right."""
        if not self.is_sound:
            self.is_sound = True
            self._accept(())

    def forget_the_future(self) -> None:
        """A new host settles it afresh."""
        self.turns = {tick: turn for tick, turn in self.turns.items() if tick < self.tick}

    def turns_since(self, first: int) -> Turns | None:
        """None if they are no longer kept."""
        ticks = range(first, self.shared_until)
        if len(ticks) > MOST_TURNS or not all(tick in self.turns for tick in ticks):
            return None
        return pack_turns(first, [self.turns[tick] for tick in ticks])

    def state_for(self, number: int, since: int) -> StateSent:
        """With the deaths and the news from that tick on, which the guest would never be told."""
        recent = range(max(since, self.shared_until - MOST_TURNS), self.shared_until)
        missed = tuple(event for tick, event in self._events if tick in recent)[-_MOST_MISSED:]
        state = self._last_state or self.match.state_bytes()
        return StateSent(number, zlib.compress(state, 1), encode(missed, _Events))

    def take_state(self, sent: StateSent) -> Sequence[Event]:
        """Raises ValueError."""
        missed: _Events = decode(sent.missed, _Events)
        self.match.take_state(inflate(sent.state, _LARGEST_STATE))
        self.is_sound, self.turns = True, self._kept(self.match.tick)
        return self._accept(missed[-_MOST_MISSED:])

    def _kept(self, first: int) -> dict[int, Turn]:
        return {tick: turn for tick, turn in self.turns.items() if tick >= first}

    def _step(self, turn: Turn) -> tuple[Sequence[Event], int | None]:
        """A player's death and the end are always checked, so that no false one is shown."""
        match = self.match
        events = match.step(commands_in(turn.row), turn.orders)
        is_due = match.tick % TICK_RATE == 0 or any(map(_is_fateful, events))
        return events, int(match.state_hash()[:8], 16) if is_due and not self.result else None

    def _accept(self, events: Sequence[Event]) -> Sequence[Event]:
        self.tick = self.match.tick
        if self.result is None:
            self.turns.pop(self.tick - MOST_TURNS, None)
            self._events.extend((self.tick - 1, it) for it in events if _is_news(it))
            self.result = self.match.result
            self._last_state = self.result and self.match.state_bytes()
        return events


def _is_fateful(event: Event) -> bool:
    return isinstance(event, MatchEnded) or (isinstance(event, Died) and event.who.seat is not None)


def _is_news(event: Event) -> bool:
    return isinstance(event, Died) or not isinstance(event, EntityEvent)
