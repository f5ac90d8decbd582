"""A turn is all that comes into one tick. The host settles each, and every sofa plays it."""

from collections.abc import Sequence
from typing import NamedTuple

from brawler.online.messages import MOST_TURNS, Extra, Turns
from brawler.online.packing import Row, pack_rows, unpack_rows
from brawler.protocol.command import AddSeat, ChangeClass, Give, Order, SetController, SpawnThing
from brawler.protocol.encoding.codec import decode, encode
from brawler.protocol.units import MOST_SEATS
from brawler.rules.root import Rules

_Orders = tuple[Order, ...]


class Turn(NamedTuple):
    row: Row
    orders: _Orders = ()
    check: int | None = None
    """Now and then, a part of the hash of the host's world after it."""


def pack_turns(first: int, turns: Sequence[Turn]) -> Turns:
    extras = (
        Extra(place, pack_orders(turn.orders) if turn.orders else b"", turn.check)
        for place, turn in enumerate(turns)
        if turn.orders or turn.check is not None
    )
    return Turns(first, pack_rows(turn.row for turn in turns), tuple(extras))


def unpack_turns(packed: Turns) -> dict[int, Turn]:
    """By tick. Raises ValueError."""
    extras = {
        it.place: (unpack_orders(it.orders) if it.orders else (), it.check) for it in packed.extras
    }
    return {
        packed.first + place: Turn(row, *extras.get(place, ((), None)))
        for place, row in enumerate(unpack_rows(packed.rows, MOST_TURNS))
    }


def pack_orders(orders: _Orders) -> bytes:
    return encode(orders, _Orders)


def unpack_orders(packed: bytes) -> _Orders:
    """Raises ValueError."""
    try:
        orders: _Orders = decode(packed, _Orders)
    except TypeError as error:  # It names a kind that is not plain data.
        raise ValueError(error) from None
    if not all(map(can_travel, orders)):
        raise ValueError("no such order is given online")
    return orders


def can_travel(order: Order) -> bool:
    """Edits to the rules wait for the next match, and the debug keys' orders are for one sofa."""
    return seat_of(order) in range(MOST_SEATS) and not isinstance(order, Give | SpawnThing)


def seat_of(order: Order) -> int:
    return int(getattr(order, "seat", -1))


def is_playable(order: Order, rules: Rules, seats: Sequence[int]) -> bool:
    """`seats` are those in the match."""
    if isinstance(order, AddSeat | ChangeClass) and order.class_id not in rules.classes:
        return False
    if isinstance(order, AddSeat):
        return order.seat not in seats and 0 <= (order.experience or 0) < 1 << 31
    is_known = not isinstance(order, SetController) or order.skill in (None, *rules.bots)
    return is_known and seat_of(order) in seats
