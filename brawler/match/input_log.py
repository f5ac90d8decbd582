"""What came into a match from outside. Bots are left out: they follow from the seed."""

import struct
from bisect import bisect_left
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from typing import NamedTuple

from brawler.protocol.command import ACTIONS, Action, Command, Order

_ENTRY = struct.Struct("<IBddddBB")
"""Tick, seat, move, aim, pressed and held. As objects, a village run of eight would take 70 MB."""


class Input(NamedTuple):
    tick: int
    commands: Mapping[int, Command]
    orders: Sequence[Order]


class InputLog:
    def __init__(self) -> None:
        self._commands = bytearray()
        self._orders: dict[int, tuple[Order, ...]] = {}

    def add(self, tick: int, commands: Mapping[int, Command], orders: Sequence[Order]) -> None:
        for seat, (move, aim, pressed, held) in commands.items():
            sticks = move.real, move.imag, aim.real, aim.imag
            self._commands += _ENTRY.pack(tick, seat, *sticks, _bits(pressed), _bits(held))
        if orders:
            self._orders[tick] = tuple(orders)

    def since(self, first: int) -> Iterator[Input]:
        """Only the ticks in which something came."""
        commands: dict[int, dict[int, Command]] = {}
        entries = _ENTRY.iter_unpack(self._commands[self._start_of(first) :])
        for tick, seat, x, y, across, down, pressed, held in entries:
            commands.setdefault(tick, {})[seat] = Command(
                complex(x, y), complex(across, down), _actions(pressed), _actions(held)
            )
        for tick in sorted(commands.keys() | {tick for tick in self._orders if tick >= first}):
            yield Input(tick, commands.get(tick, {}), self._orders.get(tick, ()))

    def before(self, tick: int) -> "InputLog":
        """An independent copy."""
        log = InputLog()
        log._commands = self._commands[: self._start_of(tick)]
        log._orders = {then: orders for then, orders in self._orders.items() if then < tick}
        return log

    def _start_of(self, tick: int) -> int:
        starts = range(0, len(self._commands), _ENTRY.size)
        return _ENTRY.size * bisect_left(
            starts, tick, key=lambda start: _ENTRY.unpack_from(self._commands, start)[0]
        )


@cache
def _bits(actions: frozenset[Action]) -> int:
    return sum(1 << bit for bit, action in enumerate(ACTIONS) if action in actions)


@cache
def _actions(bits: int) -> frozenset[Action]:
    return frozenset(action for bit, action in enumerate(ACTIONS) if bits >> bit & 1)
