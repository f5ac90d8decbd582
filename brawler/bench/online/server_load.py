"""How much delay one server process adds as its rooms fill, and where it gives out.

The sofas speak the real protocol, but hold no match, so that one process can be hundreds of them.
"""

import asyncio
import os
import secrets
import time
from contextlib import suppress
from pathlib import Path
from statistics import quantiles
from struct import Struct

import aiohttp

from brawler.bench.fixtures import Readings
from brawler.bench.online.processes import Processes
from brawler.protocol.units import TICK_RATE
from brawler.relay.connection import BROKEN, Connection
from brawler.relay.messages import PROTOCOL, Hello, Ping
from brawler.rules.root import Rules

_ROOMS, _SOFAS, _SETTLING, _SECONDS = (1, 25, 50, 75, 100, 150), 4, 2, 6
_STAMP, _PADDING = Struct(">d"), bytes(60)
_TOO_SLOW, _TOO_LOSSY = 1000 / TICK_RATE, 1
"""Milliseconds at the 99th percentile, and percent."""


def load(rules: Rules) -> Readings:
    readings: Readings = {}
    for rooms in _ROOMS:
        with Processes() as run:
            endpoint, process = run.server()
            crowd = _Crowd("http://{}:{}".format(*endpoint), process.pid)
            asyncio.run(crowd.play(rooms))
        cuts = quantiles(crowd.delays, n=100)
        lost = 100 * max(0, 1 - len(crowd.delays) / crowd.expected)
        readings[f"server_{rooms}_rooms"] = (
            f"adds {cuts[49]:.2f} ms, p99 {cuts[98]:.1f} ms, {lost:.1f}% lost, {crowd.core}"
        )
        if cuts[98] > _TOO_SLOW or lost > _TOO_LOSSY:
            return readings | {"server_gives_out_at_rooms": rooms}
    return readings | {"server_gives_out_at_rooms": None}


class _Crowd:
    """Every sofa sends in every tick. One in each room times what it gets, and the rest drop it."""

    def __init__(self, url: str, server: int) -> None:
        self._url, self._server = url, server
        self._sofas: list[Connection] = []
        self._counted = 0.0, 0.0
        self.delays: list[float] = []
        self.expected, self.core = 0, ""

    async def play(self, rooms: int) -> None:
        connector = aiohttp.TCPConnector(limit=0)
        async with aiohttp.ClientSession(connector=connector) as session:
            beat = asyncio.create_task(self._beat())
            calls: list[asyncio.Task[None]] = []
            try:
                for _ in range(rooms):
                    secret = await self._enter(session, "", calls)
                    for _ in range(_SOFAS - 1):
                        await self._enter(session, secret, calls)
                await self._measure()
            finally:
                for task in (beat, *calls):
                    task.cancel()
                await asyncio.gather(beat, *calls, return_exceptions=True)
                for sofa in self._sofas:
                    if sofa.udp:
                        asyncio.get_running_loop().remove_reader(sofa.udp.socket)
                        sofa.udp.close()

    async def _enter(
        self, session: aiohttp.ClientSession, secret: str, calls: list[asyncio.Task[None]]
    ) -> str:
        loop, sofa = asyncio.get_running_loop(), Connection(self._url)
        welcomed, hello = loop.create_future(), Hello(PROTOCOL, "", secrets.token_bytes(32), secret)

        async def call() -> None:
            with suppress(*BROKEN):
                await sofa.run(session, hello, welcomed.set_result)

        calls.append(asyncio.create_task(call()))
        given: str = await asyncio.wait_for(welcomed, 10)
        assert sofa.udp
        self._sofas.append(sofa)
        if not secret:
            loop.add_reader(sofa.udp.socket, self._time, sofa)
        return given

    async def _measure(self) -> None:
        """The rooms' ticks are spread evenly, as real rooms' would be."""
        start, rooms = time.perf_counter(), len(self._sofas) // _SOFAS
        self._counted = begins, ends = start + _SETTLING, start + _SETTLING + _SECONDS
        worked, turn = _cpu_seconds(self._server), 0
        while (now := time.perf_counter()) < ends:
            for place, sofa in enumerate(self._sofas[turn % rooms * _SOFAS :][:_SOFAS]):
                assert sofa.udp
                sofa.udp.send(_STAMP.pack(now := time.perf_counter()) + _PADDING)
                self.expected += bool(place) and begins <= now < ends
            turn += 1
            await asyncio.sleep(start + turn / TICK_RATE / rooms - time.perf_counter())
        spent = _cpu_seconds(self._server) - worked
        sent = turn / (TICK_RATE * rooms * (_SETTLING + _SECONDS))
        self.core = f"{spent / (_SETTLING + _SECONDS):.0%} of a core, {sent:.0%} of the load sent"
        await asyncio.sleep(0.5)

    def _time(self, sofa: Connection) -> None:
        assert sofa.udp
        for _, body in sofa.udp.receive():
            (sent,) = _STAMP.unpack_from(body)
            if self._counted[0] <= sent < self._counted[1]:
                self.delays.append((time.perf_counter() - sent) * 1000)

    async def _beat(self) -> None:
        """Once it has been echoed, a sofa that times nothing leaves its datagrams to the system."""
        proofs: dict[Connection, bytes] = {}
        while True:
            await asyncio.sleep(0 if self._sofas else 0.01)
            for sofa in list(self._sofas):
                assert sofa.udp
                if not proofs.get(sofa):
                    list(sofa.udp.receive())
                    proofs[sofa] = sofa.udp.proof
                sofa.udp.probe()
                sofa.send(Ping(0, proofs[sofa]))
                sofa.inbox.clear()
                await asyncio.sleep(0.25 / len(self._sofas))


def _cpu_seconds(pid: int) -> float:
    """Only Linux tells. Elsewhere it is 0."""
    with suppress(OSError):
        fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")
    return 0
