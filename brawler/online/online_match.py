"""A match that several sofas play. The picture is predicted, and all else is confirmed."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress

from brawler.match.match import Match
from brawler.match.simulated import SimulatedMatch
from brawler.match.source import Moment
from brawler.online.confirmed import ConfirmedMatch
from brawler.online.event_filter import EventFilter, is_final
from brawler.online.exchange import Exchange
from brawler.online.messages import Ordered
from brawler.online.pacing import WINDOW, WINDOW_AMONG_HORDES
from brawler.online.peers import Peers
from brawler.online.picture import Picture
from brawler.online.prediction import Prediction
from brawler.online.turns import Turn, can_travel, pack_orders
from brawler.protocol.command import Buy, Command, Order
from brawler.protocol.events.base import Event
from brawler.protocol.frame import Frame
from brawler.protocol.setup import MatchSetup, Result
from brawler.protocol.units import TICK_RATE
from brawler.rules.root import Rules

_LOADING, _SILENT_AFTER, _ORDER_TAKES = 4.0, 1.0, 0.3
"""Seconds."""
_FAR_BEHIND, _MOST_SETTLED = 8, 16
"""Ticks. A guest that is so far behind skips the pictures, and so many at a time."""


class OnlineMatch(SimulatedMatch):
    """A `RunningMatch`. `resynced` is told the tick of each state that it takes from the host."""

    is_online = True

    def __init__(
        self,
        rules: Rules,
        setup: MatchSetup,
        number: int,
        peers: Peers,
        resynced: Callable[[int], None],
    ) -> None:
        super().__init__(match := Match(rules, setup))
        self.confirmed, self._peers, self._resynced = ConfirmedMatch(match), peers, resynced
        window = WINDOW_AMONG_HORDES if match.mode_rules.cooperative else WINDOW
        self.exchange = Exchange(number, peers, self.confirmed, window)
        self.prediction = Prediction(match.snapshot(), self._turn_at)
        self._confirmed_frame = match.frame()
        self._picture, self._filter = Picture(self._confirmed_frame), EventFilter()
        self._final: list[Event] = []
        self._on_their_way: dict[Order, float] = {}
        self._opened_at: float | None = None
        self._starts_afresh = False
        self.waits, self.rollbacks = 0, Counter[int]()
        """The ticks for which it has stood still, and its rollbacks by their depth."""

    @property
    def tick(self) -> int:
        return self.confirmed.tick

    @property
    def result(self) -> Result | None:
        return self.confirmed.result

    @property
    def speed(self) -> float:
        return 1 if self._settles else self.exchange.pacing.speed

    @property
    def is_held_up(self) -> bool:
        lead = self.prediction.tick - self.tick
        return not self._settles and lead >= self.exchange.pacing.most_unconfirmed

    def is_silent(self, seat: int) -> bool:
        """Whether its person's sofa has stopped playing, though it is still in the room."""
        peers, sofa = self._peers, self._peers.owners.get(seat, self._peers.me)
        heard_at = self.exchange.heard_at.get(sofa, (self._opened_at or 0) + _LOADING)
        return sofa != peers.me and peers.now - heard_at > _SILENT_AFTER

    def frame(self) -> Frame:
        return self._picture.frame

    def advance(self, commands: Mapping[int, Command]) -> Sequence[Event]:
        prediction, events, self._final = self.prediction, self._final, []
        self._opened_at = self._opened_at or self._peers.now
        events += self._roll_back()
        self.exchange.write_own(prediction.tick, commands)
        if self.is_held_up:
            self.waits += 1
        elif self._has_begun:
            events += self._filter.fresh(prediction.tick, prediction.step())
        unconfirmed = prediction.events_since(self.tick)
        self._picture.show(prediction.match.frame(), self._confirmed_frame, unconfirmed)
        return events

    def settle(self) -> Iterator[Moment]:
        for _ in range(_MOST_SETTLED):
            if (events := self._confirm_one()) is None:
                break
            self._confirmed_frame = self._match.frame()
            self._final += filter(is_final, events)
            self._starts_afresh |= self.tick > self.prediction.tick or self.tick % TICK_RATE == 0
            self.exchange.inputs.settle(self.tick)
            yield Moment(self._confirmed_frame, events)

    def send(self, order: Order) -> None:
        """A screen asks again until it sees an order's effect, which here takes a while."""
        peers, now = self._peers, self._peers.now
        self._on_their_way = {it: at for it, at in self._on_their_way.items() if at > now}
        if not can_travel(order) or order in self._on_their_way or self.result:
            return
        if not isinstance(order, Buy):
            self._on_their_way[order] = now + _ORDER_TAKES + 2 * peers.trip
        if peers.is_host:
            self.exchange.sequencer.take(order)
        else:
            peers.write(Ordered(self.exchange.number, pack_orders((order,))))

    def class_of(self, seat: int) -> str:
        """As in the picture, which may have a latecomer a moment sooner."""
        return self.prediction.match.class_of(seat)

    def use_spare_time(self) -> None:
        """It has nothing to put off."""

    @property
    def _settles(self) -> bool:
        return self._peers.is_host or self.result is not None

    @property
    def _has_begun(self) -> bool:
        """The host waits a little for the others to load it."""
        peers, heard = self._peers, self.exchange.heard_at
        if self.prediction.tick or not peers.is_host:
            return bool(self.prediction.tick or self.exchange.pacing.host_tick)
        are_here = all(sofa == peers.me or sofa in heard for sofa in peers.owners.values())
        return are_here or peers.now - (self._opened_at or 0) > _LOADING

    def _turn_at(self, tick: int) -> Turn:
        return self.confirmed.turns.get(tick) or Turn(self.exchange.inputs.guess(tick))

    def _roll_back(self) -> list[Event]:
        """Now and then it starts from the confirmed match, so that it can never drift from that."""
        prediction, now = self.prediction, self.prediction.tick
        first = prediction.first_mistake()
        if self._starts_afresh and self.confirmed.is_sound:
            self._starts_afresh, first = False, self.tick
            prediction.go_back(first, self._match.save())
        elif first is not None:
            prediction.go_back(first)
        events: list[Event] = []
        if first is not None and first <= now:
            self._filter.roll_back(first)
            while prediction.tick < min(now, first + 4 * WINDOW + _MOST_SETTLED):
                events += self._filter.fresh(prediction.tick, prediction.step())
            self._picture.correct(prediction.match.frame())
            self.rollbacks[now - first] += 1
        elif first is not None:
            self.exchange.pacing.start_again()
        prediction.forget_before(self.tick)
        return events

    def _confirm_one(self) -> Sequence[Event] | None:
        confirmed, exchange, now = self.confirmed, self.exchange, self.prediction.tick
        if exchange.state and not self._settles:
            state, exchange.state = exchange.state, None
            with suppress(ValueError):  # It is asked for again.
                missed, self._starts_afresh = confirmed.take_state(state), True
                self._resynced(self.tick)
                return missed
        if self._settles:
            confirmed.take_as_sound()
            seats = () if self.result else self._peers.owners
            turn = exchange.sequencer.next_turn(self._match, now, seats)
            events = None if turn is None else confirmed.settle(turn)
        else:
            is_due = self.tick < now or self.tick + _FAR_BEHIND in confirmed.turns
            is_ready = confirmed.is_sound and is_due and self.tick in confirmed.turns
            turn, events = confirmed.turns.get(self.tick), confirmed.follow() if is_ready else None
        for order in turn.orders if turn and events is not None else ():
            self._on_their_way.pop(order, None)
        return events
