"""Admits sofas to rooms over WebSockets, and hands each datagram to its sofa."""

import asyncio
import secrets
import socket
from collections import Counter
from contextlib import suppress
from time import monotonic

import msgspec
from aiohttp import WSMessageTypeError, web
from cachetools import LRUCache

from brawler.net.addresses import is_loopback, network_of
from brawler.net.listener import prove
from brawler.net.token_bucket import Rate, TokenBucket
from brawler.relay import limits, messages
from brawler.relay.codes import new_secret
from brawler.relay.messages import Hello, Piece, Ping, Quick, Refused, Welcome, id_of
from brawler.relay.peer import Peer, UdpAddress
from brawler.relay.room import Room
from brawler.relay.seal import LONGEST_DATAGRAM, Seal, route_of

_MOST_GUESSERS, _IN_ONE_GO, _REST = 10_000, 64, 0.02


class Relay:
    """Given `rooms` by their secrets, it holds only those. Otherwise anyone may open one."""

    def __init__(self, udp: socket.socket, rooms: dict[str, Room] | None = None) -> None:
        self._udp, self._is_open, self.rooms = udp, rooms is None, rooms or {}
        self._peers: dict[int, Peer] = {}
        """By route."""
        self._openers: dict[str, str] = {}
        self._used_at: dict[str, float] = {}
        self._guesses = LRUCache[str, TokenBucket](_MOST_GUESSERS)
        udp.setblocking(False)

    async def run(self, rate: Rate) -> None:
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(self._read_datagrams(TokenBucket(rate)))
            tasks.create_task(self._keep_house())

    async def talk(self, request: web.BaseRequest) -> web.StreamResponse:
        """A browser names the page that it acts for, and no page has any business here."""
        ws = web.WebSocketResponse(
            max_msg_size=limits.LONGEST_MESSAGE, compress=False, autoping=False, timeout=1
        )
        transport = request.transport
        if "Origin" in request.headers or not (transport and ws.can_prepare(request)):
            return web.Response(status=400, text="This is for the game's WebSocket.")
        await ws.prepare(request)
        with suppress(msgspec.DecodeError, UnicodeError, WSMessageTypeError, OSError):
            admitted = self._admit(await ws.receive_bytes(), request.remote or "")
            if isinstance(admitted, Refused):
                await ws.send_bytes(messages.encode(admitted))
                await ws.close()
            else:
                await self._carry(admitted, ws, transport)
        transport.abort()
        return ws

    def _admit(self, greeting: bytes, ip: str) -> Peer | Refused:
        if messages.decode_greeting(greeting).protocol != messages.PROTOCOL:
            return Refused("protocol", str(messages.PROTOCOL))
        hello = messages.decode_hello(greeting)
        secret = self._find(hello, ip) if hello.secret else self._open(hello, ip)
        if isinstance(secret, Refused):
            return secret
        room = self.rooms[secret]
        if refused := room.refusal(id_of(hello.key), hello.version):
            return refused
        while (route := secrets.randbits(32)) in self._peers:
            pass
        if self._is_open:  # A server tells no sofa where another is.
            hello = msgspec.structs.replace(hello, standby=None)
        seal = Seal(route, secrets.token_bytes(32), is_relay=True)
        peer = self._peers[route] = Peer(hello, ip, room, seal, self._send_datagram)
        peer.send(Welcome(secret, route, seal.key, self._udp.getsockname()[1]))
        room.enter(peer)
        return peer

    def _find(self, hello: Hello, ip: str) -> str | Refused:
        """One who has guessed too often is refused the right code too, or it could go on."""
        guesses = self._guesses.setdefault(network_of(ip), TokenBucket(limits.WRONG_CODES))
        if guesses.is_empty:
            return Refused("slow_down")
        if hello.secret not in self.rooms:
            guesses.take()
            return Refused("no_room")
        return hello.secret

    def _open(self, hello: Hello, ip: str) -> str | Refused:
        if not self._is_open:
            return Refused("no_room")
        opened = Counter(self._openers.values())[network_of(ip)]
        has_too_many = opened >= limits.MOST_ROOMS_FROM_ONE and not is_loopback(ip)
        if has_too_many or len(self.rooms) >= limits.MOST_ROOMS:
            return Refused("busy")
        while (secret := new_secret(direct=False)) in self.rooms:
            pass
        self.rooms[secret] = Room(hello.version, id_of(hello.key))
        self._openers[secret], self._used_at[secret] = network_of(ip), monotonic()
        return secret

    async def _carry(
        self, peer: Peer, ws: web.WebSocketResponse, transport: asyncio.Transport
    ) -> None:
        writer = asyncio.create_task(_write(peer, ws))
        try:
            prove(transport)
            async with asyncio.timeout(limits.SILENT_AFTER) as silence:
                await self._read(peer, ws, silence)
        finally:
            del self._peers[peer.seal.route]
            peer.room.leave(peer)
            writer.cancel()

    async def _read(self, peer: Peer, ws: web.WebSocketResponse, silence: asyncio.Timeout) -> None:
        allowance, loop = TokenBucket(limits.MESSAGES), asyncio.get_running_loop()
        while allowance.take() and not peer.outbox.is_choked:
            message = messages.decode_upward(await ws.receive_bytes())
            if isinstance(message, Ping):
                peer.take_ping(message)
                silence.reschedule(loop.time() + limits.SILENT_AFTER)
            elif isinstance(message, Piece) and not self._has_room_for(message):
                peer.send(Refused("busy"))
            elif not isinstance(message, Quick) or peer.may_send_quick():
                peer.room.take(peer, message)

    def _has_room_for(self, piece: Piece) -> bool:
        held = (room.parcels.size for room in self.rooms.values())
        return sum(held) + len(piece.body) <= limits.MOST_PARCEL_BYTES

    def _send_datagram(self, datagram: bytes, address: UdpAddress) -> None:
        with suppress(OSError):  # It is as good as lost.
            self._udp.sendto(datagram, address)

    async def _read_datagrams(self, allowance: TokenBucket) -> None:
        loop, ready = asyncio.get_running_loop(), asyncio.Event()
        loop.add_reader(self._udp, ready.set)
        try:
            while await ready.wait():
                ready.clear()
                if not self._drain(allowance):
                    loop.remove_reader(self._udp)
                    await asyncio.sleep(_REST)
                    loop.add_reader(self._udp, ready.set)
        finally:
            loop.remove_reader(self._udp)

    def _drain(self, allowance: TokenBucket) -> bool:
        """False if more has come than may be read."""
        for _ in range(_IN_ONE_GO):
            try:
                datagram, source = self._udp.recvfrom(LONGEST_DATAGRAM + 1)
            except BlockingIOError:
                break
            except OSError:  # Windows tells here of a long one, and of one of ours that bounced.
                datagram, source = b"", ("", 0)
            if peer := self._peers.get(route_of(datagram) or -1):
                peer.take_datagram(datagram, source)
            if not allowance.take():
                return False
        return True

    async def _keep_house(self) -> None:
        while True:
            await asyncio.sleep(1)
            for secret, room in list(self.rooms.items()):
                room.call_the_roll()
                if room.members:
                    self._used_at[secret] = monotonic()
                elif self._is_open and monotonic() - self._used_at[secret] > limits.EMPTY_FOR:
                    del self.rooms[secret], self._openers[secret], self._used_at[secret]


async def _write(peer: Peer, ws: web.WebSocketResponse) -> None:
    with suppress(ConnectionError):
        await peer.outbox.write(ws.send_bytes)
        await ws.close()
