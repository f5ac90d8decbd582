"""`brawler server`"""

import os
from contextlib import closing, suppress
from typing import Annotated

import typer

from brawler.cli.options import BadInputError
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
    behind_proxy: Annotated[
        bool, typer.Option("--behind-proxy", help="A proxy does TLS, and sets X-Forwarded-For.")
    ] = False,
) -> None:
    """Hold rooms for sofas that are not on one network, until Ctrl+C."""
    import asyncio

    from brawler.net.addresses import host_and_port
    from brawler.relay.ports import open_ports
    from brawler.server.serve import serve

    ip = _address(listen)
    try:
        ports = open_ports(ip, [port] * (1 if port else 3))
    except (OSError, UnicodeError) as error:
        cause = os.strerror(code) if (code := getattr(error, "errno", 0) or 0) > 0 else error
        raise BadInputError(printable(f"Cannot listen on {ip}, port {port}: {cause}.")) from None
    print(f"Listening on http://{host_and_port(ip, ports.number)}", flush=True)
    with closing(ports), suppress(KeyboardInterrupt):
        asyncio.run(serve(ports, behind_proxy=behind_proxy))


def _address(asked: str | None) -> str:
    only = os.environ.get("BRAWLER_LISTEN")
    if only and asked not in (None, only):
        raise BadInputError(printable(f"BRAWLER_LISTEN allows only {only}, not {asked}."))
    return only or asked or "127.0.0.1"
