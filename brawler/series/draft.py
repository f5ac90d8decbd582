"""Between rounds, those who trail each pick one charm of three."""

from typing import Self

from msgspec import Struct

from brawler.protocol.rng import Rng
from brawler.rules.playlists import Playlist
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
        playlist, hands = series.playlist(rules), {}
        for entrant in series.scores.ranked if series.is_draft_due(rules) else ():
            owed = _owed(playlist, entrant, series.scores.ranked)
            if owed > 0 and (drawn := _draw(rules, entrant, OFFERED + (owed > 1), series.rng)):
                gift = drawn.pop() if len(drawn) > OFFERED else None
                hands[entrant.seat] = Hand(tuple(drawn), gift)
        return cls(dict(sorted(hands.items())))

    @property
    def is_settled(self) -> bool:
        return all(hand.confirmed for hand in self.hands.values())

    def move(self, seat: int, step: int) -> None:
        """One who has confirmed may still think again."""
        if hand := self.hands.get(seat):
            hand.pick, hand.confirmed = (hand.pick + step) % len(hand.offer), False

    def confirm(self, seat: int) -> None:
        if seat in self.hands:
            self.hands[seat].confirmed = True

    def hand_out(self, scores: Scores) -> None:
        """Once, however often it is asked. One who has left meanwhile keeps the charm too."""
        hands, self.hands = self.hands, {}
        for seat, hand in hands.items():
            if entrant := scores.entrants.get(seat):
                entrant.charms += hand.taken


def _owed(playlist: Playlist, entrant: Entrant, ranked: list[Entrant]) -> int:
    """Charms are never lost, so without this bound they would pile up until skill was no use."""
    leader = ranked[0]
    earned = -((entrant.points - leader.points) // playlist.points_a_charm)
    if len(ranked) > 2 and leader.points > entrant.points == ranked[-1].points:
        earned += playlist.for_the_last
    in_hand = max(0, len(entrant.charms) - len(leader.charms))
    return min(earned - in_hand, playlist.most_charms - len(entrant.charms))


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
