"""What came into a match from outside. Bots are left out: they follow from the seed."""

import zlib
from bisect import bisect_left
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from brawler.protocol.command import Command, Order
from brawler.protocol.encoding.codec import decode, encode

_Commands = dict[int, dict[int, Command]]
"""By tick, then by seat."""
_TICKS_PER_BLOCK = 30
"""Few enough to pack in a small part of a frame."""
_KEPT_LOOSE = 16
"""Ticks, so that a rollback never has a block to unpack."""


class Input(NamedTuple):
    tick: int
    commands: Mapping[int, Command]
    orders: Sequence[Order]


class _Block(NamedTuple):
    last_tick: int
    packed: bytes

    def commands(self) -> _Commands:
        return decode(zlib.decompress(self.packed), _Commands)


class InputLog:
    """Older commands are packed: as objects, a long match of eight would take 70 MB."""

    def __init__(self) -> None:
        self._blocks: list[_Block] = []
        self._recent: _Commands = {}
        self._orders: dict[int, tuple[Order, ...]] = {}

    def add(self, tick: int, commands: Mapping[int, Command], orders: Sequence[Order]) -> None:
        if commands:
            self._recent[tick] = dict(commands)
        if orders:
            self._orders[tick] = tuple(orders)
        if len(self._recent) >= _TICKS_PER_BLOCK + _KEPT_LOOSE:
            block = {then: self._recent.pop(then) for then in list(self._recent)[:_TICKS_PER_BLOCK]}
            self._blocks.append(_Block(max(block), zlib.compress(encode(block, _Commands), 1)))

    def since(self, first: int) -> Iterator[Input]:
        """Only the ticks in which something came."""
        commands = dict(self._recent)
        for block in self._blocks[self._blocks_before(first) :]:
            commands |= block.commands()
        for tick in sorted(commands.keys() | self._orders.keys()):
            if tick >= first:
                yield Input(tick, commands.get(tick, {}), self._orders.get(tick, ()))

    def before(self, tick: int) -> "InputLog":
        """An independent copy."""
        log, whole = InputLog(), self._blocks_before(tick)
        rest = self._blocks[whole].commands() if whole < len(self._blocks) else self._recent
        log._blocks = self._blocks[:whole]
        log._recent = {then: commands for then, commands in rest.items() if then < tick}
        log._orders = {then: orders for then, orders in self._orders.items() if then < tick}
        return log

    def _blocks_before(self, tick: int) -> int:
        return bisect_left(self._blocks, tick, key=lambda block: block.last_tick)
