"""Counts, from events and results, what each seat does toward each hat."""

from collections import Counter, defaultdict
from collections.abc import Collection, Mapping, Sequence

from brawler.protocol.events.base import EntityEvent, Event
from brawler.protocol.events.combat import Hurt
from brawler.protocol.frame import Frame
from brawler.protocol.setup import Result
from brawler.view.recipes.hats import ROUND_PLAYED, Feat, Hat


class FeatCounter:
    def __init__(self, hats: Mapping[str, Hat]) -> None:
        self.counts: defaultdict[int, Counter[str]] = defaultdict(Counter)
        """By seat, and then by hat."""
        self._feats: dict[str, list[tuple[str, Feat]]] = {}
        for name, hat in hats.items():
            if hat.feat:
                self._feats.setdefault(hat.feat.event, []).append((name, hat.feat))

    def hear(self, events: Sequence[Event], frame: Frame, people: Collection[int]) -> None:
        """One tick's. What a bot does in a seat counts for nobody."""
        for event in events:
            if event.kind not in self._feats or not isinstance(event, EntityEvent):
                continue
            cards, (_, seat, look, *_) = {card.seat: card for card in frame.cards}, event.who
            # A thing that a player owns has their seat too.
            if seat is None or seat not in cards or look != cards[seat].look:
                continue
            if seat in people:
                self.note(event.kind, seat, vars(event))
            by = _doer_of(event, events)
            if by is not None and by in people and cards[by].team != cards[seat].team:
                self.note(event.kind, by, vars(event), to_rival=True)

    def take_result(self, result: Result, people: Collection[int], **facts: object) -> None:
        for standing in result.standings:
            if standing.seat in people:
                won = standing.seat in result.winners
                self.note(ROUND_PLAYED, standing.seat, {**standing._asdict(), **facts, "won": won})

    def note(
        self, kind: str, seat: int, facts: Mapping[str, object], *, to_rival: bool = False
    ) -> None:
        for hat, feat in self._feats.get(kind, ()):
            fits = all(str(facts.get(key)).lower() in values for key, values in feat.where.items())
            if fits and feat.to_rival == to_rival:
                self.counts[seat][hat] += 1


def _doer_of(event: EntityEvent, events: Sequence[Event]) -> int | None:
    """An event that names nobody goes to whoever hurt its fighter in the same tick."""
    hurts = (it for it in events if isinstance(it, Hurt) and it.who.entity == event.who.entity)
    return getattr(event, "by_seat", next((hurt.by_seat for hurt in hurts), None))
