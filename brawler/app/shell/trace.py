"""`--trace`: one flushed JSON object on each line."""

import json
from collections.abc import Callable
from typing import TextIO

from brawler.protocol.events.base import EntityEvent, Event
from brawler.protocol.events.match import MatchEnded


class Trace:
    def __init__(self, file: TextIO | None = None) -> None:
        self._file = file

    def write(self, event: str, **details: object) -> None:
        if self._file is None:
            return
        try:
            print(json.dumps({"event": event, **details}), file=self._file, flush=True)
        except OSError:  # A full disk must not end the match.
            self._file = None

    def write_event(self, tick: int, event: Event, state_hash: Callable[[], str]) -> None:
        if self._file is None:
            return
        details = {
            key: value
            for key, value in vars(event).items()
            if key != "who" and not isinstance(value, complex)
        }
        if isinstance(event, EntityEvent) and event.who.seat is not None:
            details["seat"] = event.who.seat
        if isinstance(event, MatchEnded):
            details["state_hash"] = state_hash()
        self.write(event.kind, tick=tick, **details)
