"""What sofas say to one another. A relay carries it as bytes."""

import zlib
from typing import Annotated

from msgspec import Meta, Struct, msgpack

from brawler.protocol.limits import SeatNumber
from brawler.protocol.units import MOST_SEATS
from brawler.relay.limits import MOST_SOFAS
from brawler.relay.messages import SofaId

MOST_TURNS, MOST_INPUTS = 300, 24
"""In one message."""
LONGEST_ORDERS = 160
"""The bytes of one turn's."""

Count = Annotated[int, Meta(ge=0, lt=1 << 31)]
Name = Annotated[str, Meta(max_length=100)]
Small = Annotated[int, Meta(ge=0, le=255)]
Orders = Annotated[bytes, Meta(max_length=LONGEST_ORDERS)]
Blob = Annotated[bytes, Meta(max_length=100_000)]


class Extra(Struct, array_like=True, frozen=True):
    """What a few turns have besides commands. `place` is the turn's, among those sent."""

    place: Count
    orders: Orders
    check: Annotated[int, Meta(ge=0)] | None


class Turns(Struct, array_like=True, frozen=True):
    """Ticks as the host has settled them, from `first` on."""

    first: Count
    rows: Annotated[bytes, Meta(max_length=49 * MOST_TURNS)]
    extras: Annotated[tuple[Extra, ...], Meta(max_length=MOST_TURNS)] = ()


class Packet(Struct, array_like=True, frozen=True, omit_defaults=True):
    """The only message that may be lost. It has its sender's latest `inputs`, from `first` on."""

    match: Count
    tick: Count
    first: Count
    inputs: bytes
    taunts: Small = 0
    """A bit for each seat."""
    turns: Turns | None = None


class SeatRow(Struct, kw_only=True, frozen=True, omit_defaults=True):
    """A `key` stays with a seat when its number changes. A bot's has no `sofa`."""

    key: Count
    number: SeatNumber
    sofa: SofaId | None = None
    skill: Name | None = None
    class_id: Name | None = None
    team: Annotated[int, Meta(ge=1, le=4)] | None = None
    health: Annotated[int, Meta(ge=50, le=200)] = 100
    name: Name = ""
    colour: Small | None = None
    hat: Name = ""
    experience: Count | None = None
    ready: bool = False
    lost: bool = False
    automatic: bool = False
    busy: bool = False
    done: bool = False
    wins: Count = 0
    vote: Small | None = None
    pick: Small | None = None
    has_picked: bool = False


Rows = Annotated[tuple[SeatRow, ...], Meta(max_length=MOST_SEATS)]


class Letter(Struct, tag=True, frozen=True):
    """Any message that must arrive."""


class Claims(Letter, frozen=True):
    """A guest's seats, as it would have them. Votes and picks are for after that `match`."""

    revision: Count
    match: Count
    seats: Rows


class Fixture(Struct, frozen=True):
    """The match that is being played, or the last one, while its results are shown."""

    setup: Blob
    has_begun: bool = False
    is_over: bool = False


class Table(Letter, kw_only=True, frozen=True):
    """All that the host knows outside a match, so that any guest could take its place.

    `rules` is the digest of the files' parcel, and `choices` are the menus' changes to those.
    """

    rules: Name
    choices: Annotated[dict[Name, bool | int | float | Name], Meta(max_length=2000)]
    seats: Rows
    seen: Annotated[dict[SofaId, Count], Meta(max_length=MOST_SOFAS)]
    """The revision of each sofa's claims that it has taken in."""
    mods: Annotated[dict[Name, Name], Meta(max_length=64)] = {}
    """Their names by their ids, for replays."""
    match: Count = 0
    fixture: Fixture | None = None
    series: Blob = b""
    draft: Blob = b""
    note: Annotated[str, Meta(max_length=200)] = ""


class MatchLetter(Letter, frozen=True):
    match: Count


class Ordered(MatchLetter, frozen=True):
    order: Orders


class TurnsWanted(MatchLetter, frozen=True):
    first: Count


class TurnsSent(MatchLetter, frozen=True):
    turns: Turns


class StateWanted(MatchLetter, frozen=True):
    since: Count
    """The first tick whose events the guest has not had."""


class StateSent(MatchLetter, frozen=True):
    state: bytes
    missed: bytes


FromGuest = Claims | Ordered | TurnsWanted | StateWanted
FromHost = Table | TurnsSent | StateSent

encode = msgpack.encode
decode_packet = msgpack.Decoder(Packet).decode
decode_from_guest = msgpack.Decoder(FromGuest).decode
decode_from_host = msgpack.Decoder(FromHost).decode


def inflate(packed: bytes, most: int) -> bytes:
    """Raises ValueError, also if it would be longer than that."""
    stream = zlib.decompressobj()
    try:
        data = stream.decompress(packed, most)
    except zlib.error as error:
        raise ValueError(f"it is damaged ({error})") from None
    if not stream.eof:
        raise ValueError("it is too large, or cut short")
    return data
