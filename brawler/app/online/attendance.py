"""Which sofas are in the room, what to call them, and a word when that changes."""

from brawler.app.lobby.party import Seat
from brawler.app.online.parts import RoomParts
from brawler.app.online.seat_rows import is_here
from brawler.relay.messages import Roster, Sofa

_REGROUPING = 6.0
"""Seconds after a new connection, in which those who come and go are only doing the same."""


class Attendance:
    def __init__(self, parts: RoomParts, me: int, *, is_host: bool) -> None:
        self._parts, self._me, self._opened_it = parts, me, is_host
        self.roster: Roster | None = None
        self.sofas: dict[int, Sofa] = {}
        self._quiet_until = 0.0

    def reconnect(self, now: float) -> None:
        self._quiet_until = now + _REGROUPING if self.roster else 0

    def take(self, roster: Roster, now: float) -> bool:
        """True if a sofa has come."""
        before, self.roster, say = self.roster, roster, self._parts.toasts.say
        sofas = {sofa.id: sofa for sofa in roster.sofas}
        come, gone = sofas.keys() - self.sofas.keys(), self.sofas.keys() - sofas.keys()
        is_news = before is not None and now >= self._quiet_until
        for sofa in gone if is_news else ():
            covered = " Bots keep their seats." * self._parts.lobby.party.under_way
            say(f"{self.name_of(sofa)} has gone.{covered * bool(self.seats_of(sofa))}")
        self.sofas = sofas
        for sofa in come if before else [] if self._opened_it else [self._me]:
            self._parts.trace.write("room_joined")
            if is_news:
                say(f"{self.name_of(sofa)} is here.")
        if before and before.host != roster.host:
            say(f"{self.name_of(roster.host)} is the host now.", 5)
        return bool(come)

    def seats_of(self, sofa: int) -> list[Seat]:
        party = self._parts.lobby.party
        if sofa == self._me:
            return list(filter(is_here, party))
        return [seat for seat in party if seat.remote and seat.remote.sofa == sofa]

    def name_of(self, sofa: int) -> str:
        if sofa == self._me:
            return "This sofa"
        if seats := self.seats_of(sofa):
            return f"{self._parts.lobby.name_of(seats[0])}'s sofa"
        return f"Sofa {self.sofas[sofa].slot}" if sofa in self.sofas else "A sofa"

    def trip_to_host(self, sofa: int) -> int:
        """In milliseconds, by way of the relay."""
        if self.roster is None or sofa == self.roster.host:
            return 0
        return sum(it.ping for it in self.roster.sofas if it.id in (sofa, self.roster.host))
