"""Which events are seen and heard, when a tick may be played several times."""

from collections.abc import Iterable

from brawler.protocol.events.arena import Fell
from brawler.protocol.events.base import EntityEvent, Event, topic_of
from brawler.protocol.events.match import (
    CountdownTicked,
    Died,
    Eliminated,
    FightBegan,
    Forfeited,
    LifeWon,
    Revived,
    Scored,
    TeamChanged,
)

_Key = tuple[object, ...]
_REMEMBERED = 45
_MAY_SHIFT = 12
"""Ticks. An event that a rollback moves no farther is the same one."""
_FINAL = (
    Died,
    Fell,
    Eliminated,
    Forfeited,
    LifeWon,
    Revived,
    Scored,
    TeamChanged,
)


def is_final(event: Event) -> bool:
    """Whether it is shown only once it is confirmed, as all that concerns the whole match is."""
    is_timed = isinstance(event, CountdownTicked | FightBegan)
    return isinstance(event, _FINAL) or not (is_timed or isinstance(event, EntityEvent))


class EventFilter:
    def __init__(self) -> None:
        self._shown: list[tuple[int, _Key]] = []
        self._undone: list[tuple[int, _Key]] = []
        """Those that were shown, and have not come again since a rollback."""

    def roll_back(self, tick: int) -> None:
        self._undone += [each for each in self._shown if each[0] >= tick]
        self._shown = [each for each in self._shown if each[0] < tick]

    def fresh(self, tick: int, events: Iterable[Event]) -> list[Event]:
        """Of a predicted tick, those that have not been shown and need not wait."""
        fresh = []
        for event in (event for event in events if not is_final(event)):
            key = _key_of(event)
            twins = (it for it in self._undone if it[1] == key and abs(it[0] - tick) <= _MAY_SHIFT)
            if twin := next(twins, None):
                self._undone.remove(twin)
            else:
                fresh.append(event)
            self._shown.append((tick, key))
        if tick % _REMEMBERED == 0:
            self._shown = [each for each in self._shown if tick - each[0] < _REMEMBERED]
            self._undone = [each for each in self._undone if tick - each[0] < _REMEMBERED]
        return fresh


def _key_of(event: Event) -> _Key:
    """Not by entity, because a rollback may give a thing another id."""
    who = (event.who.seat, event.who.look) if isinstance(event, EntityEvent) else ()
    return event.kind, topic_of(event), *who
