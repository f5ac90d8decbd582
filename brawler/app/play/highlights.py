"""Which kills are worth seeing again."""

from collections.abc import Sequence
from typing import NamedTuple

from brawler.protocol.events.base import Event
from brawler.protocol.events.combat import Parried
from brawler.protocol.events.match import Died
from brawler.protocol.frame import Frame
from brawler.protocol.means import Means
from brawler.protocol.portable_math import length
from brawler.protocol.units import Entity, ticks

DESERVING = 3
"""The worth from which a final blow gets the kill-cam."""
_IN_A_ROW, _RIPOSTE = ticks(1.5), ticks(1.2)
_LAST_GASP, _LONG_SHOT = 0.12, 8
_STREAKS = {2: "Double kill", 3: "Triple kill"}
_BY_MEANS: dict[str, tuple[int, str]] = {
    Means.ARENA: (2, "The arena's revenge"),
    Means.SPECIAL: (2, "A special finish"),
    Means.ITEM: (2, "The right tool"),
}


class Highlight(NamedTuple):
    worth: int
    caption: str
    tick: int
    seat: int
    """Whose deed it was."""
    cast: tuple[Entity, ...]
    death: Died | None = None


class Highlights:
    """Of one match."""

    def __init__(self) -> None:
        self.all: list[Highlight] = []
        self._parried: dict[int | None, int] = {}
        """By seat, the tick of its last parry."""

    def hear(self, frame: Frame, events: Sequence[Event]) -> None:
        for event in events:
            if isinstance(event, Parried):
                self._parried[event.who.seat] = frame.tick
            elif isinstance(event, Died) and event.by_seat is not None:
                self._judge(frame, event, event.by_seat)

    def best(self, since: int = 0) -> Highlight | None:
        """Of two that are as good, the later."""
        return max((each for each in self.all if each.tick >= since), key=_merit, default=None)

    def _judge(self, frame: Frame, died: Died, seat: int) -> None:
        cards, now = {card.seat: card for card in frame.cards}, frame.tick
        killer, victim = cards.get(seat), cards.get(-1 if died.who.seat is None else died.who.seat)
        if not (killer and victim) or killer.team == victim.team:
            return
        merits = [_BY_MEANS.get(died.means, (1, "A clean kill"))]
        streak = 1 + sum(each.seat == seat and now - each.tick <= _IN_A_ROW for each in self.all)
        if streak > 1:
            merits.append((2 + streak, _STREAKS.get(streak, "Massacre")))
        by_hand = died.means in (Means.MELEE, Means.MISSILE)
        if by_hand and seat in self._parried and now - self._parried[seat] <= _RIPOSTE:
            merits.append((4, "Parry and riposte"))
        body = next((view for view in frame.entities if view.id == killer.entity), None)
        if killer.out or not body:
            merits.append((3, "From beyond the grave"))
        elif killer.meters["health"].fraction <= _LAST_GASP:
            merits.append((3, "With the last breath"))
        if body and died.means == Means.MISSILE and length(body.at - died.who.at) >= _LONG_SHOT:
            merits.append((3, "A long shot"))
        worth, caption = max(merits)
        cast = (*([body.id] if body else ()), died.who.entity)
        self.all.append(Highlight(worth, caption, now, seat, cast, died))


def _merit(highlight: Highlight) -> tuple[int, int]:
    return highlight.worth, highlight.tick
