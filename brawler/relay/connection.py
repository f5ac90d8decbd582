"""One WebSocket from a sofa to a relay, from its hello until it ends."""

import asyncio
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from statistics import median_low
from time import monotonic

import aiohttp
import msgspec

from brawler.net.token_bucket import Rate, TokenBucket
from brawler.relay import limits, messages
from brawler.relay.datagram_link import DatagramLink
from brawler.relay.messages import Hello, Mail, Message, Ping, Pong, Quick, Refused, Roster, Welcome
from brawler.relay.outbox import Outbox
from brawler.relay.parcels import Parcel, Parcels

Incoming = Roster | Mail | Quick | Parcel

_GREETING_TAKES, _UNANSWERED_FOR = 4.0, 5.0
_PINGS_KEPT, _MOST_UNREAD = 9, 20_000
_MESSAGES, _BYTES = Rate(2500, 10_000), Rate(1_000_000, 8_000_000)
_FRAMING = 58
"""IP, TCP and WebSocket headers, of a message that leaves by itself."""
BROKEN = (aiohttp.ClientError, aiohttp.WSMessageTypeError, msgspec.DecodeError, ValueError, OSError)
"""All that a line can fail with. A TimeoutError is an OSError."""


class Connection:
    """Its coroutines run on the sockets' thread, and the rest on the main one."""

    def __init__(self, url: str) -> None:
        self.url, self.inbox = url, deque[Incoming]()
        self.welcome: Welcome | None = None
        self.udp: DatagramLink | None = None
        self.bytes_sent = 0
        self._loop, self._outbox, self._parcels = asyncio.get_running_loop(), Outbox(), Parcels()
        self._unanswered, self._trips = deque[float](), deque[float](maxlen=_PINGS_KEPT)

    @property
    def ping(self) -> int:
        """The median, because TCP now and then has to send one twice."""
        return min(9999, round(median_low(self._trips.copy() or [0]) * 1000))

    def send(self, item: Message | Parcel) -> None:
        if isinstance(item, Ping):
            self._unanswered.append(monotonic())
        with suppress(RuntimeError):  # The thread has ended.
            self._loop.call_soon_threadsafe(self._outbox.put, item)

    async def run(
        self, session: aiohttp.ClientSession, hello: Hello, welcomed: Callable[[str], None]
    ) -> Refused:
        """`welcomed` is told the room's secret. Raises one of `BROKEN`."""
        async with asyncio.timeout(_GREETING_TAKES) as deadline:
            address = self.url + messages.PATH
            async with session.ws_connect(
                address,
                max_msg_size=limits.LONGEST_MESSAGE,
                timeout=aiohttp.ClientWSTimeout(ws_close=0.2),
            ) as ws:
                await ws.send_bytes(messages.encode(hello))
                answer = messages.decode_downward(await ws.receive_bytes())
                if not isinstance(answer, Welcome):
                    return answer if isinstance(answer, Refused) else Refused("protocol")
                deadline.reschedule(None)
                self._open_udp(ws, answer)
                self.welcome = answer
                welcomed(answer.secret)
                return await self._talk(ws)

    def _open_udp(self, ws: aiohttp.ClientWebSocketResponse, welcome: Welcome) -> None:
        """Only behind TLS is the relay's own port another than the one that was called."""
        with suppress(OSError, TypeError):
            own, relay = ws.get_extra_info("sockname"), ws.get_extra_info("peername")
            port = welcome.port if self.url.startswith("https") else relay[1]
            self.udp = DatagramLink(own[0], (relay[0], port), welcome)

    async def _talk(self, ws: aiohttp.ClientWebSocketResponse) -> Refused:
        async def send(data: bytes) -> None:
            self.bytes_sent += len(data) + _FRAMING
            await ws.send_bytes(data)

        async def write() -> None:
            with suppress(*BROKEN):
                await self._outbox.write(send)

        writer = asyncio.create_task(write())
        try:
            return await self._read(ws)
        finally:
            writer.cancel()

    async def _read(self, ws: aiohttp.ClientWebSocketResponse) -> Refused:
        count, size, heard_at = TokenBucket(_MESSAGES), TokenBucket(_BYTES), monotonic()
        while len(self.inbox) < _MOST_UNREAD and not self._outbox.is_choked:
            try:
                data = await ws.receive_bytes(timeout=1)
            except TimeoutError:
                asked_at = self._unanswered[0] if self._unanswered else monotonic()
                if monotonic() - max(asked_at, heard_at) > _UNANSWERED_FOR:
                    raise
                continue
            if not (count.take() and size.take(len(data))):
                break
            heard_at, message = monotonic(), messages.decode_downward(data)
            if isinstance(message, Refused):
                return message
            self._take(message)
        raise ConnectionAbortedError("more came than could be read")

    def _take(self, message: Message) -> None:
        if isinstance(message, Pong) and self._unanswered:
            self._trips.append(monotonic() - self._unanswered.popleft())
        elif isinstance(message, messages.Piece):
            self.inbox.extend(filter(None, [self._parcels.take(message)]))
        elif isinstance(message, Roster | Mail | Quick):
            self.inbox.append(message)
