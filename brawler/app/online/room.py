"""One stay in a room, as its host or as a guest, and from the one to the other."""

from collections import defaultdict
from contextlib import suppress
from functools import partial

import msgspec
from msgspec.structs import replace

from brawler.app.online.attendance import Attendance
from brawler.app.online.hosting import Hosting
from brawler.app.online.parts import RoomParts
from brawler.app.online.seat_rows import SeatRows
from brawler.app.online.shared_mods import SharedMods
from brawler.app.online.visiting import Visiting
from brawler.datafile.problem import DataError, printable
from brawler.net.token_bucket import Rate, TokenBucket
from brawler.online import messages as say
from brawler.online.online_match import OnlineMatch
from brawler.online.peers import Peers
from brawler.protocol.encoding.codec import decode, encode
from brawler.protocol.setup import MatchSetup
from brawler.protocol.units import ticks
from brawler.relay.codes import RoomCode
from brawler.relay.link import Connected, Ended, Link, News
from brawler.relay.messages import Mail, Quick, Remove, Roster
from brawler.relay.parcels import Parcel

_SHARE_EVERY = 0.045
_LETTERS, _STATE_COSTS = Rate(60, 150), 40
"""Of each guest. A state is dear to make, and counts as many."""
_TOO_LATE_TO_RECORD = ticks(2)


