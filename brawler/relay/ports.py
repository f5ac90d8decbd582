"""A relay listens for connections and for datagrams on one port."""

import socket
from collections.abc import Iterable
from contextlib import ExitStack
from typing import NamedTuple

_BACKLOG, _UDP_BUFFER = 1024, 1 << 20


class Ports(NamedTuple):
    tcp: socket.socket
    udp: socket.socket

    @property
    def number(self) -> int:
        return int(self.tcp.getsockname()[1])

    def close(self) -> None:
        self.tcp.close()
        self.udp.close()


def open_ports(ip: str, numbers: Iterable[int]) -> Ports:
    """The first that is free. 0 stands for any. Raises the OSError of the last."""
    family, failure = socket.AF_INET6 if ":" in ip else socket.AF_INET, OSError()
    for number in numbers:
        try:
            with ExitStack() as opened:
                tcp = socket.create_server((ip, number), family=family, backlog=_BACKLOG)
                opened.enter_context(tcp)
                udp = opened.enter_context(socket.socket(family, socket.SOCK_DGRAM))
                udp.bind(tcp.getsockname())
                udp.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, _UDP_BUFFER)
                opened.pop_all()
                return Ports(tcp, udp)
        except OSError as error:
            failure = error
    raise failure
