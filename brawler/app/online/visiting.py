"""A guest's part outside a match: it claims its seats, and lays the host's table over its party."""

from collections.abc import Iterable

from brawler.app.lobby.party import Seat
from brawler.app.online.parts import RoomParts
from brawler.app.online.seat_rows import SeatRows, is_here
from brawler.online.messages import Claims, SeatRow, Table
from brawler.online.peers import Peers
from brawler.protocol.units import MOST_SEATS

_ASK_AGAIN = 0.7


class Visiting:
    """Its own players' choices show at once. Only their seats' numbers wait for the host."""

    def __init__(self, parts: RoomParts, peers: Peers, rows: SeatRows) -> None:
        self._parts, self._peers, self._rows = parts, peers, rows
        self._lobby, self._party = parts.lobby, parts.lobby.party
        self._claims, self._claimed_at = Claims(0, -1, ()), 0.0
        self._first_claimed: dict[int, int] = {}
        """By key, the revision that first had each of this sofa's seats."""
        self._sofas: dict[int, int | None] = {}
        """By key, as of the last table."""
        self._is_new = True

    def start_again(self) -> None:
        """With another host, or after a break in the line."""
        self._first_claimed, self._claims = {}, Claims(self._claims.revision, -1, ())

    def keep_up(self, table: Table, match: int) -> None:
        if self._is_new:
            self._is_new = False
            self._recognise(table)
        seen = table.seen.get(self._peers.me, 0)
        self._claim(match, seen)
        self._lay_out(table, seen)

    def know(self, seats: Iterable[SeatRow]) -> None:
        """Those that this sofa seated itself, while it was the host."""
        self._is_new, self._sofas = False, {row.key: row.sofa for row in seats}

    def say_goodbye(self) -> None:
        self._peers.write(Claims(self._claims.revision + 1, 0, ()))

    def _recognise(self, table: Table) -> None:
        """After a restart, those who have sat down get their old seats, and the rest wait."""
        own, store = [it for it in self._party if is_here(it)], self._lobby.profile_store
        keys = {seat.key for seat in own}
        strangers = [it for it in own if it.key not in {row.key for row in table.seats}]
        for row in table.seats:
            if row.sofa == self._peers.me and row.key not in keys:
                if not strangers:
                    own.append(Seat(row.number, lost=True))
                seat = strangers.pop(0) if strangers else own[-1]
                self._rows.take_choices(seat, row)
                seat.key, seat.colour, seat.hat = row.key, row.colour, row.hat
                seat.profile = profile.id if (profile := store.named(row.name)) else None
        for number, seat in enumerate(own[:MOST_SEATS]):
            seat.number = number
        self._party.arrange(own[:MOST_SEATS])

    def _claim(self, match: int, seen: int) -> None:
        last, now = self._claims, self._peers.now
        own = tuple(self._rows.row_of(seat) for seat in self._party if is_here(seat))
        is_changed = (last.match, last.seats) != (match, own)
        if is_changed or (seen != last.revision and now - self._claimed_at > _ASK_AGAIN):
            self._claims, self._claimed_at = Claims(max(seen, last.revision) + 1, match, own), now
            self._peers.write(self._claims)
        revision = self._claims.revision
        self._first_claimed = {row.key: self._first_claimed.get(row.key, revision) for row in own}

    def _lay_out(self, table: Table, seen: int) -> None:
        by_key, seats = {seat.key: seat for seat in self._party}, dict[int, Seat]()
        own = {key: by_key.pop(key) for key in self._first_claimed}
        for row in table.seats:
            if row.number in seats:
                continue
            if row.sofa == self._peers.me and row.key in own:
                seats[row.number] = self._keep(own.pop(row.key), row)
            elif row.sofa != self._peers.me and not (row.sofa is None and row.key in own):
                known = by_key.pop(row.key) if row.key in by_key else Seat(row.number)
                seats[row.number] = self._copy(known, row)
        for key, seat in own.items():
            free = [it for it in (seat.number, *range(MOST_SEATS)) if it not in seats]
            if free and seen < self._first_claimed[key]:
                seats[free[0]], seat.number = seat, free[0]
            elif seat.device:
                self._parts.toasts.say(f"All {MOST_SEATS} seats are taken, but you can watch.")
                seat.device = None
        for seat in by_key.values():
            if seat.remote:
                self._parts.trace.write("seat_left", seat=seat.number)
        self._party.arrange(seats.values())
        self._trace_arrivals(table)

    def _keep(self, seat: Seat, row: SeatRow) -> Seat:
        seat.number, seat.wins = row.number, row.wins
        seat.skill = self._skill_of(row) if seat.lost else None
        return seat

    def _copy(self, seat: Seat, row: SeatRow) -> Seat:
        seat.key, seat.number, seat.wins, seat.automatic = (
            row.key,
            row.number,
            row.wins,
            row.automatic,
        )
        seat.lost, seat.skill = row.lost and row.sofa is not None, self._skill_of(row)
        self._rows.take_choices(seat, row)
        self._rows.take_vote_and_pick(seat, row)
        return seat

    def _skill_of(self, row: SeatRow) -> str | None:
        is_a_bot = row.skill or row.sofa is None
        return self._lobby.skill_or_first(row.skill or "normal") if is_a_bot else None

    def _trace_arrivals(self, table: Table) -> None:
        for row in table.seats:
            if row.sofa not in (None, self._sofas.get(row.key)):
                self._parts.trace.write("seat_joined", seat=row.number)
        self._sofas = {row.key: row.sofa for row in table.seats}
