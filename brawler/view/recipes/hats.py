"""assets/hats: what players may wear, and the feats that earn it."""

from typing import Annotated

from pydantic import Field

from brawler.datafile.schema import Id, Name, Range, Record
from brawler.protocol.setup import Standing
from brawler.view.recipes.numbers import Words

ROUND_PLAYED, SERIES_PLAYED = "round_played", "series_played"
RESULTS = {
    ROUND_PLAYED: ("won", "mode", "arena", *Standing._fields),
    SERIES_PLAYED: ("won", "was_last"),
}
"""What a feat may count besides events, each with its fields."""


class Feat(Record):
    about: Words
    event: Id
    """The kind of an event that is about a fighter, or `round_played` or `series_played`."""
    to_rival: bool = False
    """It counts for whoever did that to a rival, and not for the one whom it is about."""
    where: dict[Id, Annotated[tuple[Id, ...], Field(min_length=1)]] = {}
    """For some of the event's fields, the values that count."""
    times: Annotated[int, Range(1, 1_000_000)] = 1
    in_one_round: bool = False


class Hat(Record):
    name: Name
    feat: Feat | None = None
    """Without one, it is free."""