class Room:
    def __init__(self, parts: RoomParts, link: Link, *, is_host: bool) -> None:
        self.link, self._parts, self._party = link, parts, parts.lobby.party
        self.peers = peers = Peers(link.me, link.me if is_host else None, link.send)
        self.attendance = Attendance(parts, link.me, is_host=is_host)
        self.code: RoomCode | None = None
        self.table: say.Table | None = None
        """For a guest: the host's latest, once its rules are in force."""
        self.match: OnlineMatch | None = None
        self.number = 0
        """Of the latest match that this sofa has played or watched."""
        self.why_over = ""
        self._rows = rows = SeatRows(link.me, parts.lobby, parts.evening, parts.renderer)
        self._hosting, self._visiting = Hosting(parts, peers, rows), Visiting(parts, peers, rows)
        self._mods = SharedMods(parts, peers)
        self._heard_table: say.Table | None = None
        self._fixture: say.Fixture | None = None
        self._setup = b""
        self._allowances = defaultdict[int, TokenBucket](
            partial(TokenBucket, _LETTERS, lambda: peers.now)
        )
        self._shared_at, self._must_repeat = -1.0, True
        self._removed: set[int] = set()
        self._party.is_visiting = not is_host

    def listen(self, seconds: float) -> None:
        """Before a frame's ticks."""
        self.peers.now += seconds
        try:
            for news in self.link.poll():
                self._take(news)
            if self.peers.now - self._shared_at >= _SHARE_EVERY and not self.peers.is_host:
                self._follow_the_table()
        except (DataError, ValueError, LookupError, OSError) as error:
            cause = error.problems[0].cause if isinstance(error, DataError) else error
            self.why_over = printable(f"The host's rules cannot be used: {cause}"[:200])
        self._note_owners()

    def speak(self) -> None:
        """After them."""
        if self.match:
            self.match.exchange.flush(self.match.prediction.tick)
        if self.peers.is_host and self.peers.now - self._shared_at >= _SHARE_EVERY:
            self._publish()

    def begin_match(self, setup: MatchSetup) -> OnlineMatch:
        """For the host."""
        match = self._open(setup, self.number + 1)
        self._setup = encode(setup, MatchSetup)
        self._fixture = say.Fixture(self._setup)
        self._hosting.fix_rules(self._mods.post())
        self._publish()
        return match

    def join_match(self) -> OnlineMatch:
        """The one on the host's table."""
        assert self.table
        assert self.table.fixture
        self._party.under_way, self._setup = True, self.table.fixture.setup
        return self._open(decode(self._setup, MatchSetup), self.table.match)

    def remove(self, sofa: int) -> None:
        self.link.send(Remove(sofa))
        self._removed.add(sofa)
        for seat in self.attendance.seats_of(sofa):
            self._party.leave(seat)

    def close(self) -> None:
        (self._hosting if self.peers.is_host else self._visiting).say_goodbye()
        self.link.close()
        keeps_bots = self.peers.is_host or self.table is None
        gone = [it for it in self._party if it.remote or not (keeps_bots or it.device or it.lost)]
        self._party.arrange([seat for seat in self._party if seat not in gone])
        self._party.is_visiting = False
        self._mods.give_back()

    def _open(self, setup: MatchSetup, number: int) -> OnlineMatch:
        if self.match:  # Its last turn may be of this very frame.
            self.match.exchange.flush(self.match.prediction.tick)

        def resynced(tick: int) -> None:
            self._parts.trace.write("resynced", tick=tick)

        self.match = OnlineMatch(self._parts.lobby.rules, setup, number, self.peers, resynced)
        self.number = number
        self._note_owners()
        return self.match

    def _note_owners(self) -> None:
        self.peers.owners = {
            seat.number: seat.remote.sofa if seat.remote else self.peers.me
            for seat in self._party
            if seat.is_played or seat.user_bot
        }

    def _take(self, news: News) -> None:
        match news:
            case Connected(code):
                if self.code is None and self.peers.is_host:
                    self._parts.trace.write("room_opened", code=str(code))
                self.code, self._must_repeat = code, True
                self.attendance.reconnect(self.peers.now)
                self._mods.reconnect()
                self._visiting.start_again()
            case Ended(why):
                self.why_over = why
            case Roster():
                self._take_roster(news)
            case Parcel() if not self.peers.is_host:
                self._mods.take(news)
            case Mail(body, sofa) | Quick(body, sofa) if sofa in self.attendance.sofas:
                with suppress(msgspec.DecodeError, ValueError):  # Garbage is dropped.
                    (self._read if isinstance(news, Mail) else self._hear)(sofa or 0, body)

    def _take_roster(self, roster: Roster) -> None:
        peers = self.peers
        self._must_repeat |= self.attendance.take(roster, peers.now)
        for sofa in self._allowances.keys() - self.attendance.sofas.keys():
            del self._allowances[sofa]
        if roster.host != peers.host:
            self._change_host(roster.host)
        peers.trip = self.attendance.trip_to_host(peers.me) / 1000
        if peers.is_host:
            self._hosting.note_who_is_here(self.attendance.sofas)

    def _change_host(self, host: int) -> None:
        if (peers := self.peers).is_host:
            self._visiting.know(map(self._rows.row_of, self._party))
        else:
            self._follow_the_table()  # It may be the old host's last word.
        table = self.table
        peers.host, self.table, self._heard_table, self._must_repeat = host, None, None, True
        self._party.is_visiting = not peers.is_host
        self._visiting.start_again()
        self._mods.forget_choices()
        if self.match:
            self.match.exchange.change_host()
        if peers.is_host:
            is_in_it = table is None or table.match == self.number
            self._fixture = (table.fixture if table else self._fixture) if is_in_it else None
            self.number = max(self.number, table.match if table else 0)
            self._hosting.fix_rules(self._mods.post())

    def _hear(self, sofa: int, body: bytes) -> None:
        packet = say.decode_packet(body)
        if self.match and packet.match == self.match.exchange.number:
            self.match.exchange.hear(sofa, packet, self.match.prediction.tick)

    def _read(self, sofa: int, body: bytes) -> None:
        letter: say.Letter
        if sofa == self.peers.host:
            letter = say.decode_from_host(body)
        elif self.peers.is_host and sofa not in self._removed and self._allowances[sofa].take():
            letter = say.decode_from_guest(body)
        else:
            return
        if isinstance(letter, say.Table):
            self._heard_table, self._shared_at = letter, -1
        elif isinstance(letter, say.Claims):
            self._hosting.take_claims(sofa, letter, self.number)
        elif self.match and letter.match == self.match.exchange.number:
            is_dear = isinstance(letter, say.StateWanted)
            if not is_dear or self._allowances[sofa].take(_STATE_COSTS):
                self.match.exchange.read(sofa, letter)

    def _follow_the_table(self) -> None:
        self._shared_at = self.peers.now
        if (table := self._heard_table) and self._mods.borrow(table):
            self.table, self._fixture = table, table.fixture
            if self._is_in_a_lost_match(table):
                self.match, self.number = None, 0
        if self.table:
            self._visiting.keep_up(self.table, self.number)

    def _is_in_a_lost_match(self, table: say.Table) -> bool:
        """One that a host began as its line went, so that the next host never heard of it."""
        if table.match == self.number and table.fixture:
            return table.fixture.setup != self._setup
        return table.match < self.number

    def _publish(self) -> None:
        again, self._must_repeat, self._shared_at = self._must_repeat, False, self.peers.now
        if not (self._party.under_way and self._fixture):
            self._fixture = None
            self._hosting.fix_rules(self._mods.post())
        elif self.match:
            has_begun, is_over = self.match.tick > _TOO_LATE_TO_RECORD, bool(self.match.result)
            self._fixture = replace(self._fixture, has_begun=has_begun, is_over=is_over)
        self._mods.send_unsent()
        self._hosting.publish(self.number, self._fixture, again=again)
