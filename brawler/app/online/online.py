"""The way into a room, and out again. Until then nothing listens, and nothing is contacted."""

from ipaddress import IPv4Address
from pathlib import Path
from urllib.parse import urlsplit

from brawler.app.online.parts import RoomParts
from brawler.app.online.room import Room
from brawler.net.addresses import Address, is_confined, is_ipv4, is_loopback, local_addresses
from brawler.online.version import game_version
from brawler.relay.codes import CodeError, RoomCode, new_secret, server_url
from brawler.relay.link import Link
from brawler.storage.sofa_key import SofaKey

_NO_NETWORK = "This machine is on no network with an IPv4 address. Join one, or name a server."
_NEEDS_A_SERVER = "That is the code of a room on a server. Set Server to the host's first."


class Online:
    """`server` is the address of one, or nothing."""

    def __init__(self, parts: RoomParts, folder: Path, server: str) -> None:
        self._parts, self._folder, self.server = parts, folder, server
        self.room: Room | None = None
        self.address: Address | None = None
        """The one to host on, if it is not the likeliest."""
        self.problem = ""
        self._key: SofaKey | None = None

    @property
    def is_guest(self) -> bool:
        return self.room is not None and not self.room.peers.is_host

    @property
    def addresses(self) -> list[Address]:
        """The chosen one first."""
        usable = (it for it in local_addresses() if is_ipv4(it.ip) and it.ip != "0.0.0.0")
        return sorted(usable, key=lambda it: it != self.address)

    def host(self) -> None:
        """If it cannot, `problem` says why."""
        self._connect(None if self.server else RoomCode(new_secret(direct=True)), is_host=True)

    def join(self, code: RoomCode) -> None:
        if code.host or self.server:
            self._connect(code, is_host=False)
        else:
            self.problem = _NEEDS_A_SERVER

    def enter(self, link: Link, *, is_host: bool) -> None:
        self.room, self.problem = Room(self._parts, link, is_host=is_host), ""

    def leave(self) -> None:
        if room := self.room:
            self.room, was_borrowed = None, self._parts.overrides.is_borrowed
            room.close()
            if was_borrowed:
                self._parts.evening.end_series()
        if self._key:
            self._key.close()
            self._key = None

    def refuses_guest(self, deed: str) -> bool:
        """True, and it says so, if this sofa is a guest."""
        if self.is_guest:
            self._parts.toasts.say(f"Only the host can {deed}.")
        return self.is_guest

    def _connect(self, code: RoomCode | None, *, is_host: bool) -> None:
        from brawler.relay.socket_link import SocketLink  # aiohttp takes a while to import.

        self.leave()
        is_direct = code is not None and (is_host or code.host is not None)
        ip = self._own_ip(code) if code and is_direct else None
        if is_direct and is_host and not ip:
            self.problem = _NO_NETWORK
            return
        self._key = SofaKey(self._folder)
        try:
            server = None if is_direct else server_url(self.server)
            _check_reach(
                urlsplit(server).hostname if server else code and code.host and code.host.ip
            )
            key = self._key.for_place(server or (code.secret if code else ""))
            self.enter(SocketLink(game_version(), key, code, server=server, ip=ip), is_host=is_host)
        except CodeError as error:
            self.problem = str(error)
        except OSError as error:
            self.problem = f"Cannot listen on {ip}: {error.strerror}."

    def _own_ip(self, code: RoomCode) -> str | None:
        """A guest stands by on the one that is most like the host's."""
        ips = [address.ip for address in self.addresses]
        if host := code.host:
            ips.sort(key=lambda ip: int(IPv4Address(ip)) ^ int(IPv4Address(host.ip)))
        return next(iter(ips), None)


def _check_reach(host: str | None) -> None:
    if host and is_confined() and not is_loopback(host):
        raise CodeError(
            f"BRAWLER_LISTEN keeps the game to this machine, so {host} is out of reach."
        )
