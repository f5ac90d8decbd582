"""What one sofa sends and hears about one match."""

import math
from collections.abc import Mapping
from itertools import count

from msgspec.structs import replace

from brawler.online import messages as say
from brawler.online.confirmed import ConfirmedMatch
from brawler.online.inputs import Inputs
from brawler.online.pacing import Pacing
from brawler.online.packing import (
    STILL,
    Row,
    pack,
    pack_rows,
    presses_in,
    unpack_rows,
    with_presses,
)
from brawler.online.peers import Peers
from brawler.online.sequencer import Sequencer
from brawler.online.turns import seat_of, unpack_orders, unpack_turns
from brawler.protocol.command import IDLE, ChangeClass, Command, SetController
from brawler.protocol.units import MOST_SEATS, TICK_RATE
from brawler.relay.limits import LONGEST_QUICK
from brawler.relay.messages import Quick

_GUEST_REPEATS, _HOST_REPEATS = 5, 2
"""How often a tick is sent again. The host has more to say, and what it says can be asked for."""
_MOST_TURNS_AT_ONCE = 4
_IDLE_BEAT, _ASK_AGAIN, _STATE_AGAIN = 0.1, 0.1, 1.0
"""Seconds. A question also waits a round trip for its answer."""


class Exchange:
    def __init__(self, number: int, peers: Peers, confirmed: ConfirmedMatch, window: int) -> None:
        self.number, self._peers, self._confirmed = number, peers, confirmed
        self.inputs, self.pacing = Inputs(), Pacing(window)
        self.sequencer = Sequencer(self.inputs, window)
        self.heard_at: dict[int, float] = {}
        self.state: say.StateSent | None = None
        """The host's, until it is taken."""
        self._taunts_heard: set[int] = set()
        self.taunts_to_send = 0
        self._own: dict[int, Row] = {}
        self._written = self._inputs_sent = self._turns_sent = 0
        self._unwritten = [0] * MOST_SEATS
        """By seat, the presses that have found no tick yet."""
        self._sent_at = self._asked_at = self._state_asked_at = -math.inf
        self._host_settled = self._fruitless = 0

    def write_own(self, tick: int, commands: Mapping[int, Command]) -> None:
        """For the ticks up to a little ahead. As the delay changes, that may be none, or two."""
        seats, row = self._peers.seats_of(self._peers.me), [STILL] * MOST_SEATS
        for seat in seats:
            row[seat] = pack(commands.get(seat, IDLE))
            self._unwritten[seat] |= presses_in(row[seat])
        for at in range(max(self._written, tick), tick + self.pacing.delay + 1):
            self._own[at] = tuple(map(with_presses, row, self._unwritten))
            self.inputs.put(at, self._own[at], seats)
            self._written, self._unwritten = at + 1, [0] * MOST_SEATS
        self._own = {at: row for at, row in self._own.items() if at >= tick - say.MOST_INPUTS}

    def hear(self, sofa: int, packet: say.Packet, own_tick: int) -> None:
        """Raises ValueError. Only the sender's own seats are taken from it."""
        peers, seats = self._peers, self._peers.seats_of(sofa)
        for place, row in enumerate(unpack_rows(packet.inputs, say.MOST_INPUTS)):
            self.inputs.put(packet.first + place, row, seats)
        self.heard_at[sofa] = peers.now
        self._taunts_heard |= {seat for seat in seats if packet.taunts >> seat & 1}
        if sofa == peers.host:
            self.pacing.hear_host(packet.tick, own_tick)
            if packet.turns:
                self._take_turns(packet.turns)

    def read(self, sofa: int, letter: say.MatchLetter) -> None:
        """Raises ValueError."""
        confirmed, peers = self._confirmed, self._peers
        match letter:
            case say.TurnsSent(_, turns):
                self._take_turns(turns)
            case say.StateSent() if self._state_asked_at > -math.inf:
                self.state, self._state_asked_at = letter, -math.inf
            case say.Ordered(_, packed):
                self._take_orders(sofa, packed)
            case say.TurnsWanted(_, first) if kept := confirmed.turns_since(first):
                peers.write(say.TurnsSent(self.number, kept), sofa)
            case say.StateWanted(_, since) if confirmed.is_sound:
                peers.write(confirmed.state_for(self.number, since), sofa)

    def take_taunts(self) -> list[int]:
        seats, self._taunts_heard = sorted(self._taunts_heard), set()
        return seats

    def change_host(self) -> None:
        self._confirmed.forget_the_future()
        self.pacing.start_again()
        self._host_settled, self._turns_sent = 0, self._confirmed.shared_until

    def flush(self, tick: int) -> None:
        """Once a frame, after its ticks."""
        peers, confirmed = self._peers, self._confirmed
        self.pacing.trip = 0 if peers.is_host else peers.trip * TICK_RATE
        if not peers.is_host:
            self._ask_for_what_is_missing()
        is_news = self._written > self._inputs_sent and confirmed.result is None
        is_news |= peers.is_host and confirmed.shared_until > self._turns_sent
        speaks = peers.is_host or peers.seats_of(peers.me)
        if speaks and (is_news or peers.now - self._sent_at >= _IDLE_BEAT):
            self._send(tick)

    def _send(self, tick: int) -> None:
        peers = self._peers
        repeats = _HOST_REPEATS if peers.is_host else _GUEST_REPEATS
        first = max(min(self._inputs_sent, self._written - 1) - repeats, self._written - 10)
        first = max([first, *(at + 1 for at in range(first, self._written) if at not in self._own)])
        inputs = pack_rows(self._own[at] for at in range(first, self._written))
        turns = self._latest_turns() if peers.is_host else None
        packet = say.Packet(self.number, tick, first, inputs, self.taunts_to_send, turns)
        data = say.encode(packet)
        if len(data) > LONGEST_QUICK:
            data = say.encode(replace(packet, turns=None))
        peers.send(Quick(data))
        self._sent_at, self._inputs_sent, self.taunts_to_send = peers.now, self._written, 0

    def _latest_turns(self) -> say.Turns | None:
        """A heap of them, or the last of the match, also goes by mail."""
        confirmed, sent = self._confirmed, self._turns_sent
        until = self._turns_sent = confirmed.shared_until
        is_heap = until - sent > _MOST_TURNS_AT_ONCE or (confirmed.result and until > sent)
        if is_heap and (turns := confirmed.turns_since(max(0, sent - _HOST_REPEATS))):
            self._peers.write(say.TurnsSent(self.number, turns))
        first = max(0, min(sent, until - 1) - _HOST_REPEATS, until - 2 * _MOST_TURNS_AT_ONCE)
        return confirmed.turns_since(first) or confirmed.turns_since(until)

    def _take_turns(self, packed: say.Turns) -> None:
        turns = unpack_turns(packed)
        self._confirmed.hear(turns)
        self._host_settled = max(self._host_settled, packed.first + len(turns))

    def _take_orders(self, sofa: int, packed: bytes) -> None:
        """Only the host gives a seat to a bot, and only heroes change class in play."""
        together = self._confirmed.match.mode_rules.cooperative
        barred = SetController if together else SetController | ChangeClass
        for order in unpack_orders(packed):
            if self._peers.owners.get(seat_of(order)) == sofa and not isinstance(order, barred):
                self.sequencer.take(order)

    def _ask_for_what_is_missing(self) -> None:
        peers, confirmed = self._peers, self._confirmed
        lacking = next(at for at in count(confirmed.tick) if at not in confirmed.turns)
        behind = self._host_settled - lacking
        if confirmed.result or self.state:
            return
        is_hopeless = behind > say.MOST_TURNS / 2 or self._fruitless > 5
        if is_hopeless or not confirmed.is_sound:
            if peers.now - self._state_asked_at > _STATE_AGAIN + peers.trip:
                self._state_asked_at, self._fruitless = peers.now, 0
                peers.write(say.StateWanted(self.number, confirmed.tick))
        elif behind <= 0:
            self._fruitless = 0
        elif peers.now - self._asked_at > _ASK_AGAIN + peers.trip:
            self._asked_at, self._fruitless = peers.now, self._fruitless + 1
            peers.write(say.TurnsWanted(self.number, lacking))
