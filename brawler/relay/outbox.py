"""What waits to be written to one WebSocket. Messages overtake the pieces of parcels."""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable, Iterator

from brawler.relay import limits
from brawler.relay.messages import Message, Piece, Refused, Topic, encode
from brawler.relay.parcels import Parcel


class Outbox:
    def __init__(self) -> None:
        self.is_choked = False
        """The other end has read so little that a message was left out."""
        self._messages: deque[bytes | None] = deque()
        self._pieces: dict[Topic, Iterator[Piece]] = {}
        self._unsent, self._filled = 0, asyncio.Event()

    def put(self, item: Message | Parcel) -> None:
        """A parcel takes the place of one on its topic that has not yet gone."""
        self.is_choked |= self._unsent > limits.MOST_UNSENT
        if isinstance(item, Parcel):
            self._pieces[item.topic] = item.pieces()
        elif not self.is_choked:
            self._messages.append(data := encode(item))
            self._unsent += len(data)
        if isinstance(item, Refused):
            self._messages.append(None)
        self._filled.set()

    async def write(self, send: Callable[[bytes], Awaitable[None]]) -> None:
        """Until a refusal has gone."""
        loop, next_piece = asyncio.get_running_loop(), 0.0
        while True:
            if self._messages:
                if (data := self._messages.popleft()) is None:
                    return
                self._unsent -= len(data)
                await send(data)
            elif not self._pieces:
                self._filled.clear()
                await self._filled.wait()
            elif loop.time() < next_piece:
                await asyncio.sleep(0.005)
            elif piece := next(self._pieces[topic := next(iter(self._pieces))], None):
                next_piece = loop.time() + len(piece.body) / limits.PARCEL_SPEED
                await send(encode(piece))
            else:
                del self._pieces[topic]
