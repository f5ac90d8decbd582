"""Between rounds, those who trail each pick one charm of three."""

from typing import Self

from msgspec import Struct

from brawler.protocol.rng import Rng
from brawler.rules.root import Rules
from brawler.series.scores import Entrant, Scores
from brawler.series.series import Series

OFFERED = 3
_TO_BUILD_ON = 3
"""Times as likely to be offered, for a charm that is held already."""


class Hand(Struct):
    offer: tuple[str, ...]
    """In no order, so the first is a fair pick for a bot."""
    gift: str | None = None
    """It comes with the pick, for one who is far behind."""
    pick: int = 0
    """A place in the offer. It counts even if it is never confirmed."""
    confirmed: bool = False

    @property
    def taken(self) -> tuple[str, ...]:
        picked = self.offer[self.pick]
        return (picked, self.gift) if self.gift else (picked,)


class Draft(Struct):
    """All is dealt at the start, so it does not matter who is quickest."""

    hands: dict[int, Hand]
    """By seat."""

    @classmethod
    def deal(cls, rules: Rules, series: Series) -> Self:
        """It has no hands unless one is due, and someone trails."""
        playlist, ranked = series.playlist(rules), series.scores.ranked
        hands = {}
        for entrant in ranked if series.is_draft_due(rules) else ():
            behind = ranked[0].points - entrant.points
            room = playlist.most_charms - len(entrant.charms)
            if behind < playlist.trailing or room < 1:
                continue
            is_last = entrant.points == ranked[-1].points
            pitied = is_last and behind >= playlist.far_behind and room > 1
            if drawn := _draw(rules, entrant, OFFERED + pitied, series.rng):
                hands[entrant.seat] = Hand(tuple(drawn[:OFFERED]), *drawn[OFFERED:])
        return cls(dict(sorted(hands.items())))

    @property
    def is_settled(self) -> bool:
        return all(hand.confirmed for hand in self.hands.values())

    def move(self, seat: int, step: int) -> None:
        if (hand := self.hands.get(seat)) and not hand.confirmed:
            hand.pick = (hand.pick + step) % len(hand.offer)

    def confirm(self, seat: int, *, sure: bool = True) -> None:
        if seat in self.hands:
            self.hands[seat].confirmed = sure

    def hand_out(self, scores: Scores) -> None:
        """Once, however often it is asked. One who has left meanwhile keeps the charm too."""
        hands, self.hands = self.hands, {}
        for seat, hand in hands.items():
            if entrant := scores.entrants.get(seat):
                entrant.charms += hand.taken


def _draw(rules: Rules, entrant: Entrant, count: int, rng: Rng) -> list[str]:
    """All different, and none that is stacked as high as it goes."""
    weights = {
        name: charm.weight * (_TO_BUILD_ON if name in entrant.charms else 1)
        for name, charm in rules.charms_in_play.items()
        if charm.weight and entrant.charms.count(name) < charm.most
    }
    drawn: list[str] = []
    while weights and len(drawn) < count:
        drawn.append(rng.weighted(list(weights), list(weights.values())))
        del weights[drawn[-1]]
    return drawn
