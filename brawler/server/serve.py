"""One process, on one port."""

import asyncio
import logging

from aiohttp import web
from aiohttp.typedefs import Handler

from brawler.net.addresses import is_loopback
from brawler.net.listener import accept_for_ever
from brawler.relay import limits
from brawler.relay.messages import PATH
from brawler.relay.ports import Ports
from brawler.relay.relay import Relay

_SILENT = logging.Logger("server", logging.CRITICAL)


async def serve(ports: Ports, *, behind_proxy: bool) -> None:
    relay = Relay(ports.udp)
    app = web.Application(middlewares=[_forwarded] if behind_proxy else [])
    app.router.add_get(PATH, relay.talk)
    runner = web.AppRunner(app, logger=_SILENT, access_log=None, auto_decompress=False)
    await runner.setup()
    assert runner.server
    connections = limits.ON_A_SERVER
    if behind_proxy or is_loopback(ports.tcp.getsockname()[0]):
        connections = connections._replace(most_from_one=connections.most)
    async with asyncio.TaskGroup() as tasks:
        tasks.create_task(relay.run(limits.DATAGRAMS_ON_A_SERVER))
        tasks.create_task(accept_for_ever(ports.tcp, runner.server, connections))


@web.middleware
async def _forwarded(request: web.Request, handler: Handler) -> web.StreamResponse:
    """The proxy adds the last address. Any before it are the caller's own claims."""
    named = ",".join(request.headers.getall("X-Forwarded-For", ())).rpartition(",")[2].strip()
    return await handler(request.clone(remote=named) if named else request)
