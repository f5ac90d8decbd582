"""From a predicted frame to the one that is shown: no jumps, and no death that may be undone."""

from collections.abc import Iterable

from brawler.protocol.events.arena import Fell
from brawler.protocol.events.base import Event
from brawler.protocol.events.match import Died
from brawler.protocol.frame import EntityView, Frame, PlayerHud
from brawler.protocol.portable_math import length
from brawler.protocol.units import Entity, Vec

_KEPT, _SETTLED, _FARTHEST = 0.72, 0.01, 3.0
"""The share of a correction that is left after each tick, and tiles."""
_DYING = ("die", "fall")


class Picture:
    def __init__(self, frame: Frame) -> None:
        self.frame = self.predicted = frame
        self._offsets: dict[Entity, Vec] = {}

    def correct(self, mended: Frame) -> None:
        """`mended` is the last predicted tick again, after a rollback."""
        before = {view.id: view for view in self.predicted.entities}
        for view in mended.entities:
            if (old := before.get(view.id)) and old.at != view.at and old.look == view.look:
                self._offsets[view.id] = self._offsets.get(view.id, 0j) + old.at - view.at

    def show(self, predicted: Frame, confirmed: Frame, unconfirmed: Iterable[Event]) -> None:
        self._offsets = offsets = {
            entity: offset * _KEPT
            for entity, offset in self._offsets.items()
            if _SETTLED < length(offset) < _FARTHEST
        }
        doomed = {event.who.entity for event in unconfirmed if isinstance(event, Died | Fell)}
        doomed |= _dying_in(predicted) - _dying_in(confirmed)
        frame = self.predicted = predicted
        if offsets:
            moved = (
                view._replace(at=view.at + offsets[view.id]) if view.id in offsets else view
                for view in frame.entities
            )
            frame = frame._replace(entities=tuple(moved))
        self.frame = _held(frame, self.frame, doomed) if doomed else frame


def _dying_in(frame: Frame) -> set[Entity]:
    return {view.id for view in frame.entities if view.pose in _DYING}


def _held(frame: Frame, last: Frame, doomed: set[Entity]) -> Frame:
    """They stay as they were last seen, and if any is a player's, so does the score."""
    held: list[EntityView] = [view for view in last.entities if view.id in doomed]
    frame = frame._replace(entities=(*(it for it in frame.entities if it.id not in doomed), *held))
    cards = {card.seat: card for card in last.cards}
    if not any(card.entity in doomed for card in last.cards):
        return frame

    def as_before(card: PlayerHud) -> PlayerHud:
        old = cards.get(card.seat, card)
        if old.entity in doomed:
            return old
        return card._replace(counters=old.counters, leads=old.leads)

    return frame._replace(cards=tuple(map(as_before, frame.cards)), hud=last.hud)
