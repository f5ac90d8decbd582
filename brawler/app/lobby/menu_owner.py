"""Whose turn it is at a menu that holds everybody up, such as the pause menu."""

from collections import defaultdict

from brawler.app.lobby.party import Party, Seat
from brawler.input.bindings import Button
from brawler.input.devices import Press

_LONGEST_TURN = 30.0
"""So that someone who never stops pressing cannot keep it."""
_MOST_OPENINGS, _WITHIN = 3, 15.0
_TOGETHER = 0.05
"""Those who press the same button within this long have both opened it."""


class MenuOwner:
    """It is whoever opened it, until they fall idle. From then on it is anyone's."""

    def __init__(self, party: Party) -> None:
        self._party = party
        self._seat: Seat | None = None
        self._sharers: list[Seat | None] = []
        self._button = Button.START
        self._now = self._opened = self._pressed = 0.0
        self._openings: defaultdict[Seat, list[float]] = defaultdict(list)

    def pass_time(self, seconds: float) -> None:
        self._now += seconds

    def open(self, press: Press) -> None:
        self._seat = self._party.seat_of(press.device)
        if press.button is Button.ESCAPE:  # It is on the second keyboard as much as the first.
            typists = (it for it in self._party if it.device and it.device.kind == "keyboard")
            self._seat = self._seat or next(typists, None)
        self._opened = self._pressed = self._now
        self._sharers, self._button = [self._seat], press.button

    def close(self) -> None:
        self._seat, self._sharers = None, []

    def is_pestering(self, press: Press) -> bool:
        """Counts a try at holding everybody up. Tries that are refused count too."""
        seat = self._party.seat_of(press.device)
        if seat is None or press.button is Button.ESCAPE or len(self._party.people) < 2:
            return False
        recent = [at for at in self._openings[seat] if self._now - at < _WITHIN]
        self._openings[seat] = [*recent[-_MOST_OPENINGS:], self._now]
        return len(recent) >= _MOST_OPENINGS

    def seconds_left(self, patience: float) -> float:
        """Until it is anyone's, if its owner does nothing."""
        return min(self._pressed + patience, self._opened + _LONGEST_TURN) - self._now

    def seat(self, patience: float) -> Seat | None:
        """`patience` is how long the menu waits for an idle owner."""
        has_pad = self._seat and self._seat.device
        return self._seat if has_pad and self.seconds_left(patience) > 0 else None

    def allows(self, press: Press, patience: float) -> bool:
        """Escape, and a keyboard without a seat, are the host's."""
        owner, seat = self.seat(patience), self._party.seat_of(press.device)
        if press.button is self._button and self._now - self._opened < _TOGETHER:
            self._sharers.append(seat)
        if owner and seat in self._sharers:
            self._pressed = self._now
        return not (owner and seat) or seat in self._sharers or press.button is Button.ESCAPE
