"""Serves the page, and turns each WebSocket that says hello into a `Link`. The game admits it."""

import asyncio
import logging
from collections import deque
from contextlib import suppress

import msgspec
from aiohttp import WSMsgType, web

from brawler.net.addresses import host_and_port
from brawler.net.listener import accept_for_ever, listen, prove
from brawler.net.socket_thread import SocketThread
from brawler.net.token_bucket import TokenBucket
from brawler.phones import limits
from brawler.phones.link import Link
from brawler.phones.messages import Goodbye, Hello, Message, Pad, Request
from brawler.phones.page_files import page_files

USUAL_PORT = 8420
"""A browser keeps a phone's key for one address and port, so the port should not change."""
_HELLO, _LATER = msgspec.json.Decoder(Hello), msgspec.json.Decoder(Pad | Request)
_SILENT = logging.Logger("phones", logging.CRITICAL)
"""Or a stranger's garbage would fill the host's terminal."""


class PhoneServer:
    """Raises OSError if it cannot listen there."""

    def __init__(self, ip: str) -> None:
        self.arrivals: deque[Link] = deque(maxlen=limits.CONNECTIONS.most)
        self.was_visited = False
        self._files, self._listener = page_files(), listen(ip, USUAL_PORT)
        self.host = host_and_port(ip, self._listener.getsockname()[1])
        self._thread = SocketThread("phones", self._serve)

    def take_turn(self) -> None:
        """Afterwards, the links hold all that has come."""
        self._thread.take_turn()

    def close(self) -> None:
        self._thread.stop()
        self._listener.close()

    async def _serve(self) -> None:
        handlers = web.Server(self._answer, logger=_SILENT, access_log=None, auto_decompress=False)
        await accept_for_ever(self._listener, handlers, limits.CONNECTIONS)

    async def _answer(self, request: web.BaseRequest) -> web.StreamResponse:
        """Another site shows in the origin, or if it has pointed its name here, in the host."""
        own = f"http://{self.host}"
        if request.host != self.host or request.headers.get("Origin", own) != own:
            return _last(web.Response(status=403, text="Open the address that the game shows."))
        if request.method == "GET" and request.path == "/socket":
            return await self._talk(request)
        if request.method not in ("GET", "HEAD") or not (file := self._files.get(request.path)):
            return _last(web.Response(status=404, text="There is only the gamepad here."))
        self.was_visited = True
        headers = {
            "Content-Type": file.content_type,
            # Before 15.4, Safari does not count a WebSocket as 'self'.
            "Content-Security-Policy": "default-src 'self'; img-src 'self' data:; "
            f"connect-src ws://{self.host}; frame-ancestors 'none'; form-action 'none'",
            "X-Content-Type-Options": "nosniff",
            "Cache-Control": "no-cache",
        }
        return _last(web.Response(body=file.body, headers=headers))

    async def _talk(self, request: web.BaseRequest) -> web.StreamResponse:
        socket = web.WebSocketResponse(
            max_msg_size=limits.LONGEST_MESSAGE, compress=False, autoping=False
        )
        if not (socket.can_prepare(request) and (transport := request.transport)):
            return _last(web.Response(status=400, text="This is for the page's WebSocket."))
        await socket.prepare(request)
        with suppress(msgspec.DecodeError, TypeError):  # Garbage, or a frame that is not text.
            await self._carry(_HELLO.decode(await socket.receive_str()), socket, transport)
        transport.abort()
        return socket

    async def _carry(
        self, hello: Hello, socket: web.WebSocketResponse, transport: asyncio.Transport
    ) -> None:
        outbox = asyncio.Queue[Message](limits.MOST_UNSENT)
        loop = asyncio.get_running_loop()

        def post(message: Message) -> None:
            loop.call_soon_threadsafe(_post, outbox, transport, message)

        link = Link(hello, post)
        writer = asyncio.create_task(_write(outbox, socket, transport))
        self.arrivals.append(link)
        try:
            await _read(socket, link)
        finally:
            link.is_open = False
            writer.cancel()


def _last(response: web.Response) -> web.Response:
    """One request to a connection, so that the limit on connections also bounds requests."""
    response.force_close()
    return response


async def _read(socket: web.WebSocketResponse, link: Link) -> None:
    allowance = TokenBucket(limits.MESSAGES)
    async for frame in socket:
        if not allowance.take():
            return
        if frame.type is WSMsgType.PING:
            await socket.pong(frame.data)
        elif frame.type is not WSMsgType.PONG:
            link.inbox.append(_LATER.decode(frame.data))


def _post(outbox: asyncio.Queue[Message], transport: asyncio.Transport, message: Message) -> None:
    if outbox.full():
        transport.abort()
    else:
        outbox.put_nowait(message)


async def _write(
    outbox: asyncio.Queue[Message], socket: web.WebSocketResponse, transport: asyncio.Transport
) -> None:
    with suppress(ConnectionError):
        while not isinstance(message := await outbox.get(), Goodbye):
            prove(transport)  # The game says nothing else to a phone that it has not admitted.
            await socket.send_frame(msgspec.json.encode(message), WSMsgType.TEXT)
        await socket.send_frame(msgspec.json.encode(message), WSMsgType.TEXT)
        await socket.close()
