"""Accepts connections, and bounds the work that strangers can make of them.

The sockets' thread shares an interpreter with the game, so a limit that applied only after aiohttp
had parsed a flood would come too late.
"""

import asyncio
import math
import socket
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import NamedTuple, cast

from brawler.net.token_bucket import Rate, TokenBucket

_READ, _BACKLOG = 2048, 128


class ConnectionLimits(NamedTuple):
    most: int
    most_from_one: int
    """Of those, how many one address may hold."""
    opening: Rate
    bytes_in: Rate
    """Of each connection."""
    seconds_unproven: float
    bytes_unproven: int
    """How long one may last, and how much it may send, unless `prove` is called for it."""


def listen(ip: str, port: int) -> socket.socket:
    """On any free port if that one is taken. Raises OSError."""
    family = socket.AF_INET6 if ":" in ip else socket.AF_INET
    with suppress(OSError):
        return socket.create_server((ip, port), family=family, backlog=_BACKLOG)
    return socket.create_server((ip, 0), family=family, backlog=_BACKLOG)


def prove(transport: asyncio.BaseTransport) -> None:
    """Lets a connection stay for as long as it keeps within its rate."""
    metered = cast(_Metered, transport.get_protocol())
    metered.deadline.cancel()
    metered.bytes_left = math.inf


async def accept_for_ever(
    listener: socket.socket, make_protocol: Callable[[], asyncio.Protocol], limits: ConnectionLimits
) -> None:
    """When it is cancelled, it ends every connection."""
    loop, opening = asyncio.get_running_loop(), TokenBucket(limits.opening)
    peers: dict[asyncio.Transport, str] = {}
    listener.setblocking(False)
    try:
        while True:
            # The system queues or refuses the rest meanwhile, at no cost to the game.
            while not opening.take():
                await asyncio.sleep(1 / limits.opening.per_second)
            with suppress(OSError):  # It has hung up already, or there are no files to spare.
                accepted, (ip, *_) = await loop.sock_accept(listener)
                peers = {it: peer for it, peer in peers.items() if not it.is_closing()}
                if len(peers) >= limits.most or Counter(peers.values())[ip] >= limits.most_from_one:
                    accepted.close()
                    continue
                metered = partial(_Metered, make_protocol(), limits)
                transport, _ = await loop.connect_accepted_socket(metered, accepted)
                peers[transport] = ip
    finally:
        for transport in peers:
            transport.abort()


class _Metered(asyncio.BufferedProtocol):
    """Hands another protocol a little at a time, and cuts off a peer that sends too much."""

    def __init__(self, inner: asyncio.Protocol, limits: ConnectionLimits) -> None:
        self._inner, self._limits = inner, limits
        self._buffer, self._allowance = bytearray(_READ), TokenBucket(limits.bytes_in)
        self.bytes_left: float = limits.bytes_unproven

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        self.deadline = asyncio.get_running_loop().call_later(
            self._limits.seconds_unproven, self._transport.abort
        )
        self._inner.connection_made(transport)

    def get_buffer(self, sizehint: int) -> bytearray:
        return self._buffer

    def buffer_updated(self, nbytes: int) -> None:
        self.bytes_left -= nbytes
        if self.bytes_left >= 0 and self._allowance.take(nbytes):
            self._inner.data_received(bytes(self._buffer[:nbytes]))
        else:
            self._transport.abort()

    def connection_lost(self, exc: Exception | None) -> None:
        self.deadline.cancel()
        self._inner.connection_lost(exc)

    def pause_writing(self) -> None:
        self._inner.pause_writing()

    def resume_writing(self) -> None:
        self._inner.resume_writing()
