"""The host's part outside a match: it seats the guests, and tells them how all stands."""

from collections.abc import Collection

from msgspec.structs import replace

from brawler.app.lobby.party import Seat
from brawler.app.online.parts import RoomParts
from brawler.app.online.seat_rows import SeatRows, is_here
from brawler.online.messages import Claims, Fixture, SeatRow, Table
from brawler.online.peers import Peers
from brawler.protocol.encoding.codec import encode
from brawler.series.draft import Draft
from brawler.series.series import Series


class Hosting:
    def __init__(self, parts: RoomParts, peers: Peers, rows: SeatRows) -> None:
        self._parts, self._peers, self._rows = parts, peers, rows
        self._lobby, self._party = parts.lobby, parts.lobby.party
        self._seen: dict[int, int] = {}
        self._published: Table | None = None
        self._rules = Table(rules="", choices={}, seats=(), seen={})

    def take_claims(self, sofa: int, claims: Claims, match: int) -> None:
        """A sofa can change only its own seats, and take only a free one or a bot's."""
        self._seen[sofa], keys = claims.revision, {row.key for row in claims.seats}
        for seat in self._seats_of(sofa):
            if seat.key not in keys:
                self._party.leave(seat)
        for row in claims.seats:
            if claimed := self._seat_for(sofa, row):
                self._rows.take_choices(claimed, replace(row, sofa=sofa))
                self._set_lost(claimed, row.lost)
                if claims.match == match:
                    self._rows.take_vote_and_pick(claimed, row)

    def note_who_is_here(self, sofas: Collection[int]) -> None:
        """One that comes back claims its seats again."""
        self._seen = {sofa: revision for sofa, revision in self._seen.items() if sofa in sofas}
        for seat in self._party:
            if seat.remote and seat.remote.sofa not in sofas:
                self._set_lost(seat, True)

    def fix_rules(self, digest: str) -> None:
        """They are left alone during a match, so that a latecomer plays it under the same."""
        choices, mods = self._parts.overrides.changes, self._parts.mods.names
        self._rules = replace(self._rules, rules=digest, choices=choices, mods=mods)

    def publish(self, match: int, fixture: Fixture | None, *, again: bool = False) -> None:
        """If anything has changed."""
        evening, lobby = self._parts.evening, self._lobby
        if self._party.under_way:
            lobby.cover_absent()
        table = replace(
            self._rules,
            seats=tuple(map(self._rows.row_of, self._party)),
            seen=dict(self._seen),
            match=match,
            fixture=fixture,
            series=encode(evening.series, Series) if evening.series else b"",
            draft=encode(evening.draft, Draft) if evening.draft else b"",
            note="" if fixture else self._parts.ready_note()[:200],
        )
        if again or table != self._published:
            self._published = table
            self._peers.write(table)

    def say_goodbye(self) -> None:
        """So that no bot keeps this sofa's seats warm."""
        if table := self._published:
            own = {seat.key for seat in self._party if is_here(seat)}
            self._peers.write(
                replace(table, seats=tuple(it for it in table.seats if it.key not in own))
            )

    def _seats_of(self, sofa: int) -> list[Seat]:
        return [seat for seat in self._party if seat.remote and seat.remote.sofa == sofa]

    def _seat_for(self, sofa: int, row: SeatRow) -> Seat | None:
        party = self._party
        held = next((it for it in party if it.key == row.key and (it.remote or is_here(it))), None)
        if held or row.lost:
            return held if held in self._seats_of(sofa) else None
        if not party.under_way:
            self._lobby.dismiss_automatic_bots(arriving=1)
        if seat := party.seat_for_remote(row.key, row.number):
            self._parts.trace.write("seat_joined", seat=seat.number)
        return seat

    def _set_lost(self, seat: Seat, lost: bool) -> None:
        if lost != seat.lost:
            self._parts.trace.write("seat_lost" if lost else "seat_reclaimed", seat=seat.number)
        seat.lost, seat.skill = lost, seat.skill if lost else None
