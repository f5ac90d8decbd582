"""The host's part in a match: it settles each turn, and waits only so long for anyone."""

from collections import deque
from collections.abc import Collection

from brawler.match.match import Match
from brawler.online.inputs import Inputs
from brawler.online.messages import LONGEST_ORDERS
from brawler.online.turns import Turn, is_playable, pack_orders
from brawler.protocol.command import Order

_MOST_WAITING = 200


class Sequencer:
    """`window` is the most ticks for which a turn waits for a late seat."""

    def __init__(self, inputs: Inputs, window: int) -> None:
        self._inputs, self._window = inputs, window
        self._orders: deque[Order] = deque(maxlen=_MOST_WAITING)

    def take(self, order: Order) -> None:
        if len(pack_orders((order,))) <= LONGEST_ORDERS:
            self._orders.append(order)

    def next_turn(self, match: Match, now: int, seats: Collection[int]) -> Turn | None:
        """None while it is worth waiting. A seat that is far behind holds nobody up."""
        tick, window = match.tick, self._window
        awaited = (now - 3 * window <= self._inputs.newest[seat] < tick for seat in seats)
        if tick >= now or (now - tick < window and any(awaited)):
            return None
        return Turn(self._inputs.final(tick), self._next_orders(match))

    def _next_orders(self, match: Match) -> tuple[Order, ...]:
        orders: tuple[Order, ...] = ()
        while self._orders and len(pack_orders((*orders, self._orders[0]))) <= LONGEST_ORDERS:
            if is_playable(order := self._orders.popleft(), match.rules, match.seats):
                orders += (order,)
        return orders
