"""One process, on one port."""

import asyncio
import logging
from contextlib import suppress

from aiohttp import web
from sqlalchemy.exc import OperationalError

from brawler.net.addresses import is_loopback
from brawler.net.listener import accept_for_ever
from brawler.relay import limits
from brawler.relay.messages import PATH
from brawler.relay.ports import Ports
from brawler.relay.relay import Relay
from brawler.server.site.context import SITE, Site
from brawler.server.site.middleware import forwarded, guard
from brawler.server.site.routes import site_routes
from brawler.server.store import attempts

_SILENT = logging.Logger("server", logging.CRITICAL)
"""aiohttp's own messages quote requests."""
_IDLE, _SWEEP_EVERY = 15, 600


async def serve(ports: Ports, site: Site, *, behind_proxy: bool = False) -> None:
    relay = Relay(ports.udp)
    app = web.Application(middlewares=[*[forwarded] * behind_proxy, guard()])
    app[SITE] = site
    app.add_routes([web.get(PATH, relay.talk), *site_routes()])
    runner = web.AppRunner(
        app, logger=_SILENT, access_log=None, auto_decompress=False, keepalive_timeout=_IDLE
    )
    await runner.setup()
    assert runner.server
    connections = limits.ON_A_SERVER
    if behind_proxy or is_loopback(ports.tcp.getsockname()[0]):
        connections = connections._replace(most_from_one=connections.most)
    async with asyncio.TaskGroup() as tasks:
        tasks.create_task(relay.run(limits.DATAGRAMS_ON_A_SERVER))
        tasks.create_task(accept_for_ever(ports.tcp, runner.server, connections))
        tasks.create_task(_sweep(site))


async def _sweep(site: Site) -> None:
    while True:
        with suppress(OperationalError):
            await site.database.run(attempts.sweep)
        await asyncio.sleep(_SWEEP_EVERY)
