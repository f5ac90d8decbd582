"""The container of a replay: a signature, then checked and compressed records."""

import struct
import zlib
from collections.abc import Iterator
from typing import Annotated

from msgspec import Meta, Struct

from brawler.datafile.mods import MOST_NAMED
from brawler.protocol.frame import ArenaLook
from brawler.protocol.limits import LONGEST_ARENA_SIDE, MOST_CHARACTERS, SeatNumber
from brawler.protocol.persona import Persona
from brawler.protocol.units import MOST_SEATS
from brawler.storage.profiles.records import tidy_name

VERSION = 2
SIGNATURE = b"BRAWLER REPLAY\n"
PREAMBLE = SIGNATURE + struct.pack("<H", VERSION)
HEADER, SECOND, ENDING = b"H", b"S", b"E"
TICKS_PER_CHUNK = 60
MOST_FILE_BYTES, MOST_RECORD_BYTES, MOST_UNPACKED_BYTES = 200_000_000, 16_000_000, 1_000_000_000
MOST_RECORDS = 100_000
"""Over a day of play."""

_MOST_MUTATORS = 64

Word = Annotated[str, Meta(max_length=MOST_CHARACTERS)]

_RECORD = struct.Struct("<cIII")
"""Its kind, its packed size, its unpacked size, and a CRC-32 of the packed bytes."""
_CHECK = _LINE_SIZE = struct.Struct("<I")


class ReplayError(Exception):
    """The message says what is wrong, in words for a player."""


class NewerReplayError(ReplayError):
    pass


class ReplayPlayerInfo(Struct, frozen=True, kw_only=True):
    seat: SeatNumber
    class_id: Word
    team: Annotated[int, Meta(ge=1, le=MOST_SEATS)] | None
    name: Word = ""
    colour: int | None = None
    hat: Word = ""


class ReplayMutator(Struct, frozen=True, kw_only=True):
    name: Word
    icon: Word


class Header(Struct, frozen=True, kw_only=True):
    played: Word
    mode: Word
    seed: int
    arena: Word
    theme: Word
    grounds: Annotated[
        tuple[Annotated[tuple[Word, ...], Meta(min_length=1, max_length=LONGEST_ARENA_SIDE)], ...],
        Meta(min_length=1, max_length=LONGEST_ARENA_SIDE),
    ]
    entrants: Annotated[tuple[ReplayPlayerInfo, ...], Meta(max_length=MOST_SEATS)]
    mode_id: Word | None = None
    arena_id: Word | None = None
    """`mode` and `arena` are their names. Old replays have no ids."""
    facings: Annotated[
        tuple[Annotated[str, Meta(max_length=LONGEST_ARENA_SIDE)], ...],
        Meta(max_length=LONGEST_ARENA_SIDE),
    ] = ()
    mutators: Annotated[tuple[ReplayMutator, ...], Meta(max_length=_MOST_MUTATORS)] = ()
    mods: Annotated[dict[Word, Word], Meta(max_length=MOST_NAMED)] = {}
    """Those that it was played with: their names, by their ids."""

    @property
    def look(self) -> ArenaLook:
        return ArenaLook(self.arena, self.theme, self.grounds, self.facings)

    @property
    def personas(self) -> dict[int, Persona]:
        return {it.seat: Persona(tidy_name(it.name), it.colour, it.hat) for it in self.entrants}


class Score(Struct, frozen=True, kw_only=True):
    seat: SeatNumber
    class_id: Word
    kills: int
    deaths: int


class Ending(Struct, frozen=True, kw_only=True):
    """`winners` is None for a match that was left before it was decided."""

    ticks: int
    winners: Annotated[tuple[SeatNumber, ...], Meta(max_length=MOST_SEATS)] | None
    state_hash: Word
    fighters: Annotated[tuple[Score, ...], Meta(max_length=MOST_SEATS)]


def record_of(kind: bytes, packed: bytes, size: int) -> bytes:
    """The head has a check of its own, so that a damaged size is not taken for a cut."""
    head = _RECORD.pack(kind, len(packed), size, zlib.crc32(packed))
    return head + _CHECK.pack(zlib.crc32(head)) + packed


def version_of(data: bytes) -> int:
    if len(data) < len(PREAMBLE) or not data.startswith(SIGNATURE):
        raise ReplayError("is not a Brawler replay.")
    version = int.from_bytes(data[len(SIGNATURE) : len(PREAMBLE)], "little")
    if not 1 <= version <= VERSION:
        raise NewerReplayError(
            f"is format {version}, and this Brawler reads up to {VERSION}. Is it out of date?"
        )
    return version


def records_in(data: bytes) -> Iterator[tuple[bytes, bytes, int]]:
    """Each whole record's kind, packed bytes and unpacked size. It stops quietly at a cut."""
    at, total, records = len(PREAMBLE), 0, 0
    while (start := at + _RECORD.size + _CHECK.size) <= len(data):
        if (records := records + 1) > MOST_RECORDS:
            raise ReplayError(f"is over the limit of {MOST_RECORDS:,} seconds.")
        head = data[at : at + _RECORD.size]
        kind, length, size, check = _RECORD.unpack(head)
        if _CHECK.unpack_from(data, at + _RECORD.size)[0] != zlib.crc32(head):
            raise ReplayError("is damaged.")
        if size > MOST_RECORD_BYTES or (total := total + size) > MOST_UNPACKED_BYTES:
            raise ReplayError("would unpack past the limit of 16 MB a second, or 1 GB in all.")
        if (at := start + length) > len(data):
            return
        if zlib.crc32(packed := data[start:at]) != check:
            raise ReplayError("is damaged.")
        yield kind, packed, size


def unpacked(packed: bytes, size: int) -> bytes:
    try:
        data = zlib.decompressobj().decompress(packed, size + 1)
    except zlib.error:
        raise ReplayError("is damaged.") from None
    if len(data) != size:
        raise ReplayError("is damaged: it does not unpack to the size that it states.")
    return data


def with_size(line: bytes) -> bytes:
    return _LINE_SIZE.pack(len(line)) + line


def lines_in(second: bytes) -> Iterator[bytes]:
    """The last is short, if the sizes are damaged."""
    at = 0
    while at < len(second):
        start = at + _LINE_SIZE.size
        at = start + int.from_bytes(second[at:start], "little")
        yield second[start:at]
