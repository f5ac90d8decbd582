"""A seeded stand-in for a bad network. It lies before a relay, on a port of its own."""

import asyncio
from contextlib import closing, suppress
from random import Random
from socket import IPPROTO_TCP, TCP_NODELAY
from typing import NamedTuple, cast

from brawler.net.socket_thread import SocketThread
from brawler.relay.codes import Endpoint
from brawler.relay.ports import open_ports

_REPEATED, _TCP_NOTICES_LOSS = 0.01, 0.2


class Weather(NamedTuple):
    """Of each crossing, one way. `jitter` is the most that is added to `delay`, in seconds."""

    delay: float = 0
    jitter: float = 0
    loss: float = 0
    blocks_udp: bool = False


class BadLink:
    """Datagrams are delayed, reordered, lost and repeated. For TCP, a loss is a longer delay."""

    def __init__(self, relay: Endpoint, weather: Weather, seed: int = 1) -> None:
        self._relay, self.weather, self._rng = relay, weather, Random(seed)
        self._ports = open_ports(relay.ip, (0, 0, 0))
        self.endpoint = Endpoint(relay.ip, self._ports.number)
        self._thread = SocketThread("bad link", self._run, paced=False)

    def close(self) -> None:
        self._thread.stop()
        self._ports.close()

    async def _run(self) -> None:
        loop, upstreams = asyncio.get_running_loop(), dict[object, asyncio.DatagramTransport]()
        front, arrivals = await loop.create_datagram_endpoint(_Arrivals, sock=self._ports.udp)

        async def pass_down(back: _Arrivals, sofa: tuple[str, int]) -> None:
            while True:
                self._pass_on(front, (await back.queue.get())[0], sofa)

        with closing(await asyncio.start_server(self._carry, sock=self._ports.tcp)):
            async with asyncio.TaskGroup() as tasks:
                try:
                    while True:
                        data, sofa = await arrivals.queue.get()
                        if sofa not in upstreams:
                            upstreams[sofa], back = await loop.create_datagram_endpoint(
                                _Arrivals, (self._relay.ip, 0), self._relay
                            )
                            tasks.create_task(pass_down(back, sofa))
                        self._pass_on(upstreams[sofa], data, None)
                finally:
                    for transport in (front, *upstreams.values()):
                        transport.close()

    def _pass_on(
        self, transport: asyncio.DatagramTransport, data: bytes, to: tuple[str, int] | None
    ) -> None:
        def send() -> None:
            if not transport.is_closing():
                transport.sendto(data, to)

        rng, weather = self._rng, self.weather
        if not (weather.blocks_udp or rng.random() < weather.loss):
            for _ in range(1 + (weather.loss > 0 and rng.random() < _REPEATED)):
                asyncio.get_running_loop().call_later(self._delay(), send)

    def _delay(self) -> float:
        return self.weather.delay + self._rng.uniform(0, self.weather.jitter)

    async def _carry(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        with closing(writer), suppress(OSError, asyncio.CancelledError):
            back_reader, back_writer = await asyncio.open_connection(*self._relay)
            with closing(back_writer):
                await asyncio.gather(
                    self._pipe(reader, back_writer), self._pipe(back_reader, writer)
                )

    async def _pipe(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        def write(data: bytes) -> None:
            if not writer.is_closing():
                writer.write(data)

        loop, due = asyncio.get_running_loop(), 0.0
        writer.get_extra_info("socket").setsockopt(IPPROTO_TCP, TCP_NODELAY, 1)
        with suppress(OSError):
            while data := await reader.read(65536):
                again = self._rng.random() < self.weather.loss
                wait = self._delay() + again * (2 * self.weather.delay + _TCP_NOTICES_LOSS)
                due = max(due + 1e-6, loop.time() + wait)
                loop.call_at(due, write, data)
        await asyncio.sleep(due - loop.time() + 0.01)
        writer.close()


class _Arrivals(asyncio.DatagramProtocol):
    def __init__(self) -> None:
        self.queue = asyncio.Queue[tuple[bytes, tuple[str, int]]]()

    def datagram_received(self, data: bytes, addr: tuple[str | object, int]) -> None:
        self.queue.put_nowait((data, cast(tuple[str, int], addr)))
