"""The relay that the game runs itself, for one room with no server."""

import asyncio
import logging

from aiohttp import web

from brawler.net.listener import accept_for_ever
from brawler.relay import limits
from brawler.relay.messages import PATH
from brawler.relay.ports import Ports
from brawler.relay.relay import Relay
from brawler.relay.room import Room

_SILENT = logging.Logger("relay", logging.CRITICAL)
"""Or a stranger's garbage would fill the host's terminal."""


async def serve_room(ports: Ports, secret: str, room: Room) -> None:
    relay = Relay(ports.udp, {secret: room})

    async def answer(request: web.BaseRequest) -> web.StreamResponse:
        if request.path == PATH:
            return await relay.talk(request)
        return web.Response(status=404, text="There is only a room of Brawler here.")

    handlers = web.Server(answer, logger=_SILENT, access_log=None, auto_decompress=False)
    async with asyncio.TaskGroup() as tasks:
        tasks.create_task(relay.run(limits.DATAGRAMS_IN_THE_GAME))
        tasks.create_task(accept_for_ever(ports.tcp, handlers, limits.IN_THE_GAME))
