"""The container of a replay: a signature, then checked and compressed records."""

import struct
import zlib
from collections.abc import Iterator
from typing import Annotated

from pydantic import BaseModel, Field

from brawler.protocol.frame import ArenaLook
from brawler.protocol.units import ARENA_COLUMNS, ARENA_ROWS, MOST_SEATS
from brawler.storage.replays.fields import SeatNumber, Word

VERSION = 1
SIGNATURE = b"BRAWLER REPLAY\n"
PREAMBLE = SIGNATURE + struct.pack("<H", VERSION)
HEADER, SECOND, ENDING = b"H", b"S", b"E"
TICKS_PER_CHUNK = 60
MOST_FILE_BYTES, MOST_RECORD_BYTES, MOST_UNPACKED_BYTES = 200_000_000, 16_000_000, 1_000_000_000

_RECORD = struct.Struct("<cIII")
"""Its kind, its packed size, its unpacked size, and a CRC-32 of the packed bytes."""
_CHECK = struct.Struct("<I")


class ReplayError(Exception):
    """The message says what is wrong, in words for a player."""


class ReplayPlayerInfo(BaseModel):
    seat: SeatNumber
    class_id: Word
    team: Annotated[int, Field(ge=1, le=MOST_SEATS)] | None


class Header(BaseModel):
    played: Word
    mode: Word
    seed: int
    arena: Word
    theme: Word
    grounds: Annotated[
        tuple[Annotated[tuple[Word, ...], Field(min_length=1, max_length=ARENA_COLUMNS)], ...],
        Field(min_length=1, max_length=ARENA_ROWS),
    ]
    entrants: Annotated[tuple[ReplayPlayerInfo, ...], Field(max_length=MOST_SEATS)]

    @property
    def look(self) -> ArenaLook:
        return ArenaLook(self.arena, self.theme, self.grounds)


class Score(BaseModel):
    seat: SeatNumber
    class_id: Word
    kills: int
    deaths: int


class Ending(BaseModel):
    """`winners` is None for a match that was left before it was decided."""

    ticks: int
    winners: tuple[SeatNumber, ...] | None
    state_hash: Word
    fighters: tuple[Score, ...]


def record_of(kind: bytes, packed: bytes, size: int) -> bytes:
    """The head has a check of its own, so that a damaged size is not taken for a cut."""
    head = _RECORD.pack(kind, len(packed), size, zlib.crc32(packed))
    return head + _CHECK.pack(zlib.crc32(head)) + packed


def records_in(data: bytes) -> Iterator[tuple[bytes, bytes, int]]:
    """Each whole record's kind, packed bytes and unpacked size. It stops quietly at a cut."""
    if len(data) < len(PREAMBLE) or not data.startswith(SIGNATURE):
        raise ReplayError("is not a Brawler replay.")
    if (version := int.from_bytes(data[len(SIGNATURE) : len(PREAMBLE)], "little")) != VERSION:
        raise ReplayError(
            f"is format {version}, and this Brawler reads format {VERSION}. Is it out of date?"
        )
    at, total = len(PREAMBLE), 0
    while (start := at + _RECORD.size + _CHECK.size) <= len(data):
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
