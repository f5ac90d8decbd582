"""A kill or a parried blade stops the world for an instant. The simulation never knows."""

from collections.abc import Iterable

from brawler.protocol.events.base import Event
from brawler.protocol.events.combat import Parried
from brawler.protocol.events.match import Died

KILL, PARRY = 0.12, 0.08
"""Seconds."""
BREATHER = 24
"""The ticks that must be played between two stops, so that a massacre does not stutter."""


class WorldStops:
    def __init__(self) -> None:
        self._owed, self._played = 0.0, BREATHER

    def hear(self, events: Iterable[Event]) -> None:
        """Once for each tick."""
        self._owed, self._played = 0, self._played + 1
        if self._played > BREATHER and (seconds := max(map(_seconds_for, events), default=0)):
            self._owed, self._played = seconds, 0

    def take(self) -> float:
        owed, self._owed = self._owed, 0
        return owed


def _seconds_for(event: Event) -> float:
    return KILL if isinstance(event, Died) else PARRY * (isinstance(event, Parried) and event.blade)
