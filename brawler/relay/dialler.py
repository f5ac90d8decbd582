"""Keeps a sofa connected to its room. With no server, it follows the room to a new relay."""

import asyncio
import ssl
from time import monotonic
from typing import NoReturn

import aiohttp
from msgspec.structs import replace

from brawler.datafile.problem import printable
from brawler.net.addresses import host_and_port, is_ipv4
from brawler.relay.codes import Endpoint, RoomCode
from brawler.relay.connection import BROKEN, Connection
from brawler.relay.embedded import serve_room
from brawler.relay.messages import Hello, Refused, Roster, id_of
from brawler.relay.ports import Ports
from brawler.relay.room import Room

_PATIENCE_WITH_A_SERVER, _PATIENCE, _PAUSE = 25.0, 7.0, 0.25
_HANG_UPS = 3
"""After so many, a relay is gone. Silence takes patience, as the fault may be at this end."""
_REFUSALS = {
    "protocol": "That server is of a different version of Brawler.",
    "version": "The room plays Brawler {theirs}, and this is {ours}. You need the same version.",
    "no_room": "No room has that code. It may have closed.",
    "locked": "The room is locked. Its host can unlock it under Online.",
    "full": "The room is full.",
    "removed": "The host has removed this sofa from the room.",
    "replaced": "This sofa has entered the room again, from another copy of the game.",
    "busy": "The server has no room to spare. Try again later.",
    "slow_down": "Too many tries. Wait a little, then try again.",
}


class GaveUpError(Exception):
    """Its text is a sentence for the players."""


class Dialler:
    """`own` is where this game runs a relay, or would if the host's went."""

    def __init__(self, hello: Hello, own: tuple[Endpoint, Ports] | None) -> None:
        self.connection: Connection | None = None
        """The latest. Once it has ended, only what is left to read is of use."""
        self.is_connected = False
        self.host: Endpoint | None = None
        self.roster: Roster | None = None
        """The main thread keeps it up to date."""
        self._hello, self._own = hello, own

    async def run(self, server: str | None, code: RoomCode | None) -> NoReturn:
        """Raises GaveUpError."""
        async with aiohttp.ClientSession() as self._session:
            if code and code.host:
                await self._follow(code.host)
            if self._own:
                await self._serve(*self._own)
            assert server
            await self._stay(server, _PATIENCE_WITH_A_SERVER)
            raise GaveUpError("The line to the server was lost.")

    async def _follow(self, host: Endpoint) -> None:
        """Returns when it is this sofa's turn to run the relay."""
        waiting = [host]
        while waiting:
            self.host, roster = waiting.pop(0), self.roster
            await self._stay(f"http://{host_and_port(*self.host)}", _PATIENCE)
            if self.roster and self.roster is not roster:
                waiting = self._heirs(self.roster)
        if not (self._own and self.roster):
            raise GaveUpError("The line to the host was lost.")

    def _heirs(self, roster: Roster) -> list[Endpoint]:
        """Those who come before this sofa."""
        sofas, me = sorted(roster.sofas, key=lambda it: it.id != roster.host), self._hello.key
        ahead = sofas[: next((at for at, it in enumerate(sofas) if it.id == id_of(me)), None)]
        return [Endpoint(*it.standby) for it in ahead if it.standby and is_ipv4(it.standby[0])]

    async def _serve(self, host: Endpoint, ports: Ports) -> NoReturn:
        self.host, self._hello = host, replace(self._hello, standby=None)
        roster = self.roster or Roster(0, ())
        known = (sofa.id for sofa in roster.sofas)
        room = Room(self._hello.version, id_of(self._hello.key), known, locked=roster.locked)
        relay = asyncio.create_task(serve_room(ports, self._hello.secret, room))
        try:
            await self._stay(f"http://{host_and_port(*host)}", _PATIENCE)
        finally:
            relay.cancel()
        raise GaveUpError("This machine has left its network.")

    async def _stay(self, url: str, patience: float) -> None:
        """Until that relay is gone."""
        since, hang_ups = monotonic(), 0
        while monotonic() - since < patience and not (self.host and hang_ups >= _HANG_UPS):
            connection = Connection(url)
            try:
                self._give_up_on(await self._connect(connection))
            except BROKEN as error:
                if self.connection is None:
                    raise GaveUpError(self._why_unreachable(url, error)) from None
                hang_ups += _is_a_hang_up(error)
            if connection.welcome:
                since, hang_ups = monotonic(), 0
            await asyncio.sleep(_PAUSE * (1 if self.host else 2))

    async def _connect(self, connection: Connection) -> Refused:
        def welcomed(secret: str) -> None:
            self._hello = replace(self._hello, secret=secret)
            self.connection, self.is_connected = connection, True

        try:
            return await connection.run(self._session, self._hello, welcomed)
        finally:
            self.is_connected = False

    def _give_up_on(self, refused: Refused) -> None:
        """One who was in the room waits out a limit."""
        if refused.reason != "slow_down" or self.connection is None:
            names = {"theirs": printable(refused.detail), "ours": self._hello.version}
            raise GaveUpError(_REFUSALS[refused.reason].format_map(names))

    def _why_unreachable(self, url: str, error: Exception) -> str:
        if self.host:
            return (
                f"No room answers at {self.host.ip}. Be on the host's network, "
                "and have its firewall let Brawler in."
            )
        if isinstance(error, ssl.SSLError | ssl.CertificateError):
            return f"{url} has no certificate that this machine trusts."
        if isinstance(error, aiohttp.WSServerHandshakeError):
            return f"{url} answers, but is no Brawler server."
        return f"The server at {url} does not answer."


def _is_a_hang_up(error: Exception) -> bool:
    cause = getattr(error, "os_error", error)
    return isinstance(cause, ConnectionError) or not isinstance(cause, OSError)
