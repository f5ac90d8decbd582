"""What a screen may show on one player's phone, and what it is told from there."""

from collections.abc import Sequence
from typing import NamedTuple

from brawler.app.lobby.party import Seat
from brawler.app.sources.match_view import MatchView
from brawler.match.source import RunningMatch


class Offer(NamedTuple):
    id: str
    name: str
    about: str
    look: str


class Choice(NamedTuple):
    """A touch on an offer goes to `Screen.choose`. `confirm` is what South does then."""

    title: str
    offers: Sequence[Offer]
    chosen: str
    confirm: str


class Question(NamedTuple):
    """What is typed goes to `Screen.take_typed`."""

    title: str


class OnPhones:
    """A screen that overrides none of this is worked by the phone's gamepad."""

    phone_note = "Look at the big screen"
    start_does = "Start"

    def match_for(self, seat: Seat) -> MatchView[RunningMatch] | None:
        """The one in which this player's buttons fight."""
        return None

    def sheet_for(self, seat: Seat) -> Choice | Question | None:
        """It lies over the gamepad."""
        return None

    def choose(self, seat: Seat, offer: str) -> None:
        """`offer` is whatever the phone sent, and may be from another screen's sheet."""

    def take_typed(self, name: str) -> str:
        """Returns what is wrong with it, if anything."""
        return ""
