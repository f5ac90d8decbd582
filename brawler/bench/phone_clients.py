"""Scripted phones, for a process of their own. Their thumbs never rest."""

import asyncio
import cmath
import math
import time
from contextlib import suppress
from itertools import cycle
from multiprocessing.connection import Connection
from socket import create_connection
from urllib.parse import urlsplit

import aiohttp
import msgspec

from brawler.phones.messages import Hello, Join, Pad, PadButton
from brawler.protocol.units import Vec

EVERY = 0.0155
"""Seconds. It is as often as the page sends, and drifts against the ticks."""
_BUTTONS: tuple[PadButton, ...] = ("west", "south", "east", "left_shoulder")
_TURN, _LONGEST_RUN, _LONGEST_FLOOD = 2000, 600, 10


def thumbs(seat: int, count: int) -> Pad:
    """The aim tells which message it is. A button goes down three times a second."""
    move, aim = cmath.rect(1, count / 25 + seat), cmath.rect(1, math.tau * count / _TURN)
    down = [_BUTTONS[(count // 20 + seat) % len(_BUTTONS)]] if count % 20 < 5 else []
    return Pad((move.real, move.imag), (aim.real, aim.imag), frozenset(down))


def count_in(aim: Vec, near: int) -> int:
    """Of the messages with that aim, the nearest."""
    ahead = round(cmath.phase(aim) / math.tau * _TURN) - near
    return near + (ahead + _TURN // 2) % _TURN - _TURN // 2


def run(url: str, phones: int, results: Connection) -> None:
    """Until the game hangs up. Then it sends back, by seat, when each message left."""

    async def play_all() -> list[list[float]]:
        async with aiohttp.ClientSession() as session:
            return await asyncio.gather(*(_play(session, url, seat) for seat in range(phones)))

    results.send(asyncio.run(play_all()))


async def _play(session: aiohttp.ClientSession, url: str, seat: int) -> list[float]:
    place, sent = urlsplit(url), list[float]()
    await asyncio.sleep(seat * (0.2 + EVERY / 8))  # So that they take the seats in order.
    async with session.ws_connect(f"http://{place.netloc}/socket") as socket:
        fighting = asyncio.Event()
        reading = asyncio.create_task(_read(socket, fighting))
        for message in (Hello(place.fragment, f"{seat:032x}"), Join()):
            await socket.send_str(msgspec.json.encode(message).decode())
        start = time.perf_counter()
        with suppress(ConnectionError):
            while not reading.done() and len(sent) * EVERY < _LONGEST_RUN:
                pad = thumbs(seat, len(sent)) if fighting.is_set() else Pad()
                text = msgspec.json.encode(pad).decode()
                sent.append(time.perf_counter())
                await socket.send_str(text)
                await asyncio.sleep(start + len(sent) * EVERY - time.perf_counter())
    return sent


async def _read(socket: aiohttp.ClientWebSocketResponse, fighting: asyncio.Event) -> None:
    async for message in socket:
        if message.json().get("fighter"):
            fighting.set()


def flood(url: str, _phones: int, results: Connection) -> None:
    """A stranger who connects as fast as it can, and sends garbage or asks for the largest file."""
    place, end = urlsplit(url), time.monotonic() + _LONGEST_FLOOD
    request = f"GET /typeface.ttf HTTP/1.1\r\nHost: {place.netloc}\r\n".encode()
    loads = cycle((request + b"\r\n", bytes(100_000), request + b"A: a\r\n" * 10_000))
    while time.monotonic() < end:
        with suppress(OSError), create_connection((place.hostname, place.port or 0), 0.05) as line:
            line.sendall(next(loads))
    results.send([])
