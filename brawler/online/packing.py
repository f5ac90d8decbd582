"""A command in five bytes, and a run of ticks in fewer. Any five bytes are a sound command."""

from collections.abc import Iterable
from functools import lru_cache

from brawler.protocol.command import ACTIONS, Action, Command
from brawler.protocol.portable_math import bearing, heading, length
from brawler.protocol.units import MOST_SEATS, Vec

Row = tuple[bytes, ...]
"""One tick's commands, by seat."""

STILL = bytes(5)
STILL_ROW: Row = (STILL,) * MOST_SEATS
_PRESSED = 3
_STEP, _WAYS, _STRENGTHS = 1.5, 240, 15
"""In degrees, so that the eight ways of a keyboard are exact."""


def pack(command: Command) -> bytes:
    move, aim, pressed, held = command
    strength = round(min(1, length(move)) * _STRENGTHS)
    return bytes((_way(move) if strength else 0, strength, _way(aim), _bits(pressed), _bits(held)))


@lru_cache(maxsize=2048)
def unpack(packed: bytes) -> Command:
    way, strength, aim, pressed, held = packed
    move = _heading(way) * (min(strength, _STRENGTHS) / _STRENGTHS)
    return Command(move, _heading(aim), _actions(pressed), _actions(held))


def commands_in(row: Row) -> dict[int, Command]:
    return {seat: unpack(packed) for seat, packed in enumerate(row) if packed != STILL}


def presses_in(packed: bytes) -> int:
    return packed[_PRESSED]


def with_presses(packed: bytes, presses: int) -> bytes:
    return bytes((*packed[:_PRESSED], presses, *packed[_PRESSED + 1 :]))


def pack_rows(rows: Iterable[Row]) -> bytes:
    """For each, a bit for each seat that has changed. For those, a bit for each byte that has."""
    data, before = bytearray(), STILL_ROW
    for row in rows:
        seats = [seat for seat in range(MOST_SEATS) if row[seat] != before[seat]]
        data.append(sum(1 << seat for seat in seats))
        for seat in seats:
            places = [at for at in range(len(STILL)) if row[seat][at] != before[seat][at]]
            data += bytes((sum(1 << at for at in places), *(row[seat][at] for at in places)))
        before = row
    return bytes(data)


def unpack_rows(data: bytes, most: int) -> list[Row]:
    """Raises ValueError."""
    rows, row, stream = list[Row](), list(STILL_ROW), iter(data)
    try:
        for seats in stream:
            if len(rows) == most:
                raise ValueError("too many ticks")
            for seat in (seat for seat in range(MOST_SEATS) if seats >> seat & 1):
                places, old = next(stream), enumerate(row[seat])
                row[seat] = bytes([next(stream) if places >> at & 1 else it for at, it in old])
            rows.append(tuple(row))
    except StopIteration:
        raise ValueError("cut short") from None
    return rows


def _way(vector: Vec) -> int:
    return round(bearing(vector) / _STEP) % _WAYS + 1 if vector else 0


def _heading(way: int) -> Vec:
    return heading((way - 1) % _WAYS * _STEP) if way else 0j


def _bits(actions: frozenset[Action]) -> int:
    return sum(1 << place for place, action in enumerate(ACTIONS) if action in actions)


def _actions(bits: int) -> frozenset[Action]:
    return frozenset(action for place, action in enumerate(ACTIONS) if bits >> place & 1)
