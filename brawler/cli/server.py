"""`brawler server`"""

import os
import sys
from contextlib import closing, suppress
from threading import Thread
from typing import Annotated
from urllib.parse import quote

import typer

from brawler.cli.options import BadInputError
from brawler.datafile.folders import user_folder
from brawler.datafile.problem import printable
from brawler.relay.codes import USUAL_PORTS


def server(
    listen: Annotated[
        str | None,
        typer.Option(metavar="ADDRESS", help="0.0.0.0 for every network. By default, loopback."),
    ] = None,
    port: Annotated[
        int, typer.Option(metavar="N", min=0, max=65535, help="For TCP and UDP. 0 takes any.")
    ] = USUAL_PORTS[0],
    database: Annotated[
        str | None,
        typer.Option(
            metavar="URL",
            envvar="BRAWLER_DATABASE",
            help="postgresql://… or sqlite:///FILE. By default, SQLite in the user folder.",
        ),
    ] = None,
    registration: Annotated[
        bool, typer.Option("--registration/--no-registration", help="Take new accounts.")
    ] = True,
    behind_proxy: Annotated[
        bool, typer.Option("--behind-proxy", help="A proxy does TLS, and sets X-Forwarded-For.")
    ] = False,
) -> None:
    """Hold online rooms and accounts, until Ctrl+C."""
    import asyncio

    from brawler.net.addresses import host_and_port
    from brawler.relay.ports import open_ports
    from brawler.server.serve import serve
    from brawler.server.site.context import Site
    from brawler.server.site.record import shipped_content
    from brawler.server.store.database import Database, DatabaseError

    ip = _address(listen)
    try:
        ports = open_ports(ip, [port] * (1 if port else 3))
    except (OSError, UnicodeError) as error:
        cause = os.strerror(code) if (code := getattr(error, "errno", 0) or 0) > 0 else error
        raise BadInputError(printable(f"Cannot listen on {ip}, port {port}: {cause}.")) from None
    sys.setswitchinterval(0.001)  # Or a thread at the database would hold the rooms up.
    with closing(ports), suppress(KeyboardInterrupt):
        try:
            opened = Database(database or _own_database())
        except DatabaseError as error:
            raise BadInputError(printable(str(error))) from None
        Thread(target=shipped_content, daemon=True).start()  # Before a page needs it.
        print(f"Listening on http://{host_and_port(ip, ports.number)}", flush=True)
        # Windows' usual loop cannot watch a UDP socket.
        with closing(opened), asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
            site = Site(opened, takes_registrations=registration)
            runner.run(serve(ports, site, behind_proxy=behind_proxy))


def _own_database() -> str:
    path = user_folder() / "server.sqlite3"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch(0o600)
    except OSError as error:
        raise BadInputError(f"Cannot write {path}: {error.strerror}.") from None
    return f"sqlite:///{quote(path.absolute().as_posix(), safe='/:')}"


def _address(asked: str | None) -> str:
    only = os.environ.get("BRAWLER_LISTEN")
    if only and asked not in (None, only):
        raise BadInputError(printable(f"BRAWLER_LISTEN allows only {only}, not {asked}."))
    return only or asked or "127.0.0.1"
